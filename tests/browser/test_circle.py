import re

import pytest
from playwright.sync_api import expect

from tests.browser.circle_page import CirclePage
from tests.browser.settling import STANDINGS, STICKING_OUT, TRANSFERS, Night, figures, tap

# Kenny is Ken, and the unnamed 北家 is 二家姐:  阿明 +60, Kenny −20, 嫲嫲 −20, 北家 −20.
SECOND = {
    "name": "冬至",
    "players": ["阿明", "Kenny", "嫲嫲", ""],
    "entries": [{"type": "self_draw", "winner": 0, "horses": 0}],
}


@pytest.fixture
def owner(new_phone):
    return new_phone()


def test_a_night_starts_a_circle_and_the_next_joins_it(owner):
    first, second = Night(owner), Night(owner, **SECOND)
    circle = CirclePage(owner)
    owner.goto(f"/circles#add={first.token}")
    owner.get_by_role("textbox").fill("<b>雀友")
    circle.tap("用呢晚開個雀友會")
    circle.expect_standings(*STANDINGS)
    expect(owner.locator("h1")).to_have_text("<b>雀友")
    expect(owner.get_by_role("status")).to_have_text("加咗呢晚。")
    owner.goto(f"/circles#add={second.token}")
    owner.get_by_role("link", name="<b>雀友").click()
    expect(owner.locator(".nights h3")).to_have_text(["冬至", "星期五枱"])
    expect(owner.locator(".trend")).to_be_visible()
    owner.goto("/")
    owner.locator("#kept").get_by_role("link", name="<b>雀友").click()
    expect(owner).to_have_url(re.compile("/c/"))


def test_more_taps_while_a_new_circle_is_on_its_way_start_no_second_one(owner):
    owner.goto("/circles")
    start = owner.locator("#start-circle [type=submit]")
    start.evaluate("(start) => void setInterval(() => start.click(), 25)")
    owner.wait_for_url("**/c/*")
    owner.goto("/circles")
    expect(owner.locator("#kept li")).to_have_count(1)


def test_nights_are_added_from_this_phone_or_a_link_and_taken_out(owner, new_phone):
    mine, theirs = Night(owner), Night(new_phone(), **SECOND)
    owner.goto(f"/t/{mine.token}")
    expect(owner.locator("#status")).to_have_attribute("data-status", "live")
    circle = CirclePage.with_nights(owner)
    circle.tap("加一晚")
    circle.sheet.get_by_role("button", name=re.compile(r"星期五枱.* · 4 局")).press("Enter")
    circle.expect_standings(*STANDINGS)
    expect(owner.get_by_role("button", name="加一晚")).to_be_focused()
    circle.tap("加一晚")
    for wrong, cause in ((owner.url, "唔係枱嘅連結"), ("/t/" + "a" * 22, "搵唔到張枱")):
        circle.paste(wrong)
        expect(circle.sheet.get_by_role("alert")).to_contain_text(cause)
    circle.paste(f"嚟睇：http://example.test/t/{theirs.token}。")
    expect(circle.sheet).to_have_count(0)
    circle.tap("加一晚")
    circle.paste(owner.request.post(f"{theirs.api}/fork").json()["url"])
    expect(owner.get_by_role("status")).to_contain_text("同一晚只計一次")
    circle.tap("移除第 2 晚")
    circle.tap("移除")
    circle.expect_standings(*STANDINGS)


def test_names_are_merged_and_separated(owner):
    circle = CirclePage.with_nights(owner, Night(owner), Night(owner, **SECOND))
    circle.tap("未填名嘅係邊個？")
    for name, into in (("北家（第 2 晚）", "二家姐"), ("Kenny", "Ken")):
        circle.choose(0, name)
        expect(circle.sheet.get_by_role("group").nth(1)).not_to_contain_text("嫲嫲")
        circle.choose(1, into)
        circle.tap("合併")
        expect(circle.sheet).to_contain_text(f"「{name}」當係「{into}」")
    circle.expect_standings(("嫲嫲", "+220"), ("Ken", "−20"), ("阿明", "−80"), ("二家姐", "−120"))
    circle.sheet.get_by_role("button", name="分返開").last.press("Enter")
    expect(owner.locator(".standings")).to_contain_text("Kenny")


