import re

import pytest
from playwright.sync_api import expect

from tests.browser.circle_page import CirclePage, lose_the_reply
from tests.browser.settling import ENTRIES, STANDINGS, STICKING_OUT, TRANSFERS, Night, tap
from tests.spreadsheets.files import workbook

# Kenny is Ken, and the unnamed 北家 is 二家姐:  阿明 +60, Kenny −20, 嫲嫲 −20, 北家 −20.
SECOND = {
    "name": "冬至",
    "players": ["阿明", "Kenny", "嫲嫲", ""],
    "entries": [{"type": "self_draw", "winner": 0, "horses": 0}],
}
MONEY_SHEETS = ("＋ 記低找數", "＋ 使費", "改名、財政、喺邊找數", "移除第 1 晚", "刪除雀友會")


@pytest.fixture
def owner(new_phone):
    return new_phone()


def test_a_night_starts_one_circle_and_others_join_it_merge_and_leave(owner, new_phone):
    first, second = Night(owner), Night(new_phone(), **SECOND)
    circle = CirclePage(owner)
    owner.goto(f"/circles#add={first.token}")
    owner.get_by_role("textbox").fill("<b>雀友")
    start = owner.locator("#start-circle [type=submit]")
    start.evaluate("(start) => void setInterval(() => start.click(), 25)")
    circle.expect_standings(*STANDINGS)
    expect(owner.locator("h1")).to_have_text("<b>雀友")
    circle.expect_told("加咗呢晚。")

    circle.open("加一晚")
    for wrong, cause in ((owner.url, "唔係枱嘅連結"), ("/t/" + "a" * 22, "搵唔到張枱")):
        circle.type(wrong)
        expect(circle.sheet.get_by_role("alert")).to_contain_text(cause)
    circle.type(f"嚟睇：http://example.test/t/{second.token}。")
    expect(owner.locator(".nights h3")).to_have_text(["冬至", "星期五枱"])
    expect(owner.get_by_role("button", name="加一晚")).to_be_focused()
    fork = owner.request.post(f"{second.api}/fork").json()["token"]
    owner.goto(f"/circles#add={fork}")
    expect(owner.locator("#kept li")).to_have_count(1)
    circle.follow("<b>雀友")
    expect(circle.sheet).to_contain_text("呢張副本：阿明 +60")
    circle.tap("用呢張")
    circle.expect_told("同一晚只計一次")

    circle.open("未填名嘅係邊個？")
    for name, into in (("北家（第 2 晚）", "二家姐"), ("Kenny", "Ken")):
        circle.choose(0, name)
        expect(circle.sheet.get_by_role("group").nth(1)).not_to_contain_text("嫲嫲")
        circle.choose(1, into)
        circle.tap("合併")
        expect(circle.sheet).to_contain_text(f"「{name}」當係「{into}」")
    circle.tap("關閉")
    circle.expect_standings(("嫲嫲", "+220"), ("Ken", "−20"), ("阿明", "−80"), ("二家姐", "−120"))
    circle.open("今晚開枱")
    circle.tap("同上次一樣")
    expect(circle.sheet.locator("[aria-pressed=true]")).to_have_text(
        ["阿明", "Ken", "嫲嫲", "二家姐"]
    )
    circle.tap("關閉")
    circle.open("合併兩個名")
    circle.sheet.get_by_role("button", name="分返開").last.press("Enter")
    circle.tap("關閉")
    expect(owner.locator("#standings")).to_contain_text("Kenny")
    circle.open("移除第 2 晚")
    circle.tap("移除")
    circle.expect_standings(*STANDINGS)


