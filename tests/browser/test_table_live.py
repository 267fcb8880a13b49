"""The other phones: the link, staying current, and handing over."""

from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from tests.browser.table_page import TablePage

KONG = {"type": "kong", "player": 0, "kind": "added"}
SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
COUNT_WAKE_LOCKS = "window.locks = 0; WakeLock.prototype.request = async () => { window.locks++ }"


def with_sockets_that_can_fall_silent(page):
    """Clearing the returned list silences the open sockets without closing them, as iOS does."""
    heard = []

    def relay(socket):
        heard.append(socket)
        upstream = socket.connect_to_server()
        upstream.on_message(lambda message: socket in heard and socket.send(message))

    page.route_web_socket("**/live*", relay)
    return heard


def test_a_viewer_who_comes_back_from_another_app_catches_up(new_phone):
    host = TablePage.open(new_phone())
    page = new_phone()
    page.add_init_script(COUNT_WAKE_LOCKS)
    sockets = with_sockets_that_can_fall_silent(page)
    watcher = host.on(page)
    page.evaluate(SET_HIDDEN, True)
    sockets.clear()
    host.record(**KONG)
    watcher.expect_status("connecting")
    # With the page's timers stopped, only the return itself can bring the scores.
    page.clock.pause_at(page.evaluate("() => Date.now() / 1000 + 10"))
    page.evaluate(SET_HIDDEN, False)
    watcher.expect_totals([30, -10, -10, -10])
    assert page.evaluate("() => window.locks") == 2


def test_a_silent_socket_is_noticed_by_its_missing_heartbeat(new_phone):
    host = TablePage.open(new_phone())
    page = new_phone()
    page.clock.install()
    sockets = with_sockets_that_can_fall_silent(page)
    watcher = host.on(page)
    sockets.clear()
    host.post(**KONG)
    page.clock.fast_forward(16_000)
    watcher.expect_totals([30, -10, -10, -10])
    watcher.expect_status("live")
    assert sockets


def test_a_viewer_polls_where_sockets_are_blocked_and_does_not_claim_to_be_live(new_phone):
    host = TablePage.open(new_phone())
    page = new_phone()
    page.route_web_socket("**/live*", lambda socket: socket.close())
    watcher = TablePage(page, host.token).visit("polling")
    host.record(**KONG)
    watcher.expect_totals([30, -10, -10, -10])


def test_a_phone_that_saw_more_than_a_restored_backup_holds_follows_the_server(new_phone):
    host = TablePage.open(new_phone())
    host.page.evaluate(
        """(key) => {
          const stored = JSON.parse(localStorage[key]);
          stored.value.revision += 5;
          stored.value.players[0].total = 99900;
          localStorage[key] = JSON.stringify(stored);
        }""",
        f"paumajai:view:{host.token}",
    )
    host.visit().expect_totals([0, 0, 0, 0])


def test_a_viewer_is_told_why_they_cannot_score(new_phone):
    watcher = TablePage.open(new_phone()).on(new_phone())
    expect(watcher.page.locator("#watching")).to_have_text("只睇")
    expect(watcher.page.locator("#undo")).to_be_hidden()
    watcher.tap(watcher.seat(0))
    expect(watcher.sheet).to_contain_text("第二個瀏覽器")
    expect(watcher.button("確認")).to_have_count(0)


def test_a_wrong_code_is_refused_and_a_full_width_one_is_read(new_phone):
    host = TablePage.open(new_phone())
    watcher = host.on(new_phone())
    host.menu("交出記分（換機碼）")
    code = host.page.locator("p.code").text_content()
    watcher.menu("我嚟記分（換機／換人揸機）")
    field = watcher.page.get_by_label("六位數換機碼")
    for wrong in ("123", f"{(int(code) + 1) % 1_000_000:06}"):
        field.fill(wrong)
        watcher.tap("確認")
        expect(field).to_have_attribute("aria-invalid", "true")
    field.fill("\u3000".join(chr(ord(digit) + 0xFEE0) for digit in code))
    watcher.tap("確認")
    watcher.record(**KONG)
    host.expect_totals([30, -10, -10, -10])
    expect(host.page.locator("dialog[open]")).to_have_count(0)
    watcher.hand_over_to(host)


def test_a_link_that_only_this_computer_can_open_comes_with_a_warning(new_phone):
    host = TablePage.open(new_phone())
    host.tap(host.page.locator("#whatsapp"))
    expect(host.sheet).to_contain_text("其他手機開唔到")
    expect(host.sheet.get_by_role("img", name="QR 碼")).not_to_have_js_property("naturalWidth", 0)


def test_scoring_sharing_and_handoff_work_over_plain_http(new_phone, server):
    home = f"http://mahjong.test:{server.port}"
    page = new_phone(home)
    page.goto("/")
    assert not page.evaluate("() => isSecureContext")
    token = page.evaluate(
        """async () => {
          const body = JSON.stringify({ name: "*肥仔*🀄" });
          const headers = { "Content-Type": "application/json" };
          const answer = await fetch("/api/tables", { method: "POST", headers, body });
          return (await answer.json()).token;
        }"""
    )
    host = TablePage(page, token).visit()
    address = urlsplit(page.locator("#whatsapp").get_attribute("href"))
    assert address.netloc == "api.whatsapp.com"
    assert parse_qs(address.query)["text"] == [f"＊肥仔＊🀄：撳入嚟即時睇分\n{home}/t/{token}"]
    host.tap(page.locator("#copy-link"))
    expect(page.locator(".toast")).to_have_text("複製咗連結。")
    host.menu("設定")
    page.get_by_label("玩法名稱").clear()
    page.keyboard.press("ControlOrMeta+V")
    expect(page.get_by_label("玩法名稱")).to_have_value(f"{home}/t/{token}")
    host.tap("關閉")

    watcher = host.on(new_phone(home))
    host.record(**KONG)
    host.hand_over_to(watcher)
    watcher.record(**KONG)
    host.expect_totals([60, -20, -20, -20])


def test_a_deleted_table_says_so_on_every_phone(new_phone):
    host = TablePage.open(new_phone())
    watcher = host.on(new_phone())
    assert host.page.request.delete(host.api).status == 204
    for phone in (host, watcher):
        expect(phone.page.get_by_role("heading", name="呢條連結用唔到喇")).to_be_visible()
        expect(phone.seat(0)).to_be_hidden()
        assert host.token not in phone.page.evaluate("() => JSON.stringify(localStorage)")
