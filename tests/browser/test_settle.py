import re

import pytest
from playwright.sync_api import expect

from tests.browser.settling import STANDINGS, STICKING_OUT, TRANSFERS, Night, figures, tap
from tests.share.reports import longest_names

NOTE = "chan_tai_man@example.com"
CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}


@pytest.fixture
def night(new_phone):
    return Night(new_phone())


def test_the_host_closes_the_table_once_and_can_reopen_it(night):
    played = night.get()["version"]
    screen = night.settle(night.host)
    expect(screen).to_contain_text("星期五枱 · 4 局")
    expect(screen).to_contain_text("嫲嫲贏最多")
    expect(screen).to_contain_text("找數計 · 過數 2 次就搞掂")
    expect(screen.locator(".standings li").first).to_contain_text("自摸王")
    assert figures(screen, ".standings li") == STANDINGS
    assert figures(screen, ".transfer") == TRANSFERS

    screen = night.settle(night.host)
    assert (night.get()["closed"], night.get()["version"]) == (True, played + 1)
    tap(screen, "重開繼續打")
    expect(screen).to_be_hidden()
    assert not night.get()["closed"]


def test_a_viewer_closes_nothing_and_follows_the_host_live(night, new_phone):
    watched = night.settle(new_phone())
    expect(watched).to_contain_text("未收皮")
    assert not night.get()["closed"]
    night.record(type="discard_win", winners=[2], discarder=0)
    expect(watched.locator(".standings .figure")).to_have_text(["+220", "+20", "−100", "−140"])

    night.settle(night.host).get_by_role("checkbox").first.click()
    expect(watched.locator(".transfer").first).to_contain_text("✓ 找咗")
    expect(watched).not_to_contain_text("未收皮")
    expect(watched.get_by_role("checkbox")).to_have_count(0)
    expect(watched.get_by_role("button", name=re.compile("重開|FPS"))).to_have_count(0)


def test_ticks_are_payments_that_move_no_row_and_can_be_taken_back(night):
    screen = night.settle(night.host)
    second = screen.get_by_role("checkbox", name="二家姐")
    second.press("Space")
    expect(screen).to_contain_text("過數 1 次就搞掂")
    assert figures(screen, ".transfer") == TRANSFERS
    expect(second).to_be_checked()
    expect(second).to_be_focused()
    assert night.get("/settlement")["transfers"] == [{"from": 1, "to": 0, "amount": 14000}]
    second.press("Space")
    expect(screen).to_contain_text("過數 2 次就搞掂")
    assert night.get("/settlement")["payments"] == []


def test_quick_and_repeated_ticks_each_count_once(night):
    screen = night.settle(night.host)
    screen.get_by_role("checkbox").evaluate_all(
        "(ticks) => [...ticks, ...ticks, ...ticks].forEach((tick) => tick.click())"
    )
    expect(screen).to_contain_text("全部找清")
    assert sorted(each["amount"] for each in night.get("/settlement")["payments"]) == [10000, 14000]


def test_a_tick_that_does_not_arrive_is_taken_off_again(night):
    screen = night.settle(night.host)
    night.host.route("**/events*", lambda route: route.abort())
    screen.get_by_role("checkbox").first.click()
    expect(night.host.locator(".toast")).to_contain_text("訊號")
    expect(screen.get_by_role("checkbox").first).not_to_be_checked()


def test_closing_needs_a_signal_and_says_so(night):
    night.host.goto(f"/t/{night.token}")
    night.host.route("**/events*", lambda route: route.abort())
    night.host.locator("#settle").click()
    screen = night.host.locator("dialog.settle")
    expect(screen.get_by_role("alert")).to_contain_text("訊號")
    assert not night.get()["closed"]
    night.host.unroute("**/events*")
    tap(screen, "再試")
    expect(screen).to_contain_text("嫲嫲贏最多")
    assert night.get()["closed"]


def test_transfers_that_may_be_old_are_not_seen_without_the_warning(night):
    night.host.set_viewport_size({"width": 320, "height": 568})
    night.host.goto(f"/t/{night.token}")
    night.host.locator("#settle").click()
    screen = night.host.locator("dialog.settle")
    last = screen.get_by_role("checkbox").last
    last.wait_for()
    night.host.route("**/api/**", lambda route: route.abort())
    last.click()
    expect(screen.get_by_role("alert")).to_contain_text("訊號")
    screen.evaluate("(sheet) => { sheet.scrollTop = sheet.scrollHeight }")
    expect(screen.get_by_role("alert")).to_be_in_viewport(ratio=1)


def test_a_host_whose_close_is_refused_is_told_and_still_sees_the_figures(night):
    def move_the_table_on(route):
        night.record(type="draw")
        route.continue_()

    night.host.route("**/events*", move_the_table_on)
    screen = night.settle(night.host)
    expect(night.host.locator(".toast")).not_to_be_empty()
    expect(screen).to_contain_text("5 局")
    expect(screen).to_contain_text("未收皮")


