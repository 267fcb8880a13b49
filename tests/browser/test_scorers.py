"""Several phones score one night."""

import re
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.browser.table_page import TablePage
from tests.servers import wait_for

QUESTION = "係咪同一鋪？"
SAME, ANOTHER = "係同一鋪，唔使再記", "係另一鋪，照記"


def win(winner, horses=0):
    return {"type": "self_draw", "winner": winner, "horses": horses}


def say_whose(phone, answer):
    phone.tap(phone.seat(0))
    expect(phone.sheet.get_by_role("heading")).to_have_text("呢部機係邊個嘅？")
    phone.tap(answer)
    expect(phone.button("確認")).to_be_visible()
    phone.tap("關閉")


def asks(phone, about):
    expect(phone.sheet.get_by_role("heading", level=2)).to_have_text(QUESTION)
    expect(phone.sheet).to_contain_text(about)


def all_show(phones, totals):
    for phone in phones:
        phone.expect_unsent(0)
        phone.expect_totals(totals)
        expect(phone.page.locator("dialog[open]")).to_have_count(0)


def test_three_phones_and_a_tablet_score_a_night_and_each_hand_counts_once(
    new_phone, assert_accessible
):
    host = TablePage.open(new_phone())
    ming, ken = host.on(new_phone()), host.on(new_phone())
    tablet = host.on(new_phone(width=1024, height=768))
    phones = (host, ming, ken, tablet)
    expect(ming.page.locator("#watching")).to_be_visible()
    host.tap(host.page.locator("#menu"))
    host.sheet.get_by_role("switch", name="人人都可以記分").check()
    expect(ming.page.locator("#watching")).to_be_hidden()
    host.tap("關閉")
    for phone, answer in zip(phones, ("嫲嫲", "阿明", "Ken", "大家共用嘅"), strict=True):
        say_whose(phone, answer)

    # One lands while another's sheet is open, and a third begins on it a moment later.
    tablet.pick(win(1, 2))
    ming.record(**win(1, 2))
    for phone in (tablet, host):
        phone.expect_totals([-60, 180, -60, -60])
    host.pick(win(1, 1))
    for phone in (tablet, host):
        phone.tap("確認")
        asks(phone, about="阿明記嘅")
        phone.tap(SAME)
    all_show(phones, [-60, 180, -60, -60])

    # Two confirm at once, so that both requests are on their way before either lands.
    on_their_way = []

    def hold(route):
        on_their_way.append(route)

    for phone in (host, tablet):
        phone.page.route("**/events*", hold, times=1)
        phone.pick(win(0))
    for phone in (host, tablet):
        with phone.page.expect_request("**/events*"):
            phone.tap("確認")
    wait_for(lambda: host.page.title() and len(on_their_way) == 2, "both requests")
    on_their_way[0].continue_()
    host.expect_unsent(0)
    on_their_way[1].continue_()
    asks(tablet, about="嫲嫲記嘅")
    assert_accessible(tablet.page)
    tablet.tap(SAME)
    all_show(phones, [0, 160, -80, -80])

    # With no signal Ken enters a hand that the tablet enters too, and one that nobody else does.
    ken.cut_signal()
    ken.record(**win(2))
    tablet.record(**win(2))
    tablet.expect_unsent(0)
    ken.record(type="kong", player=3, kind="added")
    ken.restore_signal()
    asks(ken, about="第 3 局有一筆好似")
    expect(ken.sheet.get_by_role("switch", name="Ken自摸")).not_to_be_checked()
    assert_accessible(ken.page)
    ken.tap("記返揀咗嘅")
    all_show(phones, [-30, 130, -30, -70])

    ming.pick(win(2))
    ming.tap("確認")
    asks(ming, about="Ken自摸")
    ming.tap(ANOTHER)
    all_show(phones, [-50, 110, 30, -90])
    host.undo()
    expect(host.sheet).to_contain_text("阿明記嘅")
    host.tap("撤銷")
    all_show(phones, [-30, 130, -30, -70])

    tablet.tap(tablet.page.locator("#records"))
    expect(tablet.sheet.locator(".entry-line", has_text="加槓")).to_contain_text("Ken")
    tablet.tap("所有改動")
    changes = tablet.sheet.get_by_role("listitem")
    expect(changes).to_have_count(6)
    expect(changes.first).to_have_text(re.compile("嫲嫲.*撤銷.*Ken自摸"))
    assert_accessible(tablet.page)

    ming.pick(win(1))
    ken.cut_signal()
    ken.record(**win(3))
    assert host.page.request.put(f"{host.api}/scorers", data={"anyone": False}).ok
    expect(ming.sheet).to_contain_text("呢部機而家記唔到分")
    ken.restore_signal()
    expect(ken.sheet).to_contain_text("會留喺呢部機")
    ken.visit().expect_unsent(1)
    assert [player["total"] for player in host.stored()["players"]] == [-3000, 13000, -3000, -7000]


def test_a_preset_and_a_circle_remember_the_switch_and_a_scorer_closes_only_on_purpose(new_phone):
    page = new_phone()
    switch = page.get_by_role("switch", name="人人都可以記分")
    page.goto("/")
    page.get_by_role("button", name="即刻開枱").tap()
    expect(switch).not_to_be_checked()
    switch.check()
    page.get_by_label("玩法名稱").fill("星期五")
    page.get_by_role("button", name="存做我嘅玩法").tap()
    switch.uncheck()
    page.get_by_role("button", name="星期五", exact=True).tap()
    page.get_by_role("button", name="開始", exact=True).tap()
    page.wait_for_url("**/t/*")

    friend = TablePage(new_phone(), page.url.rsplit("/", 1)[1]).visit()
    friend.tap(friend.page.locator("#settle"))
    expect(friend.button("收皮，大家一齊找數")).to_be_visible()
    assert not friend.stored()["closed"]
    friend.tap("收皮，大家一齊找數")
    expect(page.locator("body.closed")).to_be_visible()

    circle = page.request.post("/api/circles", data={"name": "舊同學"}).json()["token"]
    assert page.request.post(f"/api/circles/{circle}/nights", data={"anyone_scores": True}).ok
    page.goto(f"/c/{circle}")
    page.locator("[data-action=tonight]").first.tap()
    page.get_by_role("button", name="下一步").tap()
    expect(switch).to_be_checked()


def test_a_look_alike_from_long_before_counts_only_once_it_is_called_another_hand(new_phone):
    host = TablePage.open(new_phone(), anyone_scores=True)
    ken = host.on(new_phone())
    say_whose(ken, "Ken")
    ken.cut_signal()
    for winner in (2, 3):
        host.post(**win(winner))
    ken.page.clock.set_system_time(datetime.now(UTC) + timedelta(minutes=10))
    for winner in (2, 3, 1):
        ken.record(**win(winner))
    ken.restore_signal()
    ken.tap("記返揀咗嘅")
    for about, answer in (("Ken自摸", SAME), ("二家姐自摸", ANOTHER)):
        expect(ken.sheet.locator("section").last).to_contain_text(about)
        ken.tap(answer)
    all_show([host, ken], [-80, 0, 0, 80])