def test_each_tick_counts_once_and_taking_it_back_asks_first(owner):
    circle = CirclePage.with_nights(owner, Night(owner, [*ENTRIES, {"type": "close"}]))
    owner.route("**/events*", lose_the_reply, times=1)
    circle.box("阿明").evaluate("(box) => { box.click(); box.click(); }")
    circle.expect_transfers(TRANSFERS[1])
    circle.box("二家姐").dblclick(delay=200)
    expect(owner.locator(".transfer.paid")).to_have_count(2)
    expect(circle.sheet).to_have_count(0)

    circle.box("阿明").press("Space")
    circle.tap("取消")
    expect(circle.box("阿明")).to_be_checked()
    circle.box("阿明").press("Space")
    circle.tap("取消呢筆")
    circle.expect_transfers(TRANSFERS[0])
    expect(circle.box("阿明")).to_be_focused()
    owner.context.set_offline(True)
    circle.box("阿明").click()
    circle.expect_told("冇網絡")
    expect(circle.box("阿明")).not_to_be_checked()


def test_tonight_opens_once_with_last_times_people_game_and_rules(owner):
    last = Night(owner, [], game="hongkong", rules={"max_faan": 8, "discarder_pays": "half"})
    circle = CirclePage.with_nights(owner, last)
    circle.open("今晚開枱")
    circle.sheet.get_by_label("加其他人").fill("新朋友")
    owner.route("**/nights*", lose_the_reply, times=1)
    circle.tap("同上次一樣", "下一步：4 個人", "開始")
    expect(circle.sheet).to_contain_text("冇網絡")
    view = owner.url.replace("/c/", "/api/circles/")
    circle.tap("開始")
    owner.wait_for_url("**/t/*")
    assert [each["url"] for each in owner.request.get(view).json()["tonight"]] == [owner.url]
    tonight, before = owner.request.get(owner.url.replace("/t/", "/api/tables/")).json(), last.get()
    assert (tonight["game"], tonight["rules"]) == ("hongkong", before["rules"])
    names = [[player["name"] for player in view["players"]] for view in (tonight, before)]
    assert names[0] == [*names[1], "新朋友"]


def test_a_second_organiser_replaces_the_link_even_if_its_answer_is_lost(owner, new_phone):
    circle = CirclePage.with_nights(owner, Night(owner, [*ENTRIES, {"type": "close"}]))
    friend = circle.on(new_phone())
    expect(friend.page.get_by_role("checkbox")).to_have_count(0)
    circle.open("改名、財政、喺邊找數")
    circle.type("新名")
    expect(owner).to_have_title("新名")
    friend.come_back()
    expect(friend.page.locator("h1")).to_have_text("新名")

    circle.open("加多個搞手")
    expect(circle.sheet).to_contain_text("搞手之間冇分大細")
    friend.open("輸入六位數做搞手")
    friend.type(circle.sheet.locator(".code").text_content())
    expect(friend.page.get_by_role("checkbox")).to_have_count(2)

    friend.follow("阿明")
    expect(friend.page.locator("#own-line")).to_contain_text("你畀 嫲嫲")
    friend.open("換過條連結")
    expect(friend.sheet).to_contain_text("搞手之間冇分大細")
    friend.page.route("**/rotate*", lose_the_reply, times=2)
    friend.tap(friend.sheet.locator(".danger").text_content())
    friend.expect_told("冇網絡")
    friend.come_back()
    expect(friend.page).not_to_have_url(owner.url)
    expect(friend.page.locator("#menu")).to_contain_text("得呢部機係搞手")
    expect(friend.page.locator("#own-line")).to_contain_text("你畀 嫲嫲")
    circle.come_back()
    expect(owner.locator("main")).to_contain_text("請搞手再傳一次")

    dead = new_phone()
    dead.goto(friend.page.url)
    expect(dead.locator("#own-line")).to_be_visible()
    link = friend.page.url
    friend.open("刪除雀友會")
    friend.tap("刪除雀友會")
    expect(friend.page).to_have_url(re.compile("/circles$"))
    expect(friend.page.locator("#kept")).to_be_hidden()
    dead.goto("/circles")
    expect(dead.locator("#kept li")).to_have_count(1)
    dead.goto(link)
    dead.goto("/circles")
    expect(dead.locator("#kept")).to_be_hidden()


