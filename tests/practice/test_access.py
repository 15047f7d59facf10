import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

# Gives every field some verdict, and opens all that can be opened.
USE_EVERYTHING = """() => {
    const texts = ["3", "-1.5", "0.4", "1,375", "y = 0.5x + 1"];
    document.querySelectorAll("details").forEach((each) => { each.open = true; });
    document.querySelectorAll("[data-field]").forEach((field, place) => {
        if (field.type === "radio") return field.click();
        field.value = field.placeholder ? texts[4] : texts[place % 4];
        field.dispatchEvent(new Event("input"));
    });
    document.querySelectorAll(".part .primary").forEach((check) => check.click());
    document.querySelectorAll(".part .quiet").forEach((offer) => { while (!offer.hidden) offer.click(); });
    return new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(done))));
}"""


@pytest.mark.parametrize("width", [375, 1280])
@pytest.mark.parametrize("bank", ["exam", "least_squares", "significance", "life_expectancy"])
def test_every_view_fits_the_screen_and_has_no_serious_axe_finding(sheet_of, built, bank, width):
    sheet = sheet_of(built(bank), width)
    for place in range(len(sheet.assignment.spec.problems)):
        sheet.visit(problem=place)
        sheet.page.evaluate(USE_EVERYTHING)
        assert sheet.page.evaluate("document.documentElement.scrollWidth") <= width
        findings = Axe().run(sheet.page).response["violations"]
        serious = [each for each in findings if each["impact"] in ("serious", "critical")]
        assert [(each["id"], each["nodes"][0]["html"]) for each in serious] == []


def test_a_phone_gets_its_full_keyboard_and_a_plot_beside_the_line(sheet_of, built):
    sheet = sheet_of(built(), 375)
    sheet.visit()
    kinds = sheet.page.locator("input[data-field]:not([type=radio])").evaluate_all(
        "(all) => all.map((one) => one.type + one.inputMode)"
    )
    assert set(kinds) == {"text"}
    sheet.answer("equation", "y = 0.5x + 2")
    expect(sheet.page.locator(".part:has([data-part=equation]) line.own")).to_be_visible()


def test_on_a_phone_a_cells_fault_is_told_in_its_row(sheet_of, built):
    sheet = sheet_of(built(), 375)
    sheet.visit()
    sheet.page.get_by_text("Work table").click()
    sheet.answer("work_table.dx_1", "2")
    note = sheet.part("work_table").locator("tbody tr").first.get_by_text("Take the mean").last
    expect(note).to_be_in_viewport()
    sheet.answer("work_table.dx_1", "-2")
    expect(note).to_have_count(0)


def test_only_news_is_put_in_live_regions(sheet):
    sheet.answer("mean_x", "4")
    sheet.page.evaluate(
        """() => {
            window.heard = [];
            const note = (changes) => heard.push(...changes.flatMap((each) => [...each.addedNodes]));
            for (const region of document.querySelectorAll("[role=status]"))
                new MutationObserver(note).observe(region, { childList: true, subtree: true });
        }"""
    )
    sheet.answer("mean_y", "4")
    sheet.field("mean_y").press("Enter")
    assert sheet.page.evaluate("heard.map((node) => node.textContent)") == ["✓Correct."] * 2
