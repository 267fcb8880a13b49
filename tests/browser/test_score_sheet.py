"""The night's hands, and mending their entries."""

import re

from playwright.sync_api import expect

from tests.browser.night_page import NightPage, expect_figures
from tests.servers import Client, wait_for

SELF_DRAW = {"type": "self_draw", "winner": 0, "horses": 2}
KONG = {"type": "kong", "player": 2, "kind": "concealed"}
DISCARD = {"type": "discard_win", "winners": [1], "discarder": 3}
AT = r"\d\d:\d\d"
STORED_UP_TO = """([token, version]) =>
  JSON.parse(localStorage[`paumajai:history:${token}`] ?? "{}").value?.version === version"""


def two_hands(page) -> NightPage:
    table = NightPage.open(page)
    for event in (SELF_DRAW, KONG, DISCARD):
        table.post(**event)
    table.expect_totals([160, -60, 0, -100])
    return table


def test_a_watcher_follows_a_line_a_hand_and_a_correction_at_the_stakes_of_its_time(new_phone):
    host = two_hands(new_phone())
    watcher = host.on(new_phone())
    watcher.open_scores()
    expect_figures(watcher.hands, "−20 0 +60 −40 +180 −60 −60 −60")
    expect(watcher.lines).to_contain_text(["阿明食糊", "暗槓"])
    expect_figures(watcher.line("暗槓"), "−20 −20 +60 −20")
    expect_figures(watcher.sheet.locator(".running"), "+160 −60 0 −100")
    host.post(type="kong", player=3, kind="added")
    watcher.open_line("加槓", hand=3)
    expect(watcher.sheet.get_by_role("button")).to_have_count(1)
    host.post(type="undo")
    watcher.expect_sheets(1)
    watcher.close_sheet()

    host.post(type="settings", rules={"kong": 5000, "win": 10000, "horse": 10000})
    host.post(type="substitute", seat=1, name="阿珍")
    host.expect_seated("嫲嫲", "阿珍", "Ken", "二家姐")
    host.open_scores()
    host.open_line("嫲嫲自摸", hand=1)
    host.tap("改呢筆")
    expect(host.sheet.get_by_role("heading")).to_contain_text("10/20")
    host.tap("阿明")
    host.tap("1", "獎馬")
    host.expect_preview("−40 +120 −40 −40")
    host.confirm()

    expect(watcher.page.locator("#latest")).to_contain_text("第 1 局")
    watcher.tap(watcher.page.locator("#latest"))
    expect(watcher.lines.locator("mark")).to_have_text(re.compile(f"{AT} 改過，原本係：嫲嫲自摸"))
    expect(watcher.button("第 1 局 改過")).to_have_attribute("aria-expanded", "true")
    expect(watcher.button("第 2 局")).to_have_attribute("aria-expanded", "false")
    watcher.expect_sheet_totals("−60 +120 +20 −80 0")


def test_entries_are_struck_restored_and_added_even_after_settling_up(new_phone):
    host = two_hands(new_phone())
    host.post(type="close")
    host.open_scores()
    host.open_line("嫲嫲自摸", hand=1)
    host.tap("刪走")
    expect(host.sheet).to_contain_text("嫲嫲 −180、阿明 +60、Ken +60、二家姐 +60")
    host.confirm("刪走")
    expect(host.line("嫲嫲自摸").locator("s")).to_be_visible()
    expect_figures(host.hands, "−20 0 +60 −40")
    host.open_line("嫲嫲自摸")
    host.tap("還原")
    host.confirm()
    expect(host.hands).to_have_count(2)
    host.open_line("嫲嫲自摸")
    notes = [re.compile(f"{AT} 刪走"), re.compile(f"{AT} 還原")]
    expect(host.sheet.locator(".hint")).to_have_text(notes)

    for label in ("重開張枱嚟補記", "喺前面補記一筆", "二家姐"):
        host.tap(label)
    host.expect_preview("−20 −20 −20 +60")
    host.confirm()
    expect(host.line("二家姐自摸").locator("mark")).to_have_text(re.compile(f"{AT} 補記"))
    expect_figures(host.hand(2), "+180 −60 −60 −60")

    host.open_line("二家姐自摸")
    host.tap("改呢筆")
    host.tap("4", "獎馬")
    version = host.post(type="draw")["version"]
    expect(host.hands).to_have_count(4)
    host.confirm()
    expect(host.page.locator(".toast")).to_contain_text("張枱啱啱有變")
    assert host.stored()["version"] == version


