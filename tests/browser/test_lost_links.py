"""Ways back to a night whose link is lost or dead, and for entries that were left at one."""

from playwright.sync_api import expect

from tests.browser.table_page import TablePage

WIN = {"type": "self_draw", "winner": 0, "horses": 2}
KONG = {"type": "kong", "player": 1, "kind": "added"}


def take_over(host, friend):
    """While the host's page has no signal."""
    code = host.page.request.post(f"{host.api}/handoff").json()["code"]
    assert friend.post(f"{host.api}/handoff/claim", data={"code": code}).ok


def arrived(page, but):
    page.wait_for_url(lambda url: "/t/" in url and but not in url)
    return TablePage(page, page.url.rsplit("/", 1)[1]).ready()


def test_a_host_finds_links_whose_reply_was_lost_and_lists_that_safari_erased(new_phone):
    page = new_phone()
    host = TablePage.open(page, name="星期五枱")
    circle = page.request.post("/api/circles", data={"name": "舊同學"}).json()["token"]
    host.cut_signal()
    host.record(**WIN)
    assert page.request.post(f"{host.api}/rotate").ok
    page.route("**/api/**", lambda route: route.abort())
    host.restore_signal()
    page.route(f"**/t/{host.token}", lambda route: page.unroute("**/api/**") or route.continue_())
    page.reload()
    found = arrived(page, but=host.token)
    found.expect_unsent(0)
    assert found.stored()["players"][0]["total"] == 18000

    page.goto(f"/c/{circle}")
    new_circle = page.request.post(f"/api/circles/{circle}/rotate").json()["token"]
    page.reload()
    expect(page).to_have_url(f"/c/{new_circle}")
    page.goto(f"/t/{host.token}")
    expect(page.get_by_role("link", name="去新連結")).to_have_attribute("href", f"/t/{found.token}")

    page.evaluate("() => localStorage.clear()")
    page.goto("/")
    expect(page.get_by_role("link", name="星期五枱")).to_have_attribute("href", f"/t/{found.token}")
    page.locator("li", has_text="舊同學").get_by_role("button").tap()
    page.locator("dialog .danger").tap()
    with page.expect_response("**/api/tables/*"):
        page.reload()
    expect(page.locator(".kept li")).to_have_count(1)


def test_entries_at_a_replaced_link_are_read_and_taken_to_the_new_one_then_to_a_copy(
    new_phone, assert_accessible
):
    page, friend = new_phone(), new_phone().request
    host = TablePage.open(page, name="星期五枱")
    another_night = TablePage.create(page)
    host.cut_signal()
    host.record(**WIN)
    host.record(**KONG)
    take_over(host, friend)
    new = friend.post(f"{host.api}/rotate").json()
    host.restore_signal()
    expect(host.sheet.locator("li")).to_have_text(["嫲嫲自摸，獎馬 2", "阿明加槓"])

    page.goto("/")
    page.get_by_role("link", name="星期五枱").tap()
    expect(host.sheet.locator("li")).to_have_count(2)
    assert_accessible(page)
    host.tap("搬去另一條連結")
    host.sheet.get_by_role("textbox").fill(f"/t/{another_night.token}")
    host.tap("搬過去")
    expect(host.sheet).to_contain_text("另一晚")
    host.sheet.get_by_role("textbox").fill(f"入嚟睇分 {new['url']}。")
    host.tap("搬過去")
    watcher = arrived(page, but=host.token)
    watcher.tap("開過張枱，連呢啲一齊記")
    watcher.tap("開過張枱繼續打")
    copy = arrived(page, but=watcher.token)
    copy.tap("記返揀咗嘅")
    copy.expect_unsent(0)
    copy.expect_totals([170, -30, -70, -70])
    assert (watcher.stored()["version"], copy.stored()["version"]) == (0, 2)


def test_entries_at_a_deleted_table_can_be_discarded_with_their_row(new_phone):
    page = new_phone()
    host = TablePage.open(page, name="星期五枱")
    host.cut_signal()
    host.record(**WIN)
    assert page.request.delete(host.api).ok
    host.restore_signal()
    host.tap("唔要")
    expect(page.locator("dialog[open]")).to_have_count(2)
    host.tap("唔要")
    expect(page.get_by_role("button", name="即刻開枱")).to_be_visible()
    assert host.token not in page.evaluate("() => JSON.stringify(localStorage)")
