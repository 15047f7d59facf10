import pytest
from running_app import Client, serving


@pytest.fixture(scope="session")
def client():
    return Client()


@pytest.fixture(scope="session")
def address():
    with serving("--port", "0") as address:
        yield address


@pytest.fixture
def page(browser, address):
    """The app, ready. The test fails if a script throws, the CSP is broken or a request leaves the app."""
    from playwright.sync_api import expect

    expect.set_options(timeout=30_000)
    context = browser.new_context(viewport={"width": 1280, "height": 800})
    page, troubles = context.new_page(), []
    page.on("pageerror", lambda error: troubles.append(str(error)))
    page.on("console", lambda line: "Content Security" in line.text and troubles.append(line.text))
    page.on("request", lambda request: address in request.url or troubles.append(request.url))
    # Playwright takes a moment to start catching file dialogs, so start long before a key opens one.
    page.on("filechooser", lambda _: None)
    page.goto(address)
    page.locator("#worksheet .paper").wait_for()
    yield page
    context.close()
    assert troubles == []
