"""A host's phone dies, and everyone ends on one table."""

import re

from playwright.sync_api import expect

from tests.browser.circle_page import CirclePage, lose_the_reply
from tests.browser.night_page import NightPage
from tests.browser.table_page import NAMES

SELF_DRAW = {"type": "self_draw", "horses": 0}


def from_a_circle(organiser, host):
    """Started by the organiser and handed over, with one hand played."""
    circle = CirclePage.with_nights(organiser)
    opened = organiser.request.post(
        f"/api/circles/{organiser.url.rpartition('/')[2]}/nights", data={"players": NAMES}
    ).json()
    night = NightPage(host, opened["token"])
    code = organiser.request.post(f"{night.api}/handoff").json()["code"]
    assert host.request.post(f"{night.api}/handoff/claim", data={"code": code}).ok
    night.post(**SELF_DRAW, winner=0)
    return circle, night.visit()


def test_the_watchers_the_circle_and_the_returning_host_all_end_on_the_copy(
    new_phone, assert_accessible
):
    circle, host = from_a_circle(new_phone(), new_phone())
    friend, watcher, late = (host.on(new_phone()) for _ in range(3))
    host.cut_signal()
    host.record(**SELF_DRAW, winner=3)

    friend.menu("開過張枱繼續打")
    friend.tap("開過張枱繼續打")
    copy = friend.moved().ready()
    copy.record(**SELF_DRAW, winner=1)
    expect(watcher.page.locator("#elsewhere")).to_contain_text("有人開咗張副本繼續打")
    assert_accessible(watcher.page)
    watcher.tap(watcher.page.locator("#elsewhere"))
    watcher.moved().expect_totals([40, 40, -40, -40])

    circle.come_back()
    expect(circle.page.get_by_role("button", name="比較一下，轉用副本")).to_be_visible()
    circle.open("比較一下，轉用副本")
    circle.tap("用呢張")
    expect(circle.page.locator(".tonight").first).to_have_attribute("href", copy.page.url)

    host.restore_signal()
    expect(host.sheet.get_by_role("listitem")).to_contain_text([NAMES[3]])
    # The circle has switched already, so it will never hear of this cash.
    host.post(type="payment", amount=1000, **{"from": 2, "to": 0})
    host.visit()
    expect(host.sheet.locator("section.field")).to_have_text([re.compile("補返.*Ken.*畀")])
    assert_accessible(host.page)
    host.close_sheet()
    host.tap(host.seat(0))
    host.tap("跟過去，呢張枱唔再用")
    assert host.moved().token == copy.token

    expect(late.page.locator("#elsewhere")).to_contain_text("呢晚搬咗枱")
    late.tap(late.seat(0))
    late.tap("去嗰張枱")
    late = late.moved().ready()
    copy.menu("再開一枱")
    expect(copy.sheet).to_contain_text("呢張枱未收皮")
    copy.tap("開枱")
    expect(late.page.locator("#elsewhere")).to_contain_text("主家開咗下一枱")
    late.tap(late.page.locator("#elsewhere"))
    assert late.moved().token == copy.moved().token


def test_a_host_waves_a_stray_copy_away_and_an_organiser_takes_over(new_phone):
    circle, host = from_a_circle(new_phone(), new_phone())
    watcher = host.on(new_phone())
    assert watcher.page.request.post(f"{host.api}/fork", data={"announce": True}).ok
    expect(watcher.page.locator("#elsewhere")).to_be_visible()
    host.tap("唔關我哋事，留喺度")
    expect(watcher.page.locator("#elsewhere")).to_be_hidden()
    host.record(**SELF_DRAW, winner=1)

    circle.come_back()
    circle.open("接手做主家")
    circle.tap("接手")
    organiser = NightPage(circle.page, "no table yet").moved().ready()
    for told in (host, watcher):
        expect(told.page.locator(".toast")).to_have_text("雀友會搞手接手咗記分。")
    organiser.record(**SELF_DRAW, winner=2)
    host.expect_totals([20, 20, 20, -60])


