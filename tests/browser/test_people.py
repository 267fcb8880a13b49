"""People come and go, and their scores go with them."""

import re

from playwright.sync_api import expect

from tests.browser.night_page import PEOPLE, NightPage

SELF_DRAW = {"type": "self_draw", "winner": 0, "horses": 0}


def test_six_at_one_table_with_a_swap_that_was_entered_late(new_phone):
    host = NightPage.open(new_phone(), resting=["阿珍"])
    watcher = host.on(new_phone())
    host.menu(PEOPLE)
    host.tap("有人嚟到")
    host.sheet.get_by_role("textbox").fill("食客")
    host.confirm()
    host.close_sheet()
    for horses in (0, 1, 2):
        host.post(**SELF_DRAW | {"horses": horses})
    host.expect_totals([360, -120, -120, -120])

    host.taps = 0
    host.substitute(0, returner="阿珍")
    assert host.taps == 3
    watcher.expect_seated("阿珍", "阿明", "Ken", "二家姐")
    watcher.tap(watcher.page.get_by_role("button", name="嫲嫲 +360、食客"))
    away = watcher.sheet.get_by_role("list").last.get_by_role("listitem")
    expect(away).to_have_text(["嫲嫲+360", "食客0"])
    expect(watcher.sheet.get_by_role("button")).to_have_count(1)

    host.menu(PEOPLE)
    host.sheet.get_by_role("button", name="其實早啲已經換咗").tap()
    expect(host.button("確認")).to_be_disabled()
    host.sheet.get_by_role("button", name="第 2 局").tap()
    effect = ["阿珍0 → +300", "嫲嫲+360 → +60"]
    expect(host.sheet.locator(".moved-totals p")).to_have_text(effect)
    host.confirm()
    expect(away).to_have_text(["嫲嫲+60", "食客0"])
    watcher.expect_totals([300, -120, -120, -120])
    host.close_sheet()
    host.undo()
    expect(away).to_have_text(["嫲嫲+360", "食客0"])

    host.post(**SELF_DRAW | {"winner": 1})
    host.expect_totals([-20, -60, -140, -140])
    host.tap(host.seat(1))
    host.tap("換人")
    host.sheet.get_by_role("switch").check()
    host.sheet.get_by_role("textbox").fill(" 嫲嫲")
    host.tap("確認")
    host.sheet.get_by_role("button", name="第 4 局").tap()
    host.confirm(leaving=0)
    watcher.expect_totals([-20, 420, -140, -140])


def test_a_draw_of_seats_shows_on_every_phone_until_play_goes_on(new_phone):
    host = NightPage.open(new_phone())
    watcher = host.on(new_phone())
    host.menu("執位")
    host.tap("確認")
    expect(host.button("坐好")).to_be_visible()
    view = host.stored()
    first, *others = [view["players"][player]["name"] for player in view["seats"]]
    for phone in (host, watcher):
        places = [f"東{first}莊", *map(str.__add__, "南西北", others)]
        expect(phone.sheet.get_by_role("listitem")).to_have_text(places)
    host.post(type="draw")
    watcher.expect_sheets(0)


def test_seats_are_added_traded_and_left_and_names_are_checked(new_phone):
    host = NightPage.open(new_phone(), players=["嫲嫲", "阿明", "Ken"])
    host.post(**SELF_DRAW)
    host.expect_totals([40, -20, -20])
    host.menu(PEOPLE)
    host.tap("加多個位")
    name = host.sheet.get_by_role("textbox")
    name.fill("ｋｅｎ")
    host.tap("確認")
    expect(name).to_have_accessible_description(re.compile("Ken|ｋｅｎ"))
    name.fill("二家姐")
    host.confirm()
    expect(host.button("加多個位")).to_have_count(0)
    host.tap("改名 阿明")
    name.fill("<b>𨋢仔")
    host.confirm()
    for label in ("調位", "嫲嫲", "Ken"):
        host.tap(label)
    host.confirm()
    host.expect_seated("Ken", "<b>𨋢仔", "嫲嫲", "二家姐")
    host.expect_totals([-20, -20, 40, 0])
    for label in ("走一個人", "Ken"):
        host.tap(label)
    host.confirm()
    expect(host.button("走一個人")).to_have_count(0)

    for label in ("換人", "嫲嫲"):
        host.tap(label)
    host.post(type="reseat", seats=[2, 0, 1])
    host.expect_seated("Ken", "嫲嫲", "<b>𨋢仔")
    host.confirm("Ken")
    expect(host.page.locator(".toast")).to_contain_text("張枱啱啱有變")
    assert host.stored()["seats"] == [2, 0, 1]


def test_one_who_added_a_seat_late_is_moved_back_and_everyone_is_scored_again(new_phone):
    host = NightPage.open(new_phone(), players=["甲", "乙", "丙"])
    host.post(**SELF_DRAW)
    host.expect_totals([40, -20, -20])
    host.menu(PEOPLE)
    host.tap("加多個位")
    host.sheet.get_by_role("switch").check()
    host.sheet.get_by_role("textbox").fill("丁")
    host.tap("確認")
    host.sheet.get_by_role("button", name="第 1 局").tap()
    expect(host.sheet.locator(".moved-totals p").first).to_have_text("丁0 → −20")
    host.confirm()
    host.expect_totals([60, -20, -20, -20])
