"""The table fits every phone and every reader."""

import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.settling import STICKING_OUT
from tests.browser.table_page import TablePage

LONG_NAMES = ["陳" * 20, "W" * 20, "🀄" * 20, "Christopher Chan Tai"]
HUGE_STAKES = {"kong": 99_999_999, "win": 99_999_999, "chase": True, "multi_win": True}
MISFITS = """() => {
  const scope = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
  const shown = (all) => [...scope.querySelectorAll(all)].filter((one) => one.checkVisibility());
  const box = (element) => element.getBoundingClientRect();
  const screen = { left: 0, right: document.documentElement.clientWidth };
  const misfits = [];
  for (const one of shown("button, a, bdi, b, h1, h2, .badge, .input")) {
    const frame = !one.matches(".badge") && one.parentElement.closest(".seat, .preview li");
    const [own, outer] = [box(one), frame ? box(frame) : screen];
    const spills = own.left < outer.left - 1 || own.right > outer.right + 1;
    const small = one.matches("button, a") && Math.min(own.width, own.height) < 43.9;
    if (spills || small) misfits.push(`${small ? "small" : "spills"}: ${one.outerHTML}`);
  }
  const pieces = shown(".seat, .middle, .badge, .share-bar, .bar-title, .bar-side, .latest");
  const before = (a, b) => a.right <= b.left + 1 || a.bottom <= b.top + 1;
  for (const one of pieces) for (const other of pieces) {
    const apart = before(box(one), box(other)) || before(box(other), box(one));
    const nested = one.contains(other) || other.contains(one);
    if (!apart && !nested) misfits.push(`${one.className} on ${other.className}`);
  }
  return misfits;
}"""
SCROLLS = """() => {
  const { scrollWidth, clientWidth, scrollHeight, clientHeight } = document.documentElement;
  return [scrollWidth > clientWidth, scrollHeight > clientHeight];
}"""
NO_CONTAINER_QUERIES = r"""() => {
  for (const { cssRules } of document.styleSheets) for (const rule of cssRules) {
    while (rule.conditionText?.includes("container") && rule.cssRules.length) rule.deleteRule(0);
  }
}"""


def resize(page, width, height, text=16):
    """`text` is the system's own font size."""
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate("(size) => { document.documentElement.style.fontSize = `${size}px` }", text)
    page.wait_for_selector("html.large-text" if text > 16 else "html:not(.large-text)")


@pytest.mark.parametrize("language", ["yue", "en"])
def test_long_names_and_huge_scores_neither_overlap_nor_leave_the_screen(new_phone, language):
    page = new_phone(language=language)
    host = TablePage.create(page, name="枱" * 40, players=LONG_NAMES, rules=HUGE_STAKES)
    for _ in range(2):
        host.post(type="discard_win", winners=[1], discarder=3)
    host.post(type="kong", player=1, kind="concealed")
    host.visit()
    expect(host.seat(1).locator(".total")).to_have_text("+7,999,999.92")

    def assert_fits():
        for screen in [(390, 844, 32), (1024, 768), (740, 340), (320, 568)]:
            resize(page, *screen)
            assert page.evaluate(MISFITS) == [], screen

    assert_fits()
    for opener in (host.seat(1), page.locator("#menu")):
        host.tap(opener)
        expect(host.sheet).to_be_visible()
        if host.sheet.locator("summary").count():
            host.unfold()
        assert_fits()
        page.keyboard.press("Escape")
    page.evaluate(NO_CONTAINER_QUERIES)
    assert_fits()


@pytest.mark.parametrize(("width", "height"), [(360, 640), (740, 340)])
def test_a_night_is_scored_and_settled_at_double_size_with_no_scrolling(new_phone, width, height):
    page = new_phone(width=width, height=height)
    host = TablePage.open(page)
    small = page.locator("#undo svg").bounding_box()["width"]
    host.menu("特大")
    host.visit()
    expect(page.locator("html")).to_have_css("font-size", "32px")
    assert page.locator("#undo svg").bounding_box()["width"] > 1.2 * small
    for entry in [
        {"type": "self_draw", "winner": 0, "horses": 2},
        {"type": "kong", "player": 1, "kind": "exposed", "discarder": 3},
        {"type": "discard_win", "winners": [0], "discarder": 2},
    ]:
        host.pick(entry)
        for part in (host.button("確認"), host.sheet.locator(".preview")):
            expect(part).to_be_in_viewport(ratio=0.99)
        assert page.evaluate(MISFITS) == []
        host.tap("確認")
        host.expect_unsent(0)
        assert page.evaluate(SCROLLS) == [False, False]
    host.expect_totals([200, -30, -80, -90])
    assert page.evaluate(MISFITS) == []
    host.tap(page.locator("#records"))
    expect(host.sheet.locator("thead th").last).to_be_in_viewport(ratio=0.99)
    host.tap("關閉")
    host.tap(page.locator("#settle"))
    expect(host.sheet.locator(".transfers li")).to_contain_text(["90", "80", "30"])
    assert host.sheet.evaluate(STICKING_OUT) == []
    assert host.sheet.locator(".sheet-foot").bounding_box()["height"] < height / 4
    assert host.stored()["closed"]


