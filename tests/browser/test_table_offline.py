"""Scoring with a bad signal or none, on screen. tests/node/outbox/ holds the outbox's own rules."""

import pytest
from playwright.sync_api import expect

from tests.browser.night_page import NightPage
from tests.browser.table_page import KEPT_OFFLINE, TablePage
from tests.servers import wait_for

KONG = {"type": "kong", "player": 0, "kind": "added"}
WIN = {"type": "discard_win", "winners": [1], "discarder": 2}
BLOCK_STORAGE = (
    "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }"
)
SAY_OFFLINE = "Object.defineProperty(Navigator.prototype, 'onLine', { value: false })"
TAP_UNDO_AT = """(times) => times.forEach((value) => document.querySelector("#undo").dispatchEvent(
  Object.defineProperty(new MouseEvent("click"), "timeStamp", { value: value + 1e9 })))"""


def landed(table):
    return [row["event"]["type"] for row in table.stored()["recent"]]


def lose_replies(table):
    """The server gets each entry, and the phone hears nothing from it by any request."""

    def lose(route):
        if route.request.method == "POST":
            route.fetch()
        route.abort()

    table.page.route("**/api/**", lose)


@pytest.mark.service_worker
def test_a_night_survives_no_signal_lost_replies_a_restart_and_reloads(new_phone, own_server):
    host = TablePage.open(new_phone())
    watcher = host.on(new_phone(service_workers="block"))
    wait_for(lambda: host.page.evaluate(KEPT_OFFLINE), "the offline copy")
    host.record(type="self_draw", winner=0, horses=1)
    host.expect_unsent(0)

    own_server.kill()
    host.cut_signal()
    host.record(**KONG)
    host.record(**WIN)
    context = host.page.context
    host.page.close()
    host = TablePage(context.new_page(), host.token).visit("offline")
    watcher.expect_status("offline")
    host.record(type="draw")
    host.record(type="kong", player=3, kind="concealed")
    host.undo()
    host.expect_totals([150, -30, -70, -50])
    host.expect_unsent(3)
    expect(host.page.locator("#hand")).to_have_text("4")

    own_server.start()
    lose_replies(host)
    host.restore_signal()
    wait_for(lambda: len(landed(host)) > 1, "an entry to land")
    host.visit().record(type="self_draw", winner=3, horses=0)
    host.page.unroute_all(behavior="ignoreErrors")
    for phone in (host.visit(), watcher):
        phone.expect_totals([130, -50, -90, 10])
    host.expect_unsent(0)
    assert landed(host) == ["self_draw", "kong", "discard_win", "draw", "self_draw"]


def test_a_browser_that_wrongly_says_it_is_offline_opens_scores_and_changes_a_table(new_phone):
    page = new_phone()
    page.add_init_script(SAY_OFFLINE)
    page.goto("/")
    page.get_by_role("button", name="即刻開枱").tap()
    page.get_by_role("button", name="開始", exact=True).tap()
    page.wait_for_url("**/t/*")
    host = TablePage(page, page.url.rsplit("/", 1)[1]).ready()
    host.record(**KONG)
    host.expect_unsent(0)
    host.menu("設定")
    host.tap("1/2")
    host.tap("確認")
    expect(page.locator("#stakes")).to_have_text("1/2")
    assert landed(host) == ["kong", "settings"]


def test_what_needs_a_signal_says_so_until_it_returns(new_phone):
    page = new_phone()
    table = TablePage.create(page)
    table.post(type="settings", name="星期五枱")
    for _ in range(7):
        table.post(**KONG)
    page.clock.install()
    host = table.visit()
    message = page.locator(".toast")
    host.cut_signal()
    page.evaluate(TAP_UNDO_AT, [0, 100, 260, 420])
    host.expect_totals([120, -40, -40, -40])
    page.evaluate(TAP_UNDO_AT, [1000, 1200, 1400, 1600, 1800])
    host.expect_totals([0, 0, 0, 0])
    expect(message).to_contain_text("冇網絡。下一步係")
    host.whole_menu()
    for target in (host.sheet.get_by_role("link", name="English"), "設定"):
        host.tap(target)
        expect(host.sheet.locator(".toast")).to_contain_text("冇網絡，")
    # With the page's timers stopped, only the signal can take the warning away.
    page.clock.pause_at(page.evaluate("() => Date.now() / 1000 + 1"))
    host.restore_signal()
    host.expect_unsent(0)
    expect(message).to_be_empty()
    host.tap("設定")
    expect(page.get_by_label("玩法名稱")).to_be_visible()


def test_an_entry_waits_for_a_change_of_stakes_and_is_paid_as_previewed(new_phone):
    page = new_phone()
    page.route_web_socket("**/live*", lambda socket: socket.close())
    host = TablePage.create(page)
    host.visit("polling").menu("設定")
    host.tap("1/2")
    lose_replies(host)
    host.tap("確認")
    expect(host.sheet).to_contain_text("等緊訊號")
    host.tap("關閉")
    host.expect_unsent(1)
    host.tap(host.seat(0))
    expect(host.sheet).to_contain_text("「設定」仲送緊")
    expect(host.button("確認")).to_be_disabled()
    page.unroute_all(behavior="ignoreErrors")
    expect(host.sheet.locator(".preview b")).to_have_text(["+6", "−2", "−2", "−2"])
    host.tap("確認")
    host.expect_unsent(0)
    assert [player["total"] for player in host.stored()["players"]] == [600, -200, -200, -200]


