"""Run `python -m tests.browser.data.make_phone` at each release, and commit the file it makes."""

import json
import sqlite3
import zipfile
from contextlib import closing
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, sync_playwright

from tests.browser.chromium import launch_chromium
from tests.browser.start_page import open_form
from tests.browser.table_page import KEPT_OFFLINE, TablePage
from tests.games.hongkong.page import HongkongPage
from tests.servers import Server, wait_for

EVERYTHING = """async () => {
  const kept = [];
  for (const cache of await caches.keys()) {
    const files = await caches.open(cache);
    for (const request of await files.keys()) {
      const file = await files.match(request, { ignoreVary: true });
      const headers = Object.fromEntries(file.headers);
      const { pathname, search } = new URL(request.url);
      kept.push({ cache, path: pathname + search, headers, body: await file.text() });
    }
  }
  return { storage: { ...localStorage }, kept };
}"""


def save_preset(page: Page, game: str, name: str, choices: list[str]) -> None:
    open_form(page, game)
    for label in [*choices, "存做我嘅玩法"]:
        page.get_by_role("button", name=label).last.tap()
    page.get_by_label("玩法名稱").fill(name)
    page.get_by_role("button", name="存做我嘅玩法").last.tap()
    page.get_by_role("button", name=name, exact=True).wait_for()


def use(page: Page) -> dict[str, str]:
    save_preset(page, "hongkong", "大注", ["一二蚊", "辣辣上"])
    save_preset(page, "paumajai", "細注", ["1/2"])
    hongkong = HongkongPage.open(page, game="hongkong", name="星期六枱")
    hongkong.win(1, faan=3)
    wait_for(lambda: hongkong.stored()["version"] == 1, "the win")
    hongkong.post(type="amend", target=1, event={"type": "self_draw", "winner": 0, "faan": 4})
    hongkong.expect_totals([24, -8, -8, -8])
    page.route("**/events*", lambda route: route.abort())
    hongkong.undo()
    hongkong.win(2, faan=4, discarder=3)
    hongkong.expect_unsent(2)

    table = TablePage.open(page, name="星期五枱")
    table.post(type="self_draw", winner=0, horses=2)
    table.post(type="kong", player=1, kind="added")
    table.expect_totals([170, -30, -70, -70])
    wait_for(lambda: page.evaluate(KEPT_OFFLINE), "the offline copy")
    table.undo()
    table.record(type="discard_win", winners=[1], discarder=2)
    table.expect_unsent(2)
    return {"token": table.token, "hongkong": hongkong.token}


PHONE = Path(__file__).with_name(f"phone-{version('paumajai')}.zip")

with TemporaryDirectory() as folder, sync_playwright() as playwright:
    with Server(Path(folder)) as server:
        page = launch_chromium(playwright).new_page(base_url=server.url, has_touch=True)
        phone = use(page) | page.evaluate(EVERYTHING)
        phone["cookies"] = {each["name"]: each["value"] for each in page.context.cookies()}
    with (
        closing(sqlite3.connect(Path(folder) / "paumajai.sqlite3")) as database,
        zipfile.ZipFile(PHONE, "x") as file,
    ):
        database.execute("VACUUM INTO ?", [f"{folder}/whole"])
        file.write(f"{folder}/whole", "paumajai.sqlite3", zipfile.ZIP_DEFLATED)
        file.writestr("phone.json", json.dumps(phone), zipfile.ZIP_DEFLATED)
