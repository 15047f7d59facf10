import re

from playwright.sync_api import expect
from pypdf import PdfReader
from running_app import press, serious_findings, tab_to
from scipy.stats import linregress

X, Y = (0, 10, 4, 8, 8), (2, 6, 2, 4, 6)
PASTED = "hours\tfights\n" + "".join(f"{x}\t{y}\n" for x, y in zip(X, Y, strict=True))
LINE = linregress(X, Y)


def paste(page, text):
    press(page, page.get_by_role("link", name="Solve and check"))
    tab_to(page, page.get_by_label("Paste two columns"))
    page.keyboard.insert_text(text)


def step(page, part):
    return page.locator(f".step[data-part={part}]")


def answer(page, part, text):
    tab_to(page, step(page, part).get_by_role("textbox"))
    page.keyboard.press("Control+A")
    page.keyboard.type(f"{text}\n")
    expect(step(page, part).get_by_role("status")).not_to_be_empty()
    return step(page, part).get_attribute("data-verdict")


def test_by_keyboard_alone_from_pasted_columns_to_a_solution_and_its_pdf(page):
    paste(page, PASTED)
    assert serious_findings(page) == []
    tab_to(page, page.get_by_label("Predict Y"))
    page.keyboard.type("7, 3\n")
    for value in (LINE.slope, LINE.intercept + 7 * LINE.slope, LINE.intercept + 3 * LINE.slope):
        expect(page.locator("#solution")).to_contain_text(f"{value:.2f}")
    assert serious_findings(page) == []
    with page.expect_download() as download:
        press(page, page.get_by_role("button", name="Download PDF"))
    assert f"{LINE.slope:.2f}" in PdfReader(download.value.path()).pages[0].extract_text()


def test_by_keyboard_alone_steps_are_checked_with_follow_through_and_help(page):
    paste(page, PASTED)
    press(page, page.get_by_role("button", name="Check my steps"))
    assert answer(page, "mean_x", "6") == "correct"
    expect(step(page, "mean_y").get_by_role("textbox")).to_be_focused()
    assert answer(page, "ss_x", "16") == "wrong"
    expect(step(page, "ss_x")).to_contain_text("variance")
    assert answer(page, "slope", "28/16") == "follow_through"
    assert answer(page, "equation", "no idea") == "unreadable"
    expect(page.locator("#tally")).to_have_text("2 of 4 checked steps right")

    helps = step(page, "ss_x").locator(".helps h3")
    for count in (1, 2, 3):
        assert "64" not in step(page, "ss_x").inner_text()
        press(page, step(page, "ss_x").locator("button.quiet"))
        expect(helps).to_have_text(["Hint", "Formula", "Worked step"][:count])
    expect(step(page, "ss_x")).to_contain_text("64")
    assert serious_findings(page) == []

    assert answer(page, "ss_x", "64") == "correct"
    expect(step(page, "slope")).to_have_attribute("data-verdict", "wrong")


def test_a_table_is_marked_cell_by_cell_and_survives_a_look_at_the_solution(page):
    paste(page, PASTED)
    page.get_by_role("button", name="Check my steps").click()
    table = step(page, "residual_table")
    cells = table.get_by_role("textbox")
    for row, (x, y) in enumerate(zip(X, Y, strict=True)):
        fitted = LINE.intercept + LINE.slope * x
        for column, value in enumerate((fitted, y - fitted, 99 if row == 3 else (y - fitted) ** 2)):
            cells.nth(3 * row + column).fill(f"{value:.4f}")
    table.get_by_role("button", name="Check").click()
    expect(table.locator("[aria-invalid=true]")).to_have_value("99.0000")

    page.get_by_role("button", name="Show the solution").click()
    expect(page.locator("#solution")).to_be_visible()
    page.get_by_role("button", name="Check my steps").click()
    expect(cells.nth(11)).to_have_value("99.0000")


def test_errors_stand_beside_their_fields_and_keep_what_was_typed(page):
    faulty = PASTED.replace("10", "ten")
    paste(page, faulty)
    pasted, predict = page.get_by_label("Paste two columns"), page.get_by_label("Predict Y")
    page.get_by_role("button", name="Show the solution").click()
    expect(pasted).to_have_accessible_error_message(re.compile("line 3"))
    expect(pasted).to_have_value(faulty)
    assert serious_findings(page) == []
    pasted.fill(PASTED)
    predict.fill("soon")
    predict.press("Enter")
    expect(predict).to_have_accessible_error_message(re.compile("'soon' is not"))
    expect(page.locator(".fault")).to_have_count(1)


def test_columns_are_picked_from_an_uploaded_file(page):
    page.get_by_role("link", name="Solve and check").click()
    rows = "".join(f"{y},{x * x},{x}\n" for x, y in zip(X, Y, strict=True))
    file = {"name": "wide.csv", "mimeType": "text/csv", "buffer": f"<b>out</b>,other,in\n{rows}".encode()}
    page.get_by_label("Or choose a file").set_input_files(file)
    expect(page.get_by_label("Paste two columns")).to_be_disabled()
    page.get_by_role("button", name="Show the solution").click()
    expect(page.get_by_role("alert")).to_contain_text("“X column” and “Y column” from: 1 (<b>out</b>)")
    page.get_by_label("X column").fill("in")
    page.get_by_label("Y column").fill("1")
    page.keyboard.press("Enter")
    expect(page.locator("#solution")).to_contain_text(f"Slope: {LINE.slope:.2f}")
    expect(page.locator("#solution")).to_contain_text("<b>out</b>")
