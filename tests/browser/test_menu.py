"""The table's menu shows little at first, and nothing that does not apply."""

from playwright.sync_api import expect

from paumajai.games.catalog import GAMES
from tests.browser.night_page import PEOPLE
from tests.browser.table_page import TablePage


def test_every_games_menu_starts_with_at_most_ten_controls(new_phone):
    page = new_phone()
    for game in GAMES:
        host = TablePage.open(page, game=game.name, mode=game.mode)
        host.tap(page.locator("#menu"))
        expect(host.sheet).to_be_visible()
        assert 5 <= host.sheet.locator(":is(button, a, input, summary):visible").count() <= 10


def test_a_circle_and_a_watchers_expenses_are_offered_only_where_they_apply(
    new_phone, assert_accessible
):
    watcher = TablePage.create(new_phone()).on(new_phone())
    watcher.whole_menu()
    expect(watcher.button("加入雀友會")).to_be_visible()
    expect(watcher.button("使費")).to_have_count(0)

    page = new_phone()
    circle = page.request.post("/api/circles", data={"name": "雀友"}).json()["token"]
    token = page.request.post(f"/api/circles/{circle}/nights", data={}).json()["token"]
    host = TablePage(page, token).visit()
    host.post(type="expense", label="房", payer=0, amount=400, shares=[{"player": 1, "weight": 1}])
    host.whole_menu()
    assert_accessible(page)
    watcher = host.on(watcher.page)
    watcher.whole_menu()
    expect(watcher.button("使費")).to_be_visible()
    expect(watcher.button("加入雀友會")).to_have_count(0)

    host.tap("關閉")
    host.cut_signal()
    host.expect_status("offline")
    host.menu(PEOPLE)
    expect(host.sheet.locator(".roster").first).to_be_visible()


def test_a_table_whose_night_has_moved_offers_nothing_for_scoring(new_phone):
    host = TablePage.create(new_phone())
    fork = new_phone().request.post(f"{host.api}/fork").json()["token"]
    assert host.page.request.post(f"{host.api}/follow", data={"table": fork}).ok
    host.visit().whole_menu()
    expect(host.sheet.get_by_role("link", name="返首頁")).to_be_visible()
    expect(host.button("設定")).to_have_count(0)
    expect(host.sheet).not_to_contain_text("交出記分")
    expect(host.sheet).not_to_contain_text("人人都可以記分")
