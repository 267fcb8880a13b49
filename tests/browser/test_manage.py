"""Copies, downloads, a new link and deleting."""

import csv
import json
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser.table_page import TablePage

SELF_DRAW = {"type": "self_draw", "winner": 0, "horses": 2}
AWKWARD = ["🀄阿婆👵🏻", "{name}$&", "<b>x", "=1+1"]
IPHONE_APP = """Object.assign(navigator, {
  standalone: true,
  canShare: () => true,
  share: async ({ files }) => { window.shared = navigator.userActivation.isActive && files[0] },
})"""


def moved(table):
    """The table that this phone has gone on to."""
    table.page.wait_for_url(lambda url: "/t/" in url and table.token not in url)
    return TablePage(table.page, table.page.url.rsplit("/", 1)[1]).ready()


def test_a_viewer_downloads_then_carries_on_at_a_copy_and_plays_again(new_phone):
    opening = {"name": "</script>*肥仔*𨋢", "players": AWKWARD}
    host = TablePage.create(new_phone(), **opening)
    host.post(**SELF_DRAW)
    watcher = host.on(new_phone())
    expect(watcher.page.locator(".seat bdi")).to_have_text(AWKWARD)
    expect(watcher.page.locator("h1")).to_have_text(opening["name"])
    watcher.whole_menu()
    expect(watcher.button("刪除呢張枱")).to_have_count(0)
    files = []
    for label in ("儲存做試算表", "儲存備份"):
        with watcher.page.expect_download() as download:
            watcher.tap(label)
        assert "𨋢" in download.value.suggested_filename
        files.append(download.value.path().read_text("utf-8-sig"))
    names, entry, *totals = csv.reader(files[0].splitlines())
    assert names[3:] == [*AWKWARD[:3], "'=1+1"]
    assert entry[3:] == totals[-1][3:] == ["180", "-60", "-60", "-60"]
    assert watcher.page.request.post("/api/import", data=json.loads(files[1])).status == 201

    watcher.tap("我嚟記分（換機／換人揸機）")
    watcher.tap("主家部機冇電")
    watcher.tap("開過張枱繼續打")
    copy = moved(watcher)
    copy.record(type="discard_win", winners=[2], discarder=1)
    copy.expect_totals([180, -80, -40, -60])
    expect(copy.page.locator("#latest")).to_have_text("<b>x食糊，{name}$&出銃")
    assert (host.stored()["version"], host.stored()["role"]) == (1, "host")
    copy.menu("再開一枱")
    copy.tap("開枱")
    moved(copy).expect_totals([0, 0, 0, 0])


def test_a_replaced_link_shuts_out_viewers_and_back_never_leads_to_it(new_phone):
    page = new_phone()
    page.goto("/")
    host = TablePage.open(page)
    page.goto("/help")
    host.visit()
    watcher = host.on(new_phone())
    host.menu("換過條連結")
    expect(host.sheet).to_contain_text("舊連結")
    host.tap("換過條連結")
    expect(watcher.page.get_by_role("heading", name="呢條連結用唔到喇")).to_be_visible()
    expect(watcher.seat(0)).to_be_hidden()
    assert host.token not in watcher.page.evaluate("() => JSON.stringify(localStorage)")
    new = moved(host)
    new.record(**SELF_DRAW)
    new.on(watcher.page).expect_totals([180, -60, -60, -60])
    for address in ("/help", f"/t/{new.token}"):
        page.evaluate("() => { setTimeout(() => history.back()) }")
        expect(page).to_have_url(address)
    new.expect_totals([180, -60, -60, -60])


def test_deleting_names_the_circles_then_removes_the_link_the_log_and_the_result(new_phone):
    host = TablePage.open(new_phone(), name="星期五枱")
    api = host.page.request
    host.post(**SELF_DRAW)
    host.post(type="close")
    circle = api.post("/api/circles", data={"name": "舊同學"}).json()["token"]
    add = {"id": "add", "base": 0, "type": "add_night", "table": host.token}
    assert api.post(f"/api/circles/{circle}/events", data=add).status == 201
    result = urlsplit(api.post(f"{host.api}/result").json()["url"]).path
    paths = [f"/t/{host.token}", f"{host.api}/history", result]
    host.menu("刪除呢張枱")
    expect(host.sheet).to_contain_text("雀友會「舊同學」")
    host.tap("取消")
    assert [api.get(path).status for path in paths] == [200, 200, 200]
    host.menu("刪除呢張枱")
    expect(host.button("取消")).to_be_visible()
    host.tap("刪除呢張枱")
    expect(host.page.get_by_role("button", name="即刻開枱")).to_be_visible()
    expect(host.page.get_by_text("星期五枱")).to_have_count(0)
    assert [api.get(path).status for path in paths] == [404, 404, 404]


def test_a_home_screen_app_shares_an_export_and_a_refused_one_says_why(new_phone):
    page = new_phone()
    page.add_init_script(IPHONE_APP)
    host = TablePage.open(page, name="星期五枱")
    refusal = {"error": {"code": "too_fast", "message": "太快喇"}}
    page.route("**/export.csv*", lambda route: route.fulfill(status=429, json=refusal), times=1)
    host.menu("儲存做試算表")
    expect(page.locator(".toast")).to_have_text("太快喇")
    host.tap("儲存做試算表")
    host.tap("儲存或者分享")
    name, text = page.evaluate("async () => [shared.name, await shared.text()]")
    assert (name, "嫲嫲" in text) == (f"星期五枱 {host.stored()['date']}.csv", True)