def test_with_no_signal_a_sheet_that_was_never_opened_has_every_hand(new_phone):
    host = two_hands(new_phone())
    host.page.wait_for_function(STORED_UP_TO, arg=[host.token, 3])
    host.page.route("**/api/**", lambda route: route.abort())
    host.page.reload()
    host.record(type="kong", player=3, kind="added")
    host.open_scores()
    expect_figures(host.hands, "−10 −10 −10 +30 −20 0 +60 −40 +180 −60 −60 −60")
    expect(host.lines.locator("mark")).to_have_text("未送出")
    expect(host.button("再試")).to_be_visible()
    host.page.unroute("**/api/**")
    host.page.evaluate("dispatchEvent(new Event('online'))")
    expect(host.line("加槓").locator("small")).to_have_text(re.compile(AT))
    expect(host.lines.locator("mark")).to_have_count(0)
    expect(host.button("再試")).to_have_count(0)


def test_a_long_night_is_paged_and_a_new_entry_leaves_the_reader_in_place(new_phone, server):
    client = Client(server.url)
    token = client.record(client.open_table(), **KONG)["token"]
    export = client.get(f"/api/tables/{token}/export.json").json
    [kong] = export["events"]
    events = [KONG, KONG, DISCARD] * 101 + [KONG]
    rows = [kong | {"seq": seq, "id": f"{seq}", "event": e} for seq, e in enumerate(events, 1)]
    page = new_phone(reduced_motion="reduce")
    imported = page.request.post("/api/import", data=export | {"version": 304, "events": rows})
    host = NightPage(page, imported.json()["token"]).visit()
    host.open_scores()
    expect(host.hands).to_have_count(100)
    host.tap("再早啲嘅紀錄")
    expect_figures(host.hand(1), "−40 −20 +120 −60")
    expect(host.button("再早啲嘅紀錄")).to_have_count(0)

    def place():
        # A row has no box if the sheet is redrawn between finding and measuring it.
        return wait_for(host.hand(5).bounding_box, "the row")["y"]

    before = place()
    host.post(type="draw")
    expect(host.lines).to_have_count(2)
    assert abs(place() - before) < 2


def test_other_games_and_adjustments_are_mended_on_the_same_sheet(new_phone):
    page = new_phone()
    host = NightPage.open(page, game="paodekuai", players=["嫲嫲", "阿明", "Ken"])
    host.post(type="bomb", player=0, size=3)
    host.post(type="adjustment", label="輸賭", payers=[1], payees=[0], amount=100)
    host.expect_totals([11, -6, -5])
    host.open_scores()
    host.open_line("炸")
    host.tap("改呢筆")
    host.tap("Ken")
    host.confirm()
    host.open_line("輸賭")
    host.tap("改呢筆")
    host.sheet.locator("[inputmode=decimal]").fill("3")
    host.confirm()
    expect_figures(host.hand(1), "−2 −8 +10")

    host = NightPage.open(page, game="hongkong")
    host.post(type="self_draw", winner=0, faan=3)
    host.open_scores()
    host.open_line("嫲嫲")
    host.tap("改呢筆")
    host.tap("Ken")
    host.confirm()
    expect(host.hand(1).locator(".gain")).to_have_count(1)
    assert [player["total"] > 0 for player in host.stored()["players"]] == [0, 0, 1, 0]


def test_an_online_tables_sheet_is_read_only_even_for_its_host(new_phone):
    host = NightPage.open(new_phone(), game="paodekuai", mode="online", players=["嫲嫲", ""])
    host.post(type="add_bot", level="basic")
    host.page.goto("/help")  # Bots move only while someone watches.
    host.post(type="deal")
    host.post(type="abandon")
    host.visit().menu("每局分數")
    host.tap(host.lines.first.get_by_role("button"))
    expect(host.sheet.get_by_role("heading")).to_contain_text("第 1 局")
    expect(host.sheet.get_by_role("button")).to_have_count(1)
