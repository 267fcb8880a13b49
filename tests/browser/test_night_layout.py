"""The score sheet, people and management sheets, for every reader and every roster."""

import pytest
from playwright.sync_api import expect

from tests.browser.night_page import MANAGE, PEOPLE, NightPage
from tests.browser.settling import STICKING_OUT

SELF_DRAW = {"type": "self_draw", "winner": 0, "horses": 2}
OVERFLOWING = """(root) => [...root.querySelectorAll("th b, td")]
  .filter((each) => each.scrollWidth > each.clientWidth + 1).map((each) => each.textContent)"""


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_axe_finds_nothing_on_any_of_these_sheets(new_phone, assert_accessible, theme):
    host = NightPage.open(new_phone(color_scheme=theme, width=320))
    host.post(**SELF_DRAW)
    host.post(type="kong", player=1, kind="added")
    host.post(type="amend", target=2, event=None)
    host.post(type="amend", target=1, event=SELF_DRAW | {"horses": 1})
    host.post(type="substitute", seat=1, name="阿珍")
    host.expect_seated("嫲嫲", "阿珍", "Ken", "二家姐")

    def look_behind(*labels):
        for label in labels:
            sheets = host.page.locator("dialog[open]").count()
            host.tap(label)
            host.expect_sheets(sheets + 1)
            assert_accessible(host.page)
            host.close_sheet()
        assert_accessible(host.page)
        host.close_sheet()

    host.open_scores()
    host.open_line("嫲嫲自摸")
    look_behind("改呢筆", "刪走")
    look_behind()
    host.menu(PEOPLE)
    look_behind("改名 Ken", "換人", "調位", "走一個人")
    host.menu(MANAGE)
    look_behind("刪除呢張枱")
    host.page.context.clear_cookies()
    host.visit().choose("開過張枱繼續打")
    host.expect_sheets(2)
    look_behind()
    look_behind()


def test_four_long_names_and_seven_digit_scores_fit_the_narrowest_phone(new_phone):
    names = [letter * 20 for letter in "W陳🀄𨋢"]
    host = NightPage.open(new_phone(width=320), players=names, rules={"win": 100_000_000})
    host.post(**SELF_DRAW)
    host.open_scores()
    expect(host.hand(1)).to_contain_text("+3,000,120")
    assert host.sheet.evaluate(STICKING_OUT) == []
    assert host.sheet.evaluate(OVERFLOWING) == []
    host.close_sheet()
    host.menu(PEOPLE)
    for label in ("換人", "關閉"):
        expect(host.button("調位").or_(host.button("確認"))).to_be_visible()
        assert host.sheet.evaluate(STICKING_OUT) == []
        host.tap(label)


def test_with_twenty_players_the_columns_scroll_and_the_words_stay_in_view(new_phone):
    host = NightPage.open(new_phone(width=320))
    host.post(**SELF_DRAW)
    for number in range(16):
        host.post(type="substitute", seat=1, name=f"客{number}")
    host.open_scores()
    expect(host.page.locator(".scores th")).to_have_count(20)
    host.line("嫲嫲自摸").locator("td").last.scroll_into_view_if_needed()
    expect(host.page.locator(".scores th").last).to_be_in_viewport(ratio=0.9)
    expect(host.line("嫲嫲自摸").locator("span")).to_be_in_viewport(ratio=1)
    assert host.sheet.evaluate(OVERFLOWING) == []
