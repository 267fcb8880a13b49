"""The start page: this phone's tables, their unsent entries, pasted links and imports."""

import json
import re

from playwright.sync_api import Page, expect

from tests.browser.table_page import TablePage
from tests.servers import Client

SELF_DRAW = {"type": "self_draw", "winner": 0, "horses": 2}


def tap(page: Page, name: str) -> None:
    page.get_by_role("button", name=name, exact=True).tap()


def row(page: Page, name: str):
    return page.locator(".kept a").filter(has_text=name)


def test_a_table_in_play_comes_first_and_every_row_catches_up(new_phone, server, assert_accessible):
    host = Client(server.url)
    tonight, ended, deleted = (host.open_table(name=name) for name in ("<b>今晚", "收咗", "刪咗"))
    online = host.open_table(game="paodekuai", mode="online", name="網上", players=["嫲嫲", ""])
    page = new_phone(width=320, height=568)
    page.request.post(f"/api/tables/{online['token']}/seats", data={"name": "阿明"})
    # As commit 1dd0dbb stores them, last seen on 1 January 2020.
    listed = [
        {key: view[key] for key in ("token", "game", "name", "closed", "hand")}
        | {"players": ["東家"], "role": "viewer", "seen": 1_577_880_000_000}
        for view in (ended, deleted, online)
    ]
    stored = json.dumps(json.dumps({"format": 1, "value": listed}))
    page.add_init_script(f'localStorage["paumajai:tables"] ??= {stored}')
    TablePage(page, tonight["token"]).visit()
    host.record(tonight, **SELF_DRAW)
    host.record(ended, type="close")
    host.request("DELETE", f"/api/tables/{deleted['token']}")

    page.goto("/")
    _, month, day = map(int, tonight["date"].split("-"))
    in_play = page.locator("#in-play a")
    expect(in_play).to_have_text(re.compile(f"<b>今晚.*只睇.*跑馬仔 · {month}月{day}日 · 第 2 局"))
    expect(in_play).to_be_in_viewport(ratio=1)
    expect(page.locator("#open")).to_be_in_viewport(ratio=1)
    expect(row(page, "網上")).to_contain_text("有份打")
    expect(row(page, "收咗皮")).to_contain_text(f"{month}月{day}日")
    expect(row(page, "刪咗")).to_contain_text("條連結已經失效")
    assert_accessible(page)

    tap(page, "喺清單移除<b>今晚")
    tap(page, "移除")
    expect(page.locator("#in-play")).to_be_hidden()
    assert host.get(f"/api/tables/{tonight['token']}").status == 200


def test_unsent_entries_go_from_the_start_page_and_the_row_says_so(new_phone):
    host = TablePage.open(new_phone(), name="地庫")
    page = host.page
    page.route("**/events*", lambda route: route.abort())
    host.record(**SELF_DRAW)
    host.record(type="draw")
    page.goto("/")
    expect(row(page, "地庫")).to_contain_text("2 筆未送出")
    expect(page.get_by_role("button", name="喺清單移除")).to_have_count(0)
    page.unroute("**/events*")
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(row(page, "地庫")).to_contain_text(re.compile("第 3 局.*2 筆已經送出"))
    assert (host.stored()["version"], host.stored()["players"][0]["total"]) == (2, 18000)


def test_a_pasted_link_opens_or_says_why_not(new_phone, server) -> None:
    token = Client(server.url).open_table()["token"]
    page = new_phone()
    page.goto("/")
    for pasted, reason in {
        "https://another.test/t/cutShort": "搵唔到完整嘅連結",
        f"https://another.test/t/{'a' * 22}": "https://another.test",
    }.items():
        page.locator("#link").fill(pasted)
        tap(page, "入枱")
        expect(page.locator("#link-error")).to_contain_text(reason)
        expect(page.locator("#link")).to_have_value(pasted)
    page.locator("#link").fill(f"今晚（http://another-name.test/t/{token}）。")
    page.keyboard.press("Enter")
    page.wait_for_url(f"{server.url}/t/{token}", wait_until="commit")


def test_the_wrong_file_is_named_and_a_resaved_export_opens(new_phone, server) -> None:
    host = Client(server.url)
    api = f"/api/tables/{host.record(host.open_table(), **SELF_DRAW)['token']}"
    page = new_phone()
    page.goto("/")

    def choose(content: bytes) -> None:
        with page.expect_file_chooser() as chooser:
            tap(page, "匯入備份檔")
        chooser.value.set_files({"name": "night.json", "mimeType": "text/plain", "buffer": content})

    choose(host.get(f"{api}/export.csv").body)
    expect(page.locator("#import-error")).to_contain_text("試算表")
    expect(page.locator("#import-error")).to_be_in_viewport()
    choose(host.get(f"{api}/export.json").body.decode().encode("utf-16"))
    expect(page.locator(".seat .total")).to_have_text(["+180", "−60", "−60", "−60"])


def test_a_phone_set_to_english_starts_in_cantonese_and_remembers_a_switch(new_phone) -> None:
    page = new_phone(locale="en-HK")
    page.goto("/")
    expect(page.locator("#open")).to_have_text("即刻開枱跑馬仔")
    page.get_by_role("link", name="English").tap()
    expect(page.locator("#open")).to_contain_text("Open a table now")
    page.goto("/help/rules")
    page.get_by_role("link", name="简体中文").tap()
    expect(page.locator("h1")).to_have_text("跑马仔怎么算分")
