"""Offline copies. The server really stops, since emulated outages can miss a worker's requests."""

import shutil
import socket
import threading
from collections.abc import Callable
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import chain
from pathlib import Path

import pytest
from playwright.sync_api import Page, expect

from paumajai.config import RESOURCE_ROOT
from paumajai.web.assets.page_files import page_files
from tests.browser.table_page import TablePage
from tests.servers import COMMAND, wait_for

STORED = """async () => {
  const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
  const keys = await Promise.all(stores.map((store) => store.keys()));
  return keys.flat().map((key) => new URL(key.url).pathname);
}"""

HOLD_ENTRIES = """const send = fetch;
fetch = (url, options) =>
  `${url}`.includes("/events") && !window.letGo ? Promise.reject(Error()) : send(url, options);"""

pytestmark = pytest.mark.service_worker


def stored(page: Page) -> set[str]:
    return set(page.evaluate(STORED))


def visit_new_table(page: Page, name: str = "") -> str:
    path = f"/t/{page.request.post('/api/tables', data={'name': name}).json()['token']}"
    page.goto(path)
    wait_for(lambda: {path, "/", "/offline"} <= stored(page), "the offline copy")
    return path


def served_as(page: Page, file: str) -> str:
    """The address of a static file, in the version that this page runs."""
    script = page.locator("script[type=module]").get_attribute("src")
    return f"{script.partition('/games/')[0]}/{file}"


def api(path: str) -> str:
    return path.replace("/t/", "/api/tables/")


class Portal(BaseHTTPRequestHandler):
    """What a Wi-Fi login or a proxy with a missing site answers."""

    def do_GET(self) -> None:
        self.send_error(404)

    def log_message(self, *_: object) -> None:
        pass


def test_tables_open_from_their_copies_whatever_is_wrong_with_the_network(new_phone, own_server):
    page = new_phone()
    paths = {name: visit_new_table(page, name) for name in ("一號枱", "地庫")}
    path = paths["地庫"]
    unvisited = page.request.post("/api/tables", data={}).json()["token"]
    page.goto(api(path))
    others = {kept for kept in stored(page) if not kept.startswith("/static/")}
    assert others == {*paths.values(), "/", "/offline"}
    assert not [kept for kept in stored(page) if "/games/hongkong/main" in kept]
    own_server.kill()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")

    with ThreadingHTTPServer(("127.0.0.1", own_server.port), Portal) as portal:
        threading.Thread(target=portal.serve_forever, args=[0.01], daemon=True).start()
        with page.expect_response(f"**{api(paths['一號枱'])}?*"):
            page.goto(paths["一號枱"])
        expect(page.locator("body.complete:not(.gone) h1")).to_have_text("一號枱")
        portal.shutdown()
    assert paths["一號枱"] in stored(page)
    with socket.create_server(("127.0.0.1", own_server.port), backlog=64):  # It never answers.
        page.goto(path)
        expect(page.locator("h1")).to_have_text("地庫")

    page.goto(f"/language/en?next={path}")
    page.wait_for_selector("body.complete")
    modules = [served_as(page, each) for each in chain(*page_files("games/paumajai/main.js"))]
    page.evaluate("(all) => Promise.all(all.map(async (one) => { await import(one) }))", modules)
    page.locator(".seat").first.tap()
    page.get_by_role("button", name="確認").tap()
    expect(page.locator(".seat .total")).to_have_text(["+60", "−20", "−20", "−20"])
    page.goto(f"/t/{unvisited}")
    expect(page.locator("h1")).to_have_text("冇訊號")
    own_server.start()
    page.get_by_role("link", name="再試一次").tap()
    expect(page.locator(".seat")).to_have_count(4)


def test_a_link_that_the_app_no_longer_knows_is_forgotten(new_phone) -> None:
    page = new_phone()
    deleted, replaced = visit_new_table(page), visit_new_table(page)
    assert page.request.post(f"{api(replaced)}/rotate", data={}).ok
    page.wait_for_url(lambda url: replaced not in url)
    page.wait_for_selector("body.complete")
    wait_for(lambda: replaced not in stored(page), "the copy to go")
    assert page.request.delete(api(deleted)).ok
    assert page.goto(deleted).status == 404
    assert deleted not in stored(page)


