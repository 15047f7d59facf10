import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest


@pytest.mark.parametrize("host", ["other.test", "127.0.0.1.other.test:8765", "localhost.other.test", ""])
def test_a_request_under_another_name_is_refused(client, host):
    assert client.http.get("/", environ_overrides={"HTTP_HOST": host}).status_code == 403


@pytest.mark.parametrize("host", ["127.0.0.1:8765", "localhost:9000"])
def test_the_page_opens_from_any_link_and_cannot_be_framed(client, host):
    reply = client.http.get("/", headers={"Host": host, "Sec-Fetch-Site": "cross-site"})
    assert reply.status_code == 200
    assert "frame-ancestors 'none'" in reply.headers["Content-Security-Policy"]


@pytest.mark.parametrize("origin", [None, "null", "http://other.test", "http://localhost:81"])
def test_every_action_needs_the_pages_own_origin(client, origin):
    rules = [rule for rule in client.http.application.url_map.iter_rules() if "POST" in rule.methods]
    assert len(rules) > 10
    for rule in rules:
        reply = client.http.post(rule.rule, headers={"Origin": origin} if origin else {})
        assert reply.status_code == 403


def test_another_site_cannot_fetch_a_jobs_files(client):
    assert client.http.get("/jobs/x/y.pdf", headers={"Sec-Fetch-Site": "same-site"}).status_code == 403


@pytest.mark.parametrize("name", ["page.html.j2", "..%2Fdocument%2Fdocument.css", "../../pyproject.toml"])
def test_only_scripts_and_styles_are_served(client, name):
    assert client.http.get(f"/assets/{name}").status_code == 404


def test_in_a_browser_another_site_can_neither_frame_the_app_nor_post_to_it(browser, address):
    class OtherSite(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
            self.end_headers()
            self.wfile.write(
                f'<iframe src="{address}"></iframe><form method="post" action="{address}make/open">'
                '<button name="bank" value="quiz">Go</button></form>'.encode()
            )

    with ThreadingHTTPServer(("127.0.0.1", 0), OtherSite) as site, browser.new_page() as page:
        threading.Thread(target=site.serve_forever, daemon=True).start()
        page.goto(f"http://127.0.0.1:{site.server_port}/")
        assert page.frames[1].locator("#make-view").count() == 0
        with page.expect_response(f"{address}make/open") as reply:
            page.click("button")
        assert reply.value.status == 403
        site.shutdown()
