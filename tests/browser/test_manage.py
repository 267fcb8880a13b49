"""Copies, downloads, a new link and deleting."""

import csv
import json
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser.night_page import MANAGE, NightPage

SELF_DRAW = {"type": "self_draw", "winner": 0, "horses": 2}
AWKWARD = ["🀄阿婆👵🏻", "𨋢仔", "<b>x", "=1+1"]


def test_a_viewer_with_no_code_carries_on_at_a_copy_and_the_original_is_untouched(new_phone):
    host = NightPage.open(new_phone())
    host.post(**SELF_DRAW)
    watcher = host.on(new_phone())
    watcher.menu("我嚟記分（換機／換人揸機）")
    watcher.tap("主家部機冇電")
    watcher.tap("開過張枱繼續打")
    copy = watcher.moved()
    copy.expect_totals([180, -60, -60, -60])
    copy.undo()
    copy.expect_totals([0, 0, 0, 0])
    assert (host.stored()["version"], host.stored()["role"]) == (1, "host")


def test_playing_again_keeps_the_people_and_stakes_and_starts_from_zero(new_phone):
    host = NightPage.open(new_phone(), rules={"win": 500})
    host.post(**SELF_DRAW)
    host.post(type="substitute", seat=1, name="阿珍")
    host.choose("再開一枱")
    again = host.moved()
    again.expect_seated("嫲嫲", "阿珍", "Ken", "二家姐")
    again.record(type="discard_win", winners=[0], discarder=2)
    again.expect_totals([5, 0, -5, 0])


def test_downloads_work_with_awkward_names(new_phone):
    host = NightPage.open(new_phone(), name="*肥仔*/𨋢🀄", players=AWKWARD)
    host.post(**SELF_DRAW)
    watcher = host.on(new_phone(language="yue"))
    watcher.menu(MANAGE)
    files = []
    for label in ("下載 CSV", "下載 JSON"):
        with watcher.page.expect_download() as download:
            watcher.tap(watcher.sheet.get_by_role("button", name=label))
        files.append(download.value)
    assert [file.suggested_filename for file in files] == ["_肥仔__𨋢🀄.csv", "_肥仔__𨋢🀄.json"]
    names, entry = csv.reader(files[0].path().read_text("utf-8-sig").splitlines())
    assert names[3:] == [*AWKWARD[:3], "'=1+1"]
    assert entry[3:] == ["180", "-60", "-60", "-60"]
    export = json.loads(files[1].path().read_bytes())
    players = watcher.page.request.post("/api/import", data=export).json()["players"]
    assert [player["name"] for player in players] == AWKWARD
    assert players[0]["total"] == 18000
    watcher.expect_status("live")
    expect(watcher.button("刪除呢張枱")).to_have_count(0)


def test_a_replaced_link_shuts_out_its_viewers_and_the_host_scores_on(new_phone):
    host = NightPage.open(new_phone())
    watcher = host.on(new_phone())
    host.menu(MANAGE)
    host.tap("換過條連結")
    host.confirm("換過條連結", leaving=0)
    expect(watcher.page.locator("#gone")).to_be_visible()
    moved = host.moved()
    moved.record(**SELF_DRAW)
    moved.on(watcher.page).expect_totals([180, -60, -60, -60])
    assert host.page.request.get(host.api).status == 404


def test_deleting_asks_first_then_removes_the_link_the_log_and_the_result(new_phone):
    host = NightPage.open(new_phone(), name="星期五枱")
    host.post(**SELF_DRAW)
    result = urlsplit(host.page.request.post(f"{host.api}/result").json()["url"]).path
    paths = [f"/t/{host.token}", f"{host.api}/history", result]
    host.menu(MANAGE)
    host.tap("刪除呢張枱")
    host.confirm("取消")
    assert [host.page.request.get(path).status for path in paths] == [200, 200, 200]
    host.tap("刪除呢張枱")
    host.expect_sheets(2)
    host.tap("刪除呢張枱")
    expect(host.page.get_by_role("button", name="即刻開枱")).to_be_visible()
    expect(host.page.get_by_text("星期五枱")).to_have_count(0)
    assert [host.page.request.get(path).status for path in paths] == [404, 404, 404]