def next_release(folder: Path) -> dict[str, str]:
    """The environment of a server whose table script and service worker have changed."""
    for part in ("paumajai", "templates", "static", "migrations"):
        shutil.copytree(RESOURCE_ROOT / part, folder / part)
    for script, line in {
        "games/paumajai/main.js": 'document.body.dataset.release = "next";',
        "js/service-worker.js": "onmessage = ({ source }) => source.postMessage({});",
    }.items():
        with (folder / "static" / script).open("a") as file:
            file.write(line)
    return {"PYTHONPATH": str(folder)}


def worker_stopper(page: Page) -> Callable[[], object]:
    """Stops today's worker, as a browser does when it is idle and no debugger is attached."""
    versions = []
    devtools = page.context.new_cdp_session(page)
    devtools.on(
        "ServiceWorker.workerVersionUpdated", lambda told: versions.extend(told["versions"])
    )
    devtools.send("ServiceWorker.enable")
    wait_for(lambda: stored(page) and versions, "the worker's id")
    return lambda: devtools.send(
        "ServiceWorker.stopWorker", {"versionId": versions[0]["versionId"]}
    )


def wait_for_next_worker(page: Page, stop_old_worker: Callable[[], object]) -> None:
    # Not by polling it: a browser puts off updating a worker that is kept busy.
    page.evaluate("""() => {
      const workers = navigator.serviceWorker;
      workers.onmessage = () => { document.body.dataset.worker = "next" };
      workers.oncontrollerchange = () => workers.controller.postMessage({});
      workers.oncontrollerchange();
    }""")

    def has_taken_over() -> bool:
        # A request in mid-handover restarts the old worker, and the next waits until that is idle.
        if page.evaluate("async () => Boolean((await navigator.serviceWorker.ready).waiting)"):
            stop_old_worker()
        return page.locator("body").get_attribute("data-worker") == "next"

    wait_for(has_taken_over, "the next worker to take over the open page")


KEPT_FROM_NEXT_RELEASE = """async () => {
  const copy = await caches.match(location.pathname, { ignoreVary: true });
  const script = document.querySelector("script[src]").getAttribute("src");
  return Boolean(copy && (await copy.text()).includes(script));
}"""


def test_an_upgrade_arrives_at_once_and_older_copies_stay_whole(new_phone, own_server, tmp_path):
    page = new_phone()
    revisited, left_alone = visit_new_table(page), visit_new_table(page)
    old_script = served_as(page, "games/paumajai/main.js")
    assert old_script in stored(page)
    stop_old_worker = worker_stopper(page)
    own_server.env |= next_release(tmp_path / "release")
    own_server.command = COMMAND  # A process of its own, which reads the new files.
    own_server.restart()

    page.goto(revisited)
    expect(page.locator("body")).to_have_attribute("data-release", "next")
    wait_for_next_worker(page, stop_old_worker)
    own_server.kill()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.goto(left_alone)
    page.locator(".seat").first.tap()
    expect(page.get_by_role("button", name="確認")).to_be_visible()
    assert page.locator("body").get_attribute("data-release") is None

    own_server.start()
    # A page that is left at once may not have asked to be kept, so each stays until it is.
    for path in (revisited, left_alone):
        page.goto(path)
        wait_for(lambda: page.evaluate(KEPT_FROM_NEXT_RELEASE), "the new copy")
    wait_for(lambda: old_script not in stored(page), "the old files to go")


def test_an_open_page_reloads_after_an_upgrade_once_its_sheet_is_closed(
    new_phone, own_server, tmp_path
):
    page = new_phone()
    page.add_init_script(HOLD_ENTRIES)
    host = TablePage.open(page)
    own_server.kill()
    host.record(type="kong", player=0, kind="added")
    host.pick({"type": "self_draw", "winner": 1, "horses": 0})
    own_server.env |= next_release(tmp_path / "release")
    own_server.command = COMMAND
    own_server.start()
    host.expect_status("live")
    host.tap("確認")
    expect(page.locator("body")).to_have_attribute("data-release", "next")
    host.ready().expect_unsent(2)
    page.evaluate("() => { window.letGo = true }")
    host.expect_unsent(0)
    assert [player["total"] for player in host.stored()["players"]] == [1000, 5000, -3000, -3000]