def test_a_workbook_is_imported_and_a_past_night_is_typed_changed_and_taken_out(owner):
    circle = CirclePage.with_nights(owner)
    circle.open("匯入舊戰績")
    for cell in ("abc", -5):
        rows = [["日期", "阿明", "Ken"], ["2025/3/7", 1, -1], ["2025/3/14", 5, cell]]
        file = {"name": "雀友.xlsx", "mimeType": "", "buffer": workbook(Scores=rows)}
        if cell != "abc":
            circle.tap("用第二個檔案")
        circle.sheet.locator("[type=file]").set_input_files(file)
        expect(circle.sheet).to_contain_text("第 3 行、C（Ken）" if cell == "abc" else "搵到 2 晚")
    circle.tap("匯入 2 晚")
    circle.expect_standings(("阿明", "+6"), ("Ken", "−6"))

    circle.open("加一晚")
    circle.tap("自己輸入以前一晚", "Ken")
    circle.sheet.get_by_label("日期").fill("2025-03-21")
    circle.sheet.get_by_label("加其他人").fill("May")
    circle.sheet.get_by_role("textbox", name="Ken").fill("３０")
    circle.tap("儲存")
    expect(circle.sheet).to_contain_text("請揀贏定輸")
    tap(circle.sheet.get_by_role("group", name="Ken"), "贏")
    circle.sheet.get_by_role("textbox", name="May").fill("-20")
    expect(circle.sheet).to_contain_text("加埋係 +10")
    circle.sheet.get_by_role("textbox", name="May").fill("-2")
    owner.route("**/events*", lose_the_reply, times=2)
    circle.tap("儲存")
    expect(circle.sheet).to_contain_text("冇網絡")
    circle.sheet.get_by_role("textbox", name="May").fill("-20")
    circle.tap("儲存")
    circle.expect_standings(("Ken", "+24"), ("阿明", "+6"), ("May", "−20"))

    circle.open("改第 3 晚")
    circle.sheet.get_by_role("textbox", name="May").fill("30")
    circle.tap("儲存")
    circle.expect_standings(("Ken", "+24"), ("阿明", "+6"), ("May", "−30"))
    circle.open("改第 3 晚")
    circle.tap("移除", "移除")
    circle.expect_standings(("阿明", "+6"), ("Ken", "−6"))
    with owner.expect_download() as download:
        tap(owner, "匯出戰績（CSV）")
    assert "2025-03-14,5,-5" in download.value.path().read_text("utf-8-sig")


def test_every_screen_holds_long_names_at_large_text_and_is_accessible(
    new_phone, assert_accessible
):
    owner = new_phone(width=320, color_scheme="dark")
    names = ["W" * 20, "𨋢" * 20, "علي", "🀄" * 20]
    huge = {"name": "枱" * 40, "players": names, "rules": {"win": 99_999_999}}
    owner.goto("/text-size/200?next=/circles")
    nights = Night(owner, [*ENTRIES, {"type": "close"}], **huge), Night(new_phone(), **huge)
    circle = CirclePage.with_nights(owner, *nights, name="W" * 40)
    circle.follow("علي")
    expect(owner.locator(".own-head")).to_be_visible()

    def check(*, axe=False):
        assert owner.locator("body").evaluate(STICKING_OUT) == []
        if axe:
            assert_accessible(owner)

    check(axe=True)
    for opener in ("今晚開枱", "各人收數方法", "合併兩個名", "賽季戰績圖", *MONEY_SHEETS):
        circle.open(opener)
        check()
        circle.tap("關閉")
    circle.open("匯入舊戰績")
    circle.sheet.get_by_role("textbox").fill(f"日期,{names[0]},علي\n7/3/2025,999999,-1")
    circle.tap("預覽")
    expect(circle.sheet).to_contain_text("搵到 1 晚")
    check(axe=True)
    circle.tap("關閉")
    circle.open("加一晚")
    circle.tap("自己輸入以前一晚", names[0], "علي")
    check(axe=True)
    circle.tap("關閉")
    circle.follow("你嘅明細同戰績")
    expect(owner.locator("#rivals")).to_be_visible()
    check(axe=True)