def test_the_screen_neither_ends_nor_reopens_an_online_match(night):
    online = Night(night.host, [], game="paodekuai", mode="online", players=["甲", "乙"])
    night.host.goto(f"/t/{night.token}")
    open_on_this_page = """async (view) => {
      const entry = document.querySelector("script[type=module]").src;
      const { Table } = await import(new URL("../../sync/table.js", entry));
      (await import(new URL("../../settle/main.js", entry))).openSettle(new Table(view, {}));
    }"""
    screen = night.host.locator("dialog.settle")
    night.host.evaluate(open_on_this_page, online.get())
    expect(screen).to_contain_text("冇人要找數")
    assert not online.get()["closed"]
    tap(screen, "關閉")
    online.record(type="close")
    night.host.evaluate(open_on_this_page, online.get())
    expect(screen.get_by_role("button", name="再開一枱")).to_be_visible()
    expect(screen.get_by_role("button", name="重開")).to_have_count(0)


def test_a_circle_that_settled_part_of_the_night_is_named_and_can_be_detached(night):
    api = night.host.request
    circle = api.post("/api/circles", data={"name": "老友記"}).json()

    def change(**event):
        event |= {"id": event["type"], "base": circle["version"]}
        reply = api.post(f"/api/circles/{circle['token']}/events", data=event)
        assert reply.status == 201, reply.text()
        circle.update(reply.json())

    change(type="add_night", table=night.token)
    ids = {person["name"]: person["id"] for person in circle["people"]}
    change(type="payment", amount=14000, **{"from": ids["阿明"], "to": ids["嫲嫲"]})
    screen = night.settle(night.host)
    expect(screen).to_contain_text("已經喺雀友會「老友記」找咗")
    assert figures(screen, ".transfer") == TRANSFERS[1:]
    tap(screen, "脫鈎")
    expect(night.host.locator("dialog")).to_have_count(2)
    tap(night.host.locator("dialog").last, "脫鈎")
    expect(screen).not_to_contain_text("老友記")
    assert figures(screen, ".transfer") == TRANSFERS


def test_the_host_writes_a_note_and_anyone_copies_it(night, new_phone):
    host, viewer = night.host, new_phone(**CLIPBOARD)
    watched = night.settle(viewer)
    tap(night.settle(host), "加 FPS／PayMe")
    note = host.get_by_role("textbox")
    note.fill("x" * 61)
    note.press("Enter")
    expect(host.locator("dialog .error")).to_contain_text("60")
    expect(note).to_have_value("x" * 61)
    note.fill(NOTE)
    note.press("Enter")
    expect(note).to_be_hidden()

    tap(watched.get_by_role("group", name="過數畀嫲嫲"), "複製")
    expect(viewer.locator(".toast")).to_contain_text("複製")
    assert viewer.evaluate("() => navigator.clipboard.readText()") == NOTE


def test_playing_again_opens_a_new_table_with_the_same_people(night):
    tap(night.settle(night.host), "再開一枱")
    night.host.wait_for_url(lambda url: night.token not in url)
    view = night.host.request.get(night.host.url.replace("/t/", "/api/tables/")).json()
    assert view["role"] == "host"
    assert {(each["name"], each["total"]) for each in view["players"]} == {
        (name, 0) for name, _ in STANDINGS
    }


def test_more_taps_while_the_next_table_is_on_its_way_open_no_second_one(new_phone):
    night = Night(new_phone())
    again = night.settle(night.host).get_by_role("button", name="再開一枱")
    opened = []
    night.host.on("request", lambda sent: sent.url.count("/rematch") and opened.append(sent.url))
    again.evaluate("(again) => void setInterval(() => again.click(), 25)")
    night.host.wait_for_url(lambda url: night.token not in url)
    assert len(opened) == 1


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_the_screen_and_its_sheets_are_accessible(new_phone, assert_accessible, theme):
    night = Night(new_phone(color_scheme=theme))
    night.record(type="note", player=0, note=NOTE)
    night.record(type="payment", **{"from": 1, "to": 0, "amount": 14000})
    screen = night.settle(night.host)
    assert_accessible(night.host)
    for opener in ("改", "戰績圖", "唯讀賽果頁"):
        tap(screen, opener)
        expect(night.host.locator("dialog")).to_have_count(2)
        assert_accessible(night.host)
        tap(night.host.locator("dialog").last, "關閉")


@pytest.mark.parametrize("language", ["yue", "en"])
def test_long_names_and_seven_digit_scores_fit_the_narrowest_phone(new_phone, language):
    host = new_phone(width=320, height=568, language=language)
    names = [*longest_names(3), "W" * 20]
    night = Night(host, name="枱" * 40, players=names, rules={"win": 99_999_999})
    night.record(type="note", player=0, note="x" * 60)
    screen = night.settle(host)
    expect(screen.locator(".standings .figure").first).to_have_text("+7,000,099.93")
    assert screen.evaluate(STICKING_OUT) == []
    host.goto(host.request.post(f"{night.api}/result").json()["url"])
    assert host.locator("body").evaluate(STICKING_OUT) == []
