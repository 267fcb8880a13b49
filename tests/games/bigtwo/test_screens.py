from playwright.sync_api import expect

from tests.browser.start_page import open_form
from tests.browser.table_page import NAMES
from tests.games.bigtwo.page import BigTwoPage


def test_a_night_with_own_tiers_is_watched_scored_with_no_signal_and_corrected(
    new_phone, assert_accessible
):
    page = open_form(new_phone(width=320, height=568), "bigtwo")
    form = BigTwoPage(page, "no table yet")
    for box, name in zip(page.locator(".seat-names input").all(), NAMES, strict=True):
        box.fill(name)
    form.tap(form.sheet.locator("summary", has_text="8 張起 ×2"))
    form.tap("10 張起 ×2、13 張起 ×3")
    form.tap("+ 加一級")
    form.sheet.get_by_label("幾多張起").last.select_option("10")
    form.tap("開始")
    expect(form.sheet.get_by_text("每一級嘅張數要多過上一級")).to_be_in_viewport()
    form.sheet.get_by_label("幾多張起").last.select_option("12")
    assert_accessible(page)
    form.tap("開始")
    page.wait_for_url("**/t/*")
    host = BigTwoPage(page, page.url.rpartition("/")[2]).ready()
    viewer = host.on(new_phone())

    host.play(0, 1, 8, 12)  # Penalties of 0, 1, 8 and 48.
    assert host.taps == 5
    viewer.expect_totals([57, 53, 25, -135])

    host.cut_signal()
    host.play(2, 0, 1, 5, liable="二家姐")
    host.expect_totals([65, 61, 33, -159])
    host.restore_signal()
    expect(viewer.page.locator("#latest")).to_contain_text("二家姐包")

    host.open_scores()
    host.open_line("嫲嫲出晒", hand=1)
    host.tap(host.sheet.locator(".button.primary"))
    host.pick_cards(3, 9)
    assert_accessible(page)
    host.tap("確認")
    viewer.expect_totals([26, 22, -6, -42])
