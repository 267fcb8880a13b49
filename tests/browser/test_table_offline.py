"""Scoring with a bad signal or none: nothing is lost, doubled or forced in."""

import pytest
from playwright.sync_api import expect

from tests.browser.table_page import KEPT_OFFLINE, TablePage
from tests.servers import wait_for

KONG = {"type": "kong", "player": 0, "kind": "added"}
WIN = {"type": "discard_win", "winners": [1], "discarder": 2}
BLOCK_STORAGE = (
    "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }"
)


def landed(table):
    return [row["event"]["type"] for row in table.stored()["recent"]]


def lose_replies(table):
    """The server gets each entry, and the phone hears nothing from it by any route."""

    def lose(route):
        if route.request.method == "POST":
            route.fetch()
        route.abort()

    table.page.route("**/api/**", lose)


def without_socket(page):
    page.route_web_socket("**/live*", lambda socket: socket.close())
    return page


@pytest.mark.service_worker
def test_a_night_survives_no_signal_lost_replies_a_restart_and_reloads(new_phone, own_server):
    host = TablePage.open(new_phone())
    watcher = host.on(new_phone())
    wait_for(lambda: host.page.evaluate(KEPT_OFFLINE), "the offline copy")
    host.record(type="self_draw", winner=0, horses=1)
    watcher.expect_totals([120, -40, -40, -40])
    host.expect_unsent(0)

    own_server.stop()
    host.cut_signal()
    host.record(**KONG)
    host.record(**WIN)
    watcher.expect_status("offline")
    context = host.page.context
    host.page.close()
    host = TablePage(context.new_page(), host.token).visit("offline")
    host.expect_totals([150, -30, -70, -50])
    host.record(type="draw")
    host.record(type="kong", player=3, kind="concealed")
    host.undo()
    host.expect_totals([150, -30, -70, -50])
    host.expect_unsent(3)
    expect(host.page.locator("#hand")).to_have_text("4")

    own_server.start()
    lose_replies(host)
    host.restore_signal()
    watcher.expect_totals([150, -50, -50, -50])
    host.page.reload()
    host.record(type="self_draw", winner=3, horses=0)
    own_server.restart()
    watcher.page.reload()
    host.page.unroute_all(behavior="ignoreErrors")
    for phone in (host, watcher):
        phone.expect_status("live")
        phone.expect_totals([130, -50, -90, 10])
    host.expect_unsent(0)
    assert landed(host) == ["self_draw", "kong", "discard_win", "draw", "self_draw"]
    assert host.stored()["version"] == 5


def test_an_entry_shows_before_the_server_has_answered(new_phone):
    host = TablePage.open(new_phone())
    held = []

    def hold(route):
        held.append(route)

    host.page.route("**/events*", hold)
    host.record(**WIN)
    host.expect_totals([0, 20, -20, 0])
    expect(host.page.locator("#latest")).to_have_text("阿明食糊，Ken出銃")
    # Playwright runs `hold` only while it is being asked something.
    wait_for(lambda: host.page.title() and held, "the entry to be sent")
    assert host.stored()["version"] == 0
    held[0].continue_()
    host.page.unroute_all(behavior="ignoreErrors")
    host.expect_unsent(0)


def test_undoing_an_entry_that_may_have_been_sent_queues_an_undo(new_phone):
    page = without_socket(new_phone())
    host = TablePage(page, page.request.post("/api/tables", data={}).json()["token"])
    host.visit("polling")
    lose_replies(host)
    host.record(**KONG)
    wait_for(lambda: landed(host) == ["kong"], "the kong to land")
    host.undo()
    host.expect_totals([0, 0, 0, 0])
    host.expect_unsent(2)
    page.unroute_all(behavior="ignoreErrors")
    host.expect_unsent(0)
    assert landed(host) == ["kong", "undo"]