def test_the_host_decides_about_entries_that_a_handoff_overtook(new_phone, assert_accessible):
    host = TablePage.open(new_phone())
    other = new_phone().request
    host.record(type="self_draw", winner=0, horses=4)
    host.expect_unsent(0)
    host.cut_signal()
    host.undo()
    host.record(**KONG)
    host.record(type="self_draw", winner=0, horses=2)
    code = host.page.request.post(f"{host.api}/handoff").json()["code"]
    assert other.post(f"{host.api}/handoff/claim", data={"code": code}).ok
    host.restore_signal()
    expect(host.sheet).to_contain_text("呢部機而家記唔到分")
    expect(host.button("記返揀咗嘅")).to_have_count(0)
    host.visit().tap("我嚟記分（換機／換人揸機）")
    host.page.get_by_label("六位數換機碼").fill(other.post(f"{host.api}/handoff").json()["code"])
    host.tap("確認")
    expect(host.sheet.locator(".switch")).to_contain_text(
        ["刪走：嫲嫲自摸，獎馬 4", "嫲嫲加槓", "嫲嫲自摸，獎馬 2"]
    )
    assert_accessible(host.page)
    host.sheet.get_by_role("switch", name="加槓").uncheck()
    host.tap("記返揀咗嘅")
    host.expect_unsent(0)
    host.expect_totals([180, -60, -60, -60])

    host.cut_signal()
    host.record(**WIN)
    host.post(**KONG)
    host.restore_signal()
    host.sheet.get_by_role("switch").uncheck()
    host.tap("記返揀咗嘅")
    expect(host.page.locator("dialog[open]")).to_have_count(2)
    host.tap("唔要")
    host.expect_unsent(0)
    host.expect_totals([210, -70, -70, -70])


def test_a_hand_from_before_a_handoff_is_listed_and_paid_at_the_stakes_of_its_time(new_phone):
    host = TablePage.open(new_phone())
    friend = TablePage(new_phone(), host.token)
    host.cut_signal()
    host.record(type="self_draw", winner=0, horses=2)
    NightPage(host.page, host.token).substitute(1, newcomer="Amy")
    host.record(type="self_draw", winner=4, horses=0)
    for giver, taker in ((host, friend), (friend, host)):
        code = giver.page.request.post(f"{host.api}/handoff").json()["code"]
        assert taker.page.request.post(f"{host.api}/handoff/claim", data={"code": code}).ok
        if taker is friend:
            friend.post(type="settings", rules={"win": 4000, "horse": 4000})
    host.restore_signal()
    expect(host.sheet.locator(".switch")).to_contain_text(["+180", "Amy", "Amy +60"])
    host.tap("記返揀咗嘅")
    host.expect_unsent(0)
    totals = [player["total"] for player in host.stored()["players"]]
    assert totals == [16000, -6000, -8000, -8000, 6000]


def test_a_change_that_the_signal_died_on_is_withdrawn_and_scoring_goes_on(new_phone):
    host = TablePage.open(new_phone())
    host.menu("設定")
    host.tap("1/2")
    host.page.route("**/events*", lambda route: route.abort())
    host.tap("確認")
    expect(host.sheet).to_contain_text("↩")
    host.cut_signal()
    host.tap("關閉")
    host.undo()
    host.record(type="self_draw", winner=0, horses=0)
    host.expect_totals([60, -20, -20, -20])
    host.page.unroute_all()
    host.restore_signal()
    host.expect_unsent(0)
    assert [player["total"] for player in host.stored()["players"]] == [6000, -2000, -2000, -2000]


def test_two_tabs_share_one_queue_and_full_storage_asks_to_stay_open(new_phone):
    host = TablePage.open(new_phone())
    tab = host.on(host.page.context.new_page())
    host.cut_signal()
    host.record(**KONG)
    tab.expect_unsent(1)
    tab.record(**WIN)
    host.expect_totals([30, 10, -30, -10])
    host.page.evaluate(f"() => {{ {BLOCK_STORAGE} }}")
    host.record(type="draw")
    host.tap(host.page.locator("#unsent"))
    expect(host.sheet).to_contain_text("唔好閂呢頁")
    host.restore_signal()
    for page in (host, tab):
        page.expect_unsent(0)
    assert landed(host) == ["kong", "discard_win", "draw"]


def test_a_tap_before_the_sheets_arrive_is_kept_and_a_failed_load_mends(new_phone):
    page = new_phone()
    held = []

    def hold(route):
        held.append(route)

    page.route("**/score-controls.js", hold)
    host = TablePage.create(page)
    page.goto(f"/t/{host.token}", wait_until="domcontentloaded")
    host.expect_status("live")
    wait_for(lambda: page.title() and held, "the sheets to be asked for")
    held.pop().abort()
    expect(page.locator("#not-loaded")).to_contain_text("冇網絡")
    host.tap(host.seat(0))
    wait_for(lambda: host.page.request.get("/healthz") and held, "the page to load again")
    host.expect_status("live")
    host.tap(host.seat(1))
    held.pop().continue_()
    expect(host.sheet.get_by_role("heading")).to_contain_text("阿明")