def test_a_tick_in_the_circle_reaches_an_open_settle_up_at_the_table(owner, new_phone):
    night = Night(new_phone())
    screen = night.settle(night.host)
    circle = CirclePage.with_nights(owner, night)
    circle.box("阿明").press("Space")
    circle.expect_transfers(TRANSFERS[1])
    expect(circle.box("阿明")).to_be_focused()
    expect(screen).to_contain_text("星期五雀友")
    assert figures(screen, ".transfer") == TRANSFERS[1:]
    tap(screen, "脫鈎")
    tap(night.host.locator("dialog[open]").last, "脫鈎")
    expect(screen.locator(".transfer")).to_have_count(2)


def test_quick_ticks_a_double_tap_and_a_lost_reply_each_count_once(owner):
    circle = CirclePage.with_nights(owner, Night(owner))

    def lose_the_reply(route):
        route.fetch()
        route.abort()

    owner.route("**/events*", lose_the_reply, times=1)
    owner.locator(".transfer input").evaluate_all(
        "([one, other]) => { one.click(); one.click(); other.click(); }"
    )
    expect(owner.locator(".transfer.paid")).to_have_count(2)
    circle.box("阿明").click()
    circle.expect_transfers(TRANSFERS[0])


def test_a_tick_that_is_stale_or_unsent_is_taken_back_with_the_reason(owner):
    night = Night(owner)
    circle = CirclePage.with_nights(owner, night)
    night.record(type="payment", amount=14_000, **{"from": 1, "to": 0})
    circle.box("阿明").click()
    expect(owner.get_by_role("status")).to_contain_text("冇咗呢筆數")
    circle.expect_transfers(TRANSFERS[1])
    owner.context.set_offline(True)
    circle.box("二家姐").click()
    expect(owner.get_by_role("status")).not_to_contain_text("冇咗呢筆數")
    expect(circle.box("二家姐")).not_to_be_checked()


def test_a_viewer_changes_nothing_and_catches_up_on_coming_back(owner, new_phone):
    circle = CirclePage.with_nights(owner, Night(owner))
    viewer = CirclePage(new_phone())
    viewer.page.goto(owner.url)
    viewer.expect_transfers(*TRANSFERS)
    expect(viewer.page.locator("main").locator("input, button")).to_have_text(["複製"])
    circle.tap("改雀友會個名")
    circle.paste("新名")
    expect(owner).to_have_title("新名")
    come_back = "() => document.dispatchEvent(new Event('visibilitychange'))"
    viewer.page.evaluate(come_back)
    expect(viewer.page.locator("h1")).to_have_text("新名")
    circle.tap("刪除雀友會")
    circle.tap("刪除雀友會")
    expect(owner).to_have_url(re.compile("/circles$"))
    expect(owner.locator("#kept")).to_be_hidden()
    viewer.page.evaluate(come_back)
    expect(viewer.page.locator("main")).to_contain_text("呢條連結冇雀友會")


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_every_screen_is_accessible(new_phone, assert_accessible, theme):
    owner = new_phone(color_scheme=theme, width=320)
    circle = CirclePage.with_nights(owner, Night(owner), Night(owner, **SECOND))
    circle.box("二家姐").click()
    expect(owner.locator(".transfer.paid")).to_have_count(1)
    assert_accessible(owner)
    for opener in ("加一晚", "合併兩個名"):
        circle.tap(opener)
        assert_accessible(owner)
        circle.tap("關閉")
    CirclePage.with_nights(owner)
    assert_accessible(owner)
    owner.goto("/circles")
    expect(owner.locator("#kept li")).to_have_count(2)
    assert_accessible(owner)


def test_long_names_and_large_figures_stay_on_a_narrow_screen(new_phone):
    owner = new_phone(width=320)
    names = [character * 20 for character in "W𨋢🀄明"]
    huge = {"name": "枱" * 40, "players": names, "rules": {"win": 99_999_999}}
    CirclePage.with_nights(owner, Night(owner, **huge), Night(owner, **huge), name="W" * 40)
    assert owner.locator("body").evaluate(STICKING_OUT) == []
