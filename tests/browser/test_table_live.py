"""The other phones: the link, staying current, and handing over."""

import re

from playwright.sync_api import expect

from tests.browser.table_page import TablePage
from tests.servers import wait_for

KONG = {"type": "kong", "player": 0, "kind": "added"}
SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
REFUSE_THE_FIRST_WAKE_LOCK = """window.locks = [];
WakeLock.prototype.request = async () => {
  if (locks.push({ released: false }) === 1) throw new DOMException("", "NotAllowedError");
  return locks.at(-1);
}"""


def with_sockets_that_can_fall_silent(page):
    """Clearing the returned list silences the open sockets without closing them, as iOS does."""
    heard = []

    def relay(socket):
        heard.append(socket)
        upstream = socket.connect_to_server()
        upstream.on_message(lambda message: socket in heard and socket.send(message))

    page.route_web_socket("**/live*", relay)
    return heard


def test_a_viewer_catches_up_after_another_app_or_a_silent_socket(new_phone):
    host = TablePage.create(new_phone())
    page = new_phone()
    page.clock.install()
    sockets = with_sockets_that_can_fall_silent(page)
    watcher = host.on(page)
    sockets.clear()
    host.post(**KONG)
    page.clock.fast_forward(16_000)
    watcher.expect_totals([30, -10, -10, -10])
    watcher.expect_status("live")

    page.evaluate(SET_HIDDEN, True)
    sockets.clear()
    host.post(**KONG)
    watcher.expect_status("connecting")
    # With the page's timers stopped, only the return itself can bring the scores.
    page.clock.pause_at(page.evaluate("() => Date.now() / 1000 + 10"))
    page.evaluate(SET_HIDDEN, False)
    watcher.expect_totals([60, -20, -20, -20])


def test_a_viewer_polls_where_sockets_are_blocked_and_follows_a_restored_backup(new_phone):
    host = TablePage.create(new_phone())
    page = new_phone()
    page.route_web_socket("**/live*", lambda socket: socket.close())
    watcher = TablePage(page, host.token).visit("polling")
    host.post(**KONG)
    watcher.expect_totals([30, -10, -10, -10])
    page.goto("/offline")
    page.evaluate(
        """(key) => {
          const stored = JSON.parse(localStorage[key]);
          stored.value.revision += 5;
          stored.value.players[0].total = 99900;
          localStorage[key] = JSON.stringify(stored);
        }""",
        f"paumajai:view:{host.token}",
    )
    watcher.visit("polling").expect_totals([30, -10, -10, -10])


def test_a_refused_or_released_wake_lock_is_asked_for_at_the_next_tap(new_phone):
    page = new_phone()
    page.add_init_script(REFUSE_THE_FIRST_WAKE_LOCK)
    TablePage.open(page)
    wait_for(lambda: page.evaluate("() => locks.length"), "the first request")
    asked = []
    for released in (False, False, True):
        page.evaluate("(released) => { locks.at(-1).released = released }", released)
        page.locator("h1").tap()
        asked.append(page.evaluate("() => locks.length"))
    assert asked == [2, 2, 3]


def test_a_code_looks_dead_when_it_is_and_a_live_one_hands_over(new_phone, assert_accessible):
    host = TablePage.open(new_phone())
    watcher = host.on(new_phone())
    digits = host.page.locator("p.code")
    host.tap(host.page.locator("#whatsapp"))
    expect(host.sheet).to_contain_text("其他手機開唔到")
    expect(host.sheet.get_by_role("img", name="QR 碼")).not_to_have_js_property("naturalWidth", 0)
    host.tap("關閉")

    host.menu("交出記分（換機碼）")
    cancelled = digits.text_content()
    host.tap("取消呢個碼")
    expect(host.sheet).to_contain_text("已經取消")
    expect(host.sheet).not_to_contain_text(cancelled)
    assert_accessible(host.page)
    expect(watcher.page.locator("#undo")).to_be_hidden()
    watcher.tap(watcher.seat(0))
    expect(watcher.sheet).to_contain_text("第二個瀏覽器")
    watcher.tap("我嚟記分（換機／換人揸機）")
    field = watcher.page.get_by_label("六位數換機碼")
    for wrong in ("123", cancelled):
        field.fill(wrong)
        watcher.tap("確認")
        expect(field).to_have_attribute("aria-invalid", "true")

    def new_code():
        host.tap(host.sheet.locator(".button.primary"))
        expect(digits).to_have_text(re.compile(r"\d{6}"))
        return digits.text_content()

    wrong = f"{(int(new_code()) + 1) % 1_000_000:06}"
    for _ in range(5):
        watcher.page.request.post(f"{host.api}/handoff/claim", data={"code": wrong})
    expect(host.sheet).to_contain_text("入錯太多次")
    field.fill("\u3000".join(chr(ord(digit) + 0xFEE0) for digit in new_code()))
    watcher.tap("確認")
    watcher.record(**KONG)
    host.expect_totals([30, -10, -10, -10])
    expect(host.page.locator("dialog[open]")).to_have_count(0)
