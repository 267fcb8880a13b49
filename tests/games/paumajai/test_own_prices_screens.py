"""A 跑馬仔 night at a table's own prices. Its amounts are those of the worked cases."""

import re

from playwright.sync_api import expect

from tests.browser.night_page import NightPage


def test_a_night_with_multipliers_a_cap_and_a_side_bet(new_phone, assert_accessible):
    page = new_phone(reduced_motion="reduce")
    page.goto("/")
    page.locator("#open").tap()
    form = NightPage(page, "no table yet")
    for fold in ("枱規", "更多規矩"):
        page.get_by_text(fold).tap()
    for label in ("＋對對糊 ×2", "＋七對 ×4", "存做我嘅玩法", "刪除呢個加倍"):
        form.button(label).first.tap()
    page.locator(".presets .button").first.tap()
    expect(page.get_by_label("牌型")).to_have_count(2)
    assert_accessible(page)
    form.tap("開始")
    host = form.moved().ready()
    viewer = host.on(new_phone(reduced_motion="reduce"))

    def multiplied_win():
        host.pick({"type": "self_draw", "winner": 0, "horses": 1})
        for name in ("對對糊 ×2", "七對 ×4"):
            host.tap(name, "加倍")

    multiplied_win()
    expect(page.locator(".horse-tiles b")).to_have_text(["1", "5", "9", "東"])
    expect(page.locator(".entry-note")).to_have_text("每份 (20 + 20 × 1) × 2 × 4 = 320")
    host.confirm(leaving=0)
    viewer.expect_totals([960, -320, -320, -320])

    host.menu("設定")
    page.get_by_label("封頂").fill("200蚊")
    page.get_by_role("switch", name="出銃都有馬").check()
    host.confirm(leaving=0)
    host.cut_signal()
    multiplied_win()
    expect(page.locator(".entry-note")).to_contain_text("封頂 200")
    host.expect_preview("+600 −200 −200 −200")
    host.confirm(leaving=0)

    host.pick({"type": "discard_win", "winners": [1], "discarder": 2})
    host.tap("2", "獎馬")
    expect(page.locator(".horse-tiles b")).to_have_text(["2", "6", "南"])
    host.confirm(leaving=0)
    expect(host.seat(1).locator(".badge")).to_have_text(["上局贏", "莊"])

    def side_bet():
        for target in (host.seat(0), "更多", "其他加減"):
            host.tap(target)
        host.tap("東家", "邊個畀")
        for name in ("南家", "西家", "北家"):
            host.tap(name, "畀邊個")
        page.get_by_label("每人幾多").fill("10")

    side_bet()
    page.get_by_label("為咗乜").fill("長" * 41)
    expect(host.button("確認")).to_be_disabled()
    page.get_by_label("為咗乜").fill("跟莊")
    host.expect_preview("−30 +10 +10 +10")
    host.confirm(leaving=0)
    side_bet()
    host.tap("跟莊", "今晚用過")
    host.confirm(leaving=0)
    host.expect_unsent(4)
    host.restore_signal()
    viewer.expect_totals([1500, -440, -560, -500])
    expect(viewer.page.locator("#latest")).to_contain_text("跟莊")

    host.open_scores()
    host.open_line("東家自摸", hand=1)
    host.tap("改呢筆")
    host.tap("對對糊 ×2", "加倍")
    host.tap("2", "獎馬")
    host.expect_preview("+720 −240 −240 −240")
    host.confirm()
    viewer.expect_totals([1260, -360, -480, -420])

    host.open_line("南家食糊", hand=3)
    host.tap("改呢筆")
    host.tap("西家", "邊個？")
    host.expect_preview("0 −60 +60 0")


def test_a_win_on_a_discard_takes_three_taps(new_phone):
    host = NightPage.open(new_phone())
    host.record(type="discard_win", winners=[1], discarder=2)
    assert host.taps == 3
    host.expect_totals([0, 20, -20, 0])


def test_a_cap_of_0_and_a_multiplier_with_no_name_or_a_used_one_are_refused_in_place(new_phone):
    host = NightPage.open(new_phone())
    page = host.page
    host.menu("設定")
    page.get_by_text("更多規矩").tap()
    for label in ("＋對對糊 ×2", "＋自訂"):
        host.tap(label)
    name, cap = page.get_by_label("牌型").last, page.get_by_label("封頂")
    cap.fill("0")
    for typed, box, reason in (
        ("", name, "每個加倍都要有個名"),
        ("對對糊 ", name, "已經有個加倍叫"),
        ("清一色", cap, "封頂 0"),
    ):
        name.fill(typed)
        host.tap("確認")
        expect(box).to_have_accessible_description(re.compile(reason))
    assert host.stored()["version"] == 0