def test_a_tablet_keeps_each_seat_in_front_of_its_player_at_double_size(new_phone):
    page = new_phone(width=1024, height=768)
    page.request.get("/text-size/200")
    host = TablePage.open(page)
    near, right, far, left = (host.seat(player).bounding_box() for player in range(4))
    assert far["y"] < right["y"] < near["y"]
    assert left["x"] < near["x"] < right["x"]
    assert page.evaluate(SCROLLS) == [False, False]


def test_a_page_zoomed_to_double_size_shows_a_whole_win_at_once(new_phone):
    host = TablePage.open(new_phone(width=180, height=320))
    host.pick({"type": "self_draw", "winner": 0, "horses": 2})
    for label in ("食糊", "自摸", "4", "確認"):
        expect(host.button(label)).to_be_in_viewport(ratio=0.99)


def test_a_small_screen_holds_three_badges_and_a_message_that_leaves_undo_in_sight(new_phone):
    page = new_phone(language="en")
    page.clock.install()
    host = TablePage.create(page)
    for _ in range(3):
        host.post(type="discard_win", winners=[0], discarder=2)
    host.visit()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 5)
    host.undo()
    message = page.locator(".toast")
    expect(message).to_contain_text("Undo")
    for width, height in [(320, 568), (760, 360)]:
        page.set_viewport_size({"width": width, "height": height})
        expect(page.locator("#settle")).to_be_in_viewport(ratio=0.9)
        for kept in page.locator("#undo, #redo, .seat .total").all():
            assert apart(message.bounding_box(), kept.bounding_box())
    message.tap()
    expect(message).to_be_empty()
    page.clock.resume()
    host.expect_totals([40, 0, -40, 0])
    page.set_viewport_size({"width": 320, "height": 568})
    expect(host.seat(0).locator(".badge")).to_have_count(3)
    assert page.evaluate(SCROLLS) == [False, False]


def apart(one, other):
    return any(
        first[start] + first[size] <= second[start]
        for first, second in ((one, other), (other, one))
        for start, size in (("x", "width"), ("y", "height"))
    )


def face_colour(button):
    picture = Image.open(io.BytesIO(button.screenshot())).convert("RGB")
    return picture.getpixel((12, picture.height // 2))


def test_a_phone_keeps_its_nearest_seat_and_its_table_through_a_change_of_language(new_phone):
    watcher = TablePage.create(new_phone()).on(new_phone())
    watcher.menu("Ken")
    watcher.tap(watcher.sheet.get_by_role("link", name="English"))
    expect(watcher.page.locator("#status")).to_have_text("Live")
    expect(watcher.page).to_have_url(f"/t/{watcher.token}")
    near, right, far, left = (watcher.seat(player).bounding_box() for player in (2, 3, 0, 1))
    assert far["y"] < right["y"] < near["y"]
    assert left["x"] < near["x"] < right["x"]


def test_a_browser_below_the_floor_is_told_so(new_phone):
    page = new_phone()
    page.goto("/offline")
    expect(page.locator(".too-old")).to_be_hidden()

    def without_the_feature(route):
        css = route.fetch().text().replace("1dvh)", "1unknown)")
        route.fulfill(body=css, content_type="text/css")

    page.route("**/*.css", without_the_feature)
    page.reload()
    expect(page.get_by_text("iOS 15.4")).to_be_in_viewport()


def test_the_table_and_its_sheets_are_accessible_in_both_themes(new_phone, assert_accessible):
    page = new_phone()
    host = TablePage.create(page)
    for _ in range(2):
        host.post(type="discard_win", winners=[1], discarder=2)
    host.post(type="amend", target=1, event={"type": "draw"})
    host.visit()
    for theme, sheet in (("light", "#share"), ("dark", "#middle")):
        page.emulate_media(color_scheme=theme)
        assert_accessible(page)
        for opener in ("#menu", sheet):
            host.tap(page.locator(opener))
            expect(host.sheet).to_be_visible()
            assert_accessible(page)
            host.tap("關閉")
        host.tap(host.seat(0))
        for button in (host.button("自摸"), host.button("確認")):
            button.hover()
            before = face_colour(button)
            page.mouse.down()
            assert max(abs(a - b) for a, b in zip(before, face_colour(button), strict=True)) >= 16
            page.mouse.move(0, 0)
            page.mouse.up()
        host.tap("關閉")
    host.menu("設定")
    expect(page.get_by_label("玩法名稱")).to_be_visible()
    assert_accessible(page)
    page.request.delete(host.api)
    expect(page.locator("#gone")).to_be_visible()
    assert_accessible(page)