def test_lost_replies_make_no_second_table_and_nothing_is_asked_for_twice(new_phone):
    _, host = from_a_circle(new_phone(), new_phone())
    assert host.page.request.put(f"{host.api}/scorers", data={"anyone": True}).ok
    friend, scorer = host.on(new_phone()), host.on(new_phone())
    host.page.goto("about:blank")

    friend.menu("開過張枱繼續打")
    friend.page.route("**/fork*", lose_the_reply, times=1)
    friend.tap("開過張枱繼續打")
    expect(friend.button("另外再開一張副本")).to_be_visible()
    friend.tap("去嗰張枱")
    copy = friend.moved().ready()
    scorer.tap("去嗰張枱")
    scorer = scorer.moved()
    assert (copy.stored()["role"], scorer.stored()["can_score"]) == ("host", True)

    for table in (host, copy):
        table.post(**SELF_DRAW, winner=3)
    host.post(**SELF_DRAW, winner=2)
    host.post(type="payment", amount=1000, **{"from": 1, "to": 0})
    host.visit()
    expect(host.sheet.locator("section.field")).to_contain_text(
        [
            re.compile("請叫.*Ken.*自摸"),
            re.compile("已經有好似嘅.*二家姐.*自摸"),
            re.compile("唔使再入.*阿明"),
        ]
    )
    host.tap("跟過去，呢張枱唔再用")
    host.moved()

    copy.tap(copy.page.locator("#settle"))
    expect(copy.sheet.locator(".transfer.paid")).to_contain_text(re.compile("阿明.*嫲嫲.*10"))
    copy.tap("＋ 有人即場找數")
    copy.sheet.get_by_label("邊個畀").select_option(label="阿明")
    copy.sheet.get_by_label("邊個收").select_option(label="嫲嫲")
    expect(copy.sheet).to_contain_text("要畀 30")
    copy.sheet.get_by_label("幾多").fill("10")
    copy.tap("儲存")
    expect(copy.sheet).to_contain_text("已經記咗")
    copy.visit()

    copy.page.route("**/api/**/rematch*", lose_the_reply, times=1)
    copy.menu("再開一枱")
    expect(copy.page.locator("#elsewhere")).to_be_visible()
    copy.menu("再開一枱")
    copy.tap("去嗰張枱")
    assert copy.moved().stored()["anyone_scores"]
    assert len(copy.page.request.get("/api/mine").json()["tables"]) == 2


def test_a_host_is_asked_before_parting_from_the_copy_that_the_circle_counts(new_phone):
    circle, host = from_a_circle(new_phone(), new_phone())
    paid = host.post(type="payment", amount=500, **{"from": 2, "to": 0})["version"]
    counted, other = (
        NightPage(
            page, page.request.post(f"{host.api}/fork", data={"announce": True}).json()["token"]
        )
        for page in (new_phone(), new_phone())
    )
    host.post(type="cancel_payment", target=paid)

    counted.visit().tap(counted.page.locator("#settle"))
    counted.tap("＋ 有人即場找數")
    expect(counted.sheet).to_contain_text("同一筆錢唔好兩邊都記")
    counted.post(type="payment", amount=2000, **{"from": 1, "to": 0})
    circle.page.reload()
    circle.page.locator(f'[data-table="{counted.token}"]').tap()
    expect(circle.sheet).to_contain_text(re.compile("阿明.*喺副本畀咗.*嫲嫲.*20"))
    circle.tap("用呢張")
    circle.expect_told("換走舊嗰")

    offers = host.visit().sheet.locator("section.well")
    expect(offers.last).to_contain_text(re.compile("雀友會計緊呢張.*請叫.*Ken"))
    expect(offers.first).not_to_contain_text("雀友會計緊呢張")
    for parting in (host.button("唔關我哋事，留喺度"), offers.first.get_by_role("button")):
        host.tap(parting)
        expect(host.sheet.get_by_role("heading")).to_have_text("雀友會計緊另一張枱")
        host.tap("取消")
    host.tap(offers.first.get_by_role("button"))
    host.tap("跟過去，呢張枱唔再用")
    assert host.moved().token == other.token
