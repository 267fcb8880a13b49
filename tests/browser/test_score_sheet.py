"""The night's entries, and mending them."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.night_page import NightPage, expect_figures
from tests.browser.table_page import KEPT_OFFLINE
from tests.servers import wait_for

SELF_DRAW = {"type": "self_draw", "winner": 0, "horses": 2}
KONG = {"type": "kong", "player": 2, "kind": "concealed"}
DISCARD = {"type": "discard_win", "winners": [1], "discarder": 3}
AT = r"\d\d:\d\d"


def two_hands(page) -> NightPage:
    table = NightPage.open(page)
    for event in (SELF_DRAW, KONG, DISCARD):
        table.post(**event)
    table.expect_totals([160, -60, 0, -100])
    return table


def test_a_viewer_follows_entries_and_running_totals_but_cannot_mend_them(new_phone):
    host = two_hands(new_phone())
    watcher = host.on(new_phone())
    watcher.open_scores()
    expect(watcher.lines).to_contain_text(["阿明食糊", "Ken", "嫲嫲自摸"])
    expect_figures(watcher.line("暗槓"), "−20 −20 +60 −20")
    expect_figures(watcher.hand(1), "+180 −60 −60 −60")
    expect_figures(watcher.hand(2), "+160 −60 0 −100")
    host.record(type="kong", player=3, kind="added")
    expect_figures(watcher.hand(3), "+150 −70 −10 −70")
    watcher.open_line("加槓")
    expect(watcher.sheet.get_by_role("button")).to_have_count(1)
    host.undo()
    watcher.expect_sheets(1)
    expect(watcher.lines).to_have_count(3)


def test_a_correction_keeps_the_stakes_and_seats_of_its_time_and_everyone_sees_it(new_phone):
    host = two_hands(new_phone())
    host.post(type="settings", rules={"kong": 5000, "win": 10000, "horse": 10000})
    host.post(type="substitute", seat=1, name="阿珍")
    host.expect_seated("嫲嫲", "阿珍", "Ken", "二家姐")
    watcher = host.on(new_phone())
    watcher.open_scores()
    host.open_scores()
    host.open_line("嫲嫲自摸")
    host.tap("改呢筆")
    expect(host.sheet.get_by_role("heading")).to_contain_text("10/20")
    host.tap("阿明")
    host.tap("1", "獎馬")
    host.expect_preview("−40 +120 −40 −40")
    host.confirm()
    corrected = watcher.line("阿明自摸")
    expect_figures(corrected, "−40 0 −40 −40 +120")
    expect(corrected.locator("mark")).to_have_text(re.compile(f"{AT} 改過，原本係：嫲嫲自摸"))
    expect_figures(watcher.hand(2), "−60 0 +20 −80 +120")


def test_a_struck_entry_stays_in_sight_and_can_be_restored(new_phone):
    host = two_hands(new_phone())
    host.open_scores()
    host.open_line("嫲嫲自摸")
    host.tap("刪走")
    expect(host.sheet).to_contain_text("嫲嫲 −180、阿明 +60、Ken +60、二家姐 +60")
    host.confirm("刪走")
    expect(host.line("嫲嫲自摸").locator("s")).to_be_visible()
    expect_figures(host.hand(1), "−20 0 +60 −40")
    expect(host.hand(2)).to_have_count(0)
    host.open_line("嫲嫲自摸")
    host.tap("還原")
    host.expect_preview("+180 −60 −60 −60")
    host.confirm()
    expect_figures(host.hand(2), "+160 −60 0 −100")
    host.open_line("嫲嫲自摸")
    notes = [re.compile(f"{AT} 刪走"), re.compile(f"{AT} 還原")]
    expect(host.sheet.locator(".hint")).to_have_text(notes)


def test_a_forgotten_hand_goes_in_at_its_old_stakes_and_renumbers_the_rest(new_phone):
    host = two_hands(new_phone())
    host.post(type="settings", rules={"win": 10000})
    host.open_scores()
    expect(host.lines).to_have_count(4)
    host.open_line("暗槓")
    for label in ("喺前面補記一筆", "二家姐"):
        host.tap(label)
    host.expect_preview("−20 −20 −20 +60")
    host.confirm()
    expect(host.line("二家姐自摸").locator("mark")).to_have_text(re.compile(f"{AT} 補記"))
    expect_figures(host.hand(2), "+160 −80 −80 0")
    expect_figures(host.hand(3), "+140 −80 −20 −40")


def test_the_last_hand_can_be_fixed_after_settling_up(new_phone):
    host = two_hands(new_phone())
    host.tap(host.page.locator("#settle"))
    expect(host.sheet.locator(".standings")).to_contain_text("−100")
    host.close_sheet()
    host.open_scores()
    host.open_line("阿明食糊")
    host.tap("改呢筆")
    host.tap("Ken", "邊個出銃")
    host.confirm()
    expect_figures(host.hand(2), "+160 −60 −20 −80")
    host.open_line("Ken出銃")
    host.tap("重開張枱嚟補記")
    for label in ("喺前面補記一筆", "槓", "阿明", "明槓（加槓）"):
        host.tap(label)
    host.confirm()
    host.close_sheet()
    host.tap(host.page.locator("#settle"))
    expect(host.sheet.locator(".standings .figure")).to_have_text(["+150", "−30", "−30", "−90"])


def test_a_correction_does_not_land_on_a_table_that_moved_on_unseen(new_phone):
    host = two_hands(new_phone())
    host.open_scores()
    host.open_line("嫲嫲自摸")
    host.tap("改呢筆")
    host.tap("4", "獎馬")
    host.post(type="draw")
    expect(host.lines).to_have_count(4)
    host.confirm()
    expect(host.page.locator(".toast")).to_contain_text("張枱啱啱有變")
    assert host.stored()["version"] == 4


def test_a_long_night_is_paged_and_a_new_entry_leaves_the_reader_in_place(new_phone):
    host = NightPage.open(new_phone(reduced_motion="reduce"))
    for event in [SELF_DRAW] + [DISCARD] * 69:
        host.post(**event)
    host.expect_totals([180, 1320, -60, -1440])
    host.open_scores()
    expect(host.lines).to_have_count(60)
    host.tap("再早啲嘅紀錄")
    expect_figures(host.hand(1), "+180 −60 −60 −60")
    expect(host.button("再早啲嘅紀錄")).to_have_count(0)
    place = host.hand(12).bounding_box()["y"]
    host.post(type="draw")
    expect(host.lines).to_have_count(71)
    assert abs(host.hand(12).bounding_box()["y"] - place) < 2


@pytest.mark.service_worker
def test_with_no_signal_unsent_entries_are_listed_as_such_until_they_land(new_phone):
    host = two_hands(new_phone())
    wait_for(lambda: host.page.evaluate(KEPT_OFFLINE), "the offline copy")
    host.cut_signal()
    host.record(type="kong", player=3, kind="added")
    host.open_scores()
    expect(host.button("再試")).to_be_visible()
    expect(host.lines.locator("mark")).to_have_text("未送出")
    expect_figures(host.lines, "−10 −10 −10 +30")
    host.restore_signal()
    expect_figures(host.hand(3), "+150 −70 −10 −70")
    expect(host.lines).to_have_count(4)
    expect(host.lines.locator("mark")).to_have_count(0)
    expect(host.button("再試")).to_have_count(0)


def test_another_games_entries_are_mended_on_the_same_sheet(new_phone):
    host = NightPage.open(new_phone(), game="paodekuai", players=["嫲嫲", "阿明", "Ken"])
    host.post(type="bomb", player=0, size=3)
    host.expect_totals([10, -5, -5])
    host.open_scores()
    host.open_line("嫲嫲")
    host.tap("改呢筆")
    host.tap("Ken")
    host.confirm()
    expect_figures(host.hand(1), "−5 −5 +10")


def test_an_online_tables_sheet_is_read_only_even_for_its_host(new_phone):
    host = NightPage.open(new_phone(), game="paodekuai", mode="online", players=["嫲嫲", ""])
    host.post(type="add_bot", level="basic")
    host.page.goto("/")  # Bots move only while someone watches.
    host.post(type="deal")
    host.post(type="abandon")
    host.visit().menu("每局分數")
    host.tap(host.lines.first.get_by_role("button"))
    expect(host.sheet.get_by_role("heading")).to_contain_text("第 1 局")
    expect(host.sheet.get_by_role("button")).to_have_count(1)
