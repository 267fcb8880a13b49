"""Phones last used with earlier releases.

Each file in data/ holds what its release wrote: the database, and the host's cookie and script
storage. That of 0.1.0 has offline copies too, a preset, and a table with two entries landed (a
self-draw with two horses, then a kong) and two unsent (an undo, then a win on a discard). That of
0.2.0 has a 港式 table with two wins landed, and an undo and two more wins unsent.
"""

import json
import zipfile
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.table_page import TablePage
from tests.games.hongkong.page import HongkongPage
from tests.servers import Server

RESTORE = """async ({ storage, kept }) => {
  Object.assign(localStorage, storage);
  for (const { cache, path, headers, body } of kept) {
    await (await caches.open(cache)).put(path, new Response(body, { headers }));
  }
  await navigator.serviceWorker.register("/service-worker.js");
  await navigator.serviceWorker.ready;
}"""


def unpacked(release, folder):
    zipfile.ZipFile(Path(__file__).parent / "data" / f"phone-{release}.zip").extractall(folder)
    return json.loads((folder / "phone.json").read_bytes())


def visit_as(stored, page, server):
    for name, value in stored["cookies"].items():
        page.context.add_cookies([{"name": name, "value": value, "url": server.url}])
    page.goto("/offline")


def test_unsent_entries_that_were_priced_without_a_step_move_the_deal_and_land(new_phone, tmp_path):
    stored = unpacked("0.2.0", tmp_path)
    with Server(tmp_path) as server:
        page = new_phone(server.url)
        visit_as(stored, page, server)
        page.evaluate("(storage) => Object.assign(localStorage, storage)", stored["storage"])
        page.route("**/events*", lambda route: route.abort())
        host = HongkongPage(page, stored["token"]).visit()
        host.expect_unsent(3)
        host.expect_deal("東圈西局", "第 4 局", "西北東南")
        expect(host.seat(3).locator(".badge")).to_have_text(["上局贏"])
        host.expect_totals([-20, 44, -20, -4])

        page.unroute_all()
        host.expect_unsent(0)
        view = host.stored()
        assert [each["total"] for each in view["players"]] == [-2000, 4400, -2000, -400]
        assert view["dealer"] == 2


@pytest.mark.service_worker
def test_its_offline_copy_unsent_entries_tables_and_presets_all_work(new_phone, tmp_path):
    stored = unpacked("0.1.0", tmp_path)
    with Server(tmp_path) as server:
        page = new_phone(server.url)
        visit_as(stored, page, server)
        page.evaluate(RESTORE, stored)
        host = TablePage(page, stored["token"])

        server.kill()
        page.goto(f"/t/{host.token}")
        expect(page.locator("#sheet-styles")).to_have_count(0)  # The earlier release's own page.
        host.expect_totals([180, -40, -80, -60])
        host.record(type="draw")
        host.expect_unsent(3)
        page.goto("about:blank")

        server.start()
        page.route("**/events*", lambda route: route.abort())
        host.visit().expect_unsent(3)
        host.expect_totals([180, -40, -80, -60])
        host.undo()
        host.record(type="kong", player=3, kind="added")
        page.goto("about:blank")

        page.unroute_all()
        page.goto("/")
        expect(page.get_by_role("link", name="星期五枱")).to_contain_text("已經送出")
        assert [each["total"] for each in host.stored()["players"]] == [17000, -5000, -9000, -3000]
        page.get_by_role("button", name="即刻開枱").tap()
        page.get_by_role("button", name="細注", exact=True).tap()
        page.get_by_role("button", name="開始", exact=True).tap()
        expect(page.locator("#stakes")).to_have_text("1/2")
