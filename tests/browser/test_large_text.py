"""At 200% the words stay whole, the amounts large and the QR code in sight."""

from playwright.sync_api import Locator, expect

from paumajai.games.catalog import PROFILES
from tests.browser.large_text import broken_words
from tests.browser.table_page import TablePage


def font_size(text: Locator) -> float:
    return text.first.evaluate("(text) => parseFloat(getComputedStyle(text).fontSize)")


def test_the_start_page_leads_to_the_largest_text_and_every_form_keeps_its_words_whole(new_phone):
    page = new_phone(language="en", width=320, height=568)
    page.goto("/")
    for label, size in [("Large text", "150"), ("Largest text", "200")]:
        page.get_by_role("link", name=label).tap()
        expect(page.locator("html")).to_have_attribute("data-text-size", size)
    sheet = page.locator("dialog[open]").last
    for game in range(len(PROFILES)):
        page.goto("/")
        page.locator("#other-games").tap()
        sheet.locator(".sheet-body button").nth(game).tap()
        expect(sheet.get_by_role("button", name="Start", exact=True)).to_be_visible()
        sheet.locator("details").evaluate_all("(all) => all.map((one) => one.open = true)")
        assert broken_words(page) == [], game


def test_large_amounts_and_the_qr_code_can_be_read_either_way_up(new_phone):
    page = new_phone()
    page.request.get("/text-size/200")
    host = TablePage.open(page, rules={"win": 500_000})
    screens = [{"width": 320, "height": 568}, {"width": 740, "height": 340}]
    host.pick({"type": "self_draw", "winner": 0, "horses": 0})
    preview = host.sheet.locator(".preview")
    expect(preview).to_contain_text("+15,000")
    for screen in screens:
        page.set_viewport_size(screen)
        assert font_size(preview.locator("b")) >= font_size(preview.locator("span"))
        expect(host.button("確認")).to_be_in_viewport(ratio=0.99)
    host.tap("確認")
    host.tap(page.locator("#share"))
    expect(host.sheet.locator(".qr")).to_be_in_viewport(ratio=1)
