"""People come and go, and their scores go with them."""

from playwright.sync_api import expect

from tests.browser.night_page import PEOPLE, NightPage

SELF_DRAW = {"type": "self_draw", "winner": 0, "horses": 0}


def test_scores_follow_two_people_who_swap_seats_after_five_hands(new_phone):
    host = NightPage.open(new_phone())
    for discarder in (1, 1, 1, 2, 2):
        host.post(type="discard_win", winners=[0], discarder=discarder)
    host.expect_totals([100, -60, -40, 0])
    host.swap("嫲嫲", "Ken")
    host.expect_seated("Ken", "阿明", "嫲嫲", "二家姐")
    host.expect_totals([-40, -60, 100, 0])
    host.record(**SELF_DRAW)
    host.expect_totals([-60, -80, 160, -20])


def test_someone_who_sits_out_keeps_their_score_in_everyones_sight_and_returns(new_phone):
    host = NightPage.open(new_phone())
    watcher = host.on(new_phone())
    host.record(**SELF_DRAW)
    host.substitute("嫲嫲", newcomer="阿珍")
    watcher.expect_seated("阿珍", "阿明", "Ken", "二家姐")
    watcher.tap(watcher.page.get_by_role("button", name="嫲嫲 +60"))
    expect(watcher.sheet.get_by_role("listitem").last).to_have_text("嫲嫲+60")
    expect(watcher.sheet.get_by_role("button")).to_have_count(1)
    host.substitute("Ken", returner="嫲嫲")
    expect(watcher.sheet.get_by_role("listitem").last).to_have_text("Ken−20")
    watcher.expect_totals([0, -20, 60, -20])


def test_a_seats_wind_is_not_said_twice(new_phone):
    host = NightPage.open(new_phone(), players=["", "阿明", ""])
    host.menu(PEOPLE)
    expect(host.sheet.get_by_role("listitem")).to_have_text(["東家0", "南阿明0", "西家0"])


def test_a_fourth_joins_three_and_another_leaves(new_phone):
    host = NightPage.open(new_phone(), players=["嫲嫲", "阿明", "Ken"])
    host.record(**SELF_DRAW)
    host.menu(PEOPLE)
    host.tap("加多個人")
    expect(host.button("確認")).to_be_disabled()
    host.sheet.get_by_role("textbox").fill("二家姐")
    host.confirm()
    host.expect_totals([40, -20, -20, 0])
    expect(host.button("加多個人")).to_have_count(0)
    host.tap("走一個人")
    host.tap("阿明")
    host.confirm()
    expect(host.button("走一個人")).to_have_count(0)
    host.close_sheet()
    host.record(**SELF_DRAW)
    host.expect_seated("嫲嫲", "Ken", "二家姐")
    host.expect_totals([80, -40, -20])


def test_a_name_that_looks_like_another_is_refused_beside_the_field_and_kept(new_phone):
    host = NightPage.open(new_phone())
    host.menu(PEOPLE)
    host.tap("改名 阿明")
    name = host.sheet.get_by_role("textbox")
    name.fill("ｋｅｎ")
    host.tap("確認")
    expect(host.sheet.get_by_role("alert")).to_contain_text("Ken")
    expect(name).to_have_value("ｋｅｎ")
    name.fill("<b>𨋢仔")
    host.confirm()
    expect(host.sheet.locator("li bdi")).to_have_text(["嫲嫲", "<b>𨋢仔", "Ken", "二家姐"])


def test_a_swap_does_not_land_on_seats_that_changed_meanwhile(new_phone):
    host = NightPage.open(new_phone())
    host.menu(PEOPLE)
    for label in ("調位", "嫲嫲", "Ken"):
        host.tap(label)
    host.post(type="substitute", seat=1, name="阿珍")
    host.expect_seated("嫲嫲", "阿珍", "Ken", "二家姐")
    host.confirm()
    expect(host.page.locator(".toast")).to_contain_text("張枱啱啱有變")
    assert host.stored()["seats"] == [0, 4, 2, 3]