def test_two_tabs_share_one_queue(new_phone):
    host = TablePage.open(new_phone())
    tab = host.on(host.page.context.new_page())
    host.cut_signal()
    host.record(**KONG)
    tab.expect_unsent(1)
    tab.record(**WIN)
    host.expect_totals([30, 10, -30, -10])
    host.restore_signal()
    for page in (host, tab):
        page.expect_unsent(0)
        page.expect_totals([30, 10, -30, -10])
    assert landed(host) == ["kong", "discard_win"]


def test_the_queue_halts_when_the_table_moved_on_and_the_host_decides(new_phone):
    host = TablePage.open(new_phone())
    host.cut_signal()
    host.record(**KONG)
    host.record(**WIN)
    # The win's base now matches the table, and must still not slip in past the refused kong.
    host.post(**KONG)
    host.restore_signal()
    unsent = host.sheet.get_by_role("switch")
    expect(unsent).to_have_count(2)
    host.page.reload()
    expect(unsent).to_have_count(2)
    host.expect_totals([30, -10, -10, -10])
    assert landed(host) == ["kong"]
    unsent.first.uncheck()
    host.tap("記返揀咗嘅")
    host.expect_unsent(0)
    host.expect_totals([30, 10, -30, -10])
    assert landed(host) == ["kong", "discard_win"]


def test_a_host_who_was_replaced_meanwhile_sees_the_entries_until_discarding_them(new_phone):
    host = TablePage.open(new_phone())
    successor = host.on(new_phone())
    code = host.page.request.post(f"{host.api}/handoff").json()["code"]
    host.cut_signal()
    host.record(**WIN)
    successor.claim(code)
    host.restore_signal()
    expect(host.sheet.get_by_role("listitem")).to_have_text(["阿明食糊，Ken出銃"])
    expect(host.sheet).to_contain_text("當時嘅原因：要主家部機先做到。")
    expect(host.button("記返揀咗嘅")).to_have_count(0)
    host.tap("關閉")
    host.expect_unsent(1)
    host.tap(host.page.locator("#unsent"))
    host.tap("唔要")
    host.tap("唔要")
    host.expect_unsent(0)
    assert landed(host) == []


def test_an_unavailable_server_keeps_the_entry_waiting(new_phone):
    host = TablePage.open(new_phone())
    refusal = {"error": {"code": "unavailable", "message": "…"}}
    host.page.route("**/events*", lambda route: route.fulfill(status=503, json=refusal), times=2)
    host.record(**KONG)
    host.expect_unsent(0)
    assert landed(host) == ["kong"]


def test_settings_and_settling_wait_for_a_signal_and_say_so(new_phone):
    host = TablePage.open(new_phone())
    host.cut_signal()
    host.tap(host.page.locator("#settle"))
    expect(host.page.locator(".toast")).to_contain_text("冇網絡")
    host.menu("設定")
    expect(host.sheet.locator(".toast")).to_contain_text("冇網絡")
    host.restore_signal()
    host.expect_status("live")
    host.tap("設定")
    expect(host.page.get_by_label("玩法名稱")).to_be_visible()


def test_scoring_works_with_full_storage_and_says_to_keep_the_page_open(new_phone):
    page = new_phone()
    page.add_init_script(BLOCK_STORAGE)
    host = TablePage.open(page)
    host.cut_signal()
    host.record(**KONG)
    host.tap(page.locator("#unsent"))
    expect(host.sheet).to_contain_text("唔好閂呢頁")
    host.restore_signal()
    host.expect_unsent(0)
    assert landed(host) == ["kong"]


def test_redo_brings_back_an_unsent_entry_after_undoing_past_it(new_phone):
    host = TablePage.open(new_phone())
    host.record(**KONG)
    host.expect_unsent(0)
    host.cut_signal()
    host.record(**WIN)
    host.undo()
    host.undo()
    host.expect_totals([0, 0, 0, 0])
    host.restore_signal()
    host.expect_unsent(0)
    host.redo()
    host.expect_totals([30, -10, -10, -10])
    expect(host.page.locator("#redo")).to_have_attribute("aria-disabled", "false")
    host.redo()
    host.expect_totals([30, 10, -30, -10])
    host.expect_unsent(0)
    assert landed(host) == ["kong", "undo", "redo", "discard_win"]
