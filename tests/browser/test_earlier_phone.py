"""Phones last used with each earlier release.

data/phone-RELEASE.zip holds what that release wrote: its database, and the host's cookie, script
storage and offline copies. Each phone has a preset, and a table with two entries landed (a
self-draw with two horses, then a kong) and two unsent (an undo, then a win on a discard).
"""

import json
import zipfile
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.start_page import open_form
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


@contextmanager
def phone_of(release, new_phone, folder):
    zipfile.ZipFile(Path(__file__).parent / "data" / f"phone-{release}.zip").extractall(folder)
    stored = json.loads((folder / "phone.json").read_bytes())
    with Server(folder) as server:
        page = new_phone(server.url)
        for name, value in stored["cookies"].items():
            page.context.add_cookies([{"name": name, "value": value, "url": server.url}])
        page.goto("/offline")
        page.evaluate(RESTORE, stored)
        yield server, page, stored


@pytest.mark.service_worker
@pytest.mark.parametrize("release", ["0.1.0", "0.2.0", "0.3.0"])
def test_its_offline_copy_unsent_entries_tables_and_presets_all_work(release, new_phone, tmp_path):
    with phone_of(release, new_phone, tmp_path) as (server, page, stored):
        host = TablePage(page, stored["token"])

        server.kill()
        page.goto(f"/t/{host.token}")
        [copy] = (each for each in stored["kept"] if each["path"] == f"/t/{host.token}")
        script = page.locator("script[type=module][src]").first.get_attribute("src")
        assert script in copy["body"]  # It is the earlier release's own page.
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


@pytest.mark.service_worker
@pytest.mark.parametrize("release", ["0.2.0", "0.3.0"])
def test_an_unsent_undo_of_a_correction_moves_the_deal(release, new_phone, tmp_path):
    """阿明 won, which was corrected to 嫲嫲. Unsent: an undo of that, then a win for Ken."""
    with phone_of(release, new_phone, tmp_path) as (_, page, stored):
        page.route("**/events*", lambda route: route.abort())
        host = HongkongPage(page, stored["hongkong"]).visit()
        host.expect_unsent(2)
        host.expect_totals([-4, 12, 12, -20])
        host.expect_deal("東圈西局", "第 3 局", "西北東南")
        expect(host.seat(2).locator(".badge")).to_have_text(["上局贏", "莊"])

        page.unroute_all()
        host.expect_unsent(0)
        view = host.stored()
        assert [each["total"] for each in view["players"]] == [-400, 1200, 1200, -2000]
        assert view["dealer"] == 2

        open_form(page, "hongkong").get_by_role("button", name="大注", exact=True).tap()
        page.get_by_role("button", name="開始", exact=True).tap()
        expect(page.locator("#stakes")).to_contain_text("一二蚊")
        rules = page.request.get(page.url.replace("/t/", "/api/tables/")).json()["rules"]
        assert (rules["base"], rules["rise"]) == (200, "full")
