"""The table fits every phone and every reader."""

import io

import pytest
from PIL import Image
from playwright.sync_api import expect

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


@pytest.mark.parametrize(
    ("width", "height", "text", "language"),
    [(320, 568, 16, "yue"), (320, 568, 16, "en"), (390, 844, 32, "en"), (1024, 768, 16, "yue")],
)
def test_long_names_and_huge_scores_neither_overlap_nor_leave_the_screen(
    new_phone, width, height, text, language
):
    page = new_phone(width=width, height=height, language=language, reduced_motion="reduce")
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": text}})
    host = TablePage.open(page, name="枱" * 40, players=LONG_NAMES, rules=HUGE_STAKES)
    for _ in range(2):
        host.post(type="discard_win", winners=[1], discarder=3)
    host.post(type="kong", player=1, kind="concealed")
    expect(host.seat(1).locator(".total")).to_have_text("+7,999,999.92")
    assert page.evaluate(MISFITS) == []
    host.tap(host.seat(1))
    for tab in host.sheet.locator(".tabs button").all():
        tab.tap()
        assert page.evaluate(MISFITS) == []
    page.keyboard.press("Escape")
    host.tap(page.locator("#menu"))
    assert page.evaluate(MISFITS) == []


def test_a_small_phone_keeps_a_name_whole_and_the_quick_amounts_in_sight(new_phone):
    names = ["嫲嫲", "阿明", "Christopher", "Ken"]
    page = new_phone(width=320, height=568, reduced_motion="reduce")
    host = TablePage.open(page, players=names, rules={"chase": True})
    host.pick({"type": "chase", "player": 0, "kind": "chase", "target": 2})
    lines = """(button) => {
      const text = new Range();
      text.selectNodeContents(button);
      return text.getClientRects().length;
    }"""
    assert host.button("Christopher").evaluate(lines) == 1
    double = host.button("×2").bounding_box()
    assert double["y"] + double["height"] <= host.sheet.locator(".preview").bounding_box()["y"]


@pytest.mark.parametrize(("width", "height"), [(320, 568), (760, 360)])
def test_a_message_leaves_undo_in_sight_and_a_tap_only_dismisses_it(new_phone, width, height):
    page = new_phone(width=width, height=height, language="en")
    page.clock.install()
    host = TablePage.open(page)
    for _ in range(2):
        host.post(type="discard_win", winners=[0], discarder=2)
    host.expect_totals([40, 0, -40, 0])
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    host.undo()
    message = page.locator(".toast")
    expect(message).to_contain_text("Undo")
    box = message.bounding_box()
    for kept in page.locator("#undo, #redo, .seat .total").all():
        assert apart(box, kept.bounding_box())
    message.tap()
    expect(message).to_be_empty()
    host.expect_totals([20, 0, -20, 0])


def apart(one, other):
    return any(
        first[start] + first[size] <= second[start]
        for first, second in ((one, other), (other, one))
        for start, size in (("x", "width"), ("y", "height"))
    )


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_a_pressed_button_looks_different(new_phone, theme):
    page = new_phone(color_scheme=theme, reduced_motion="reduce")
    host = TablePage.open(page)
    host.tap(host.seat(0))
    for button in (host.button("出銃"), host.button("確認")):
        button.hover()
        before = face_colour(button)
        page.mouse.down()
        assert max(abs(a - b) for a, b in zip(before, face_colour(button), strict=True)) >= 16
        page.mouse.move(0, 0)
        page.mouse.up()


def face_colour(button):
    picture = Image.open(io.BytesIO(button.screenshot())).convert("RGB")
    return picture.getpixel((12, picture.height // 2))


@pytest.mark.parametrize("language", ["yue", "en"])
def test_three_badges_do_not_push_settling_off_a_small_screen(new_phone, language):
    host = TablePage.open(new_phone(width=320, height=568, language=language))
    for _ in range(2):
        host.post(type="discard_win", winners=[0], discarder=2)
    expect(host.seat(0).locator(".badge")).to_have_count(3)
    expect(host.page.locator("#settle")).to_be_in_viewport(ratio=0.9)


def test_names_are_shown_as_typed(new_phone):
    names = ["🀄阿婆👵🏻", "𨋢仔", "<b>x", "{name}$&"]
    host = TablePage.open(new_phone(), players=names, name="</script>=1+1")
    expect(host.page.locator(".seat bdi")).to_have_text(names)
    expect(host.page.locator("h1")).to_have_text("</script>=1+1")
    host.cut_signal()
    host.record(type="discard_win", winners=[2], discarder=3)
    expect(host.page.locator("#latest")).to_have_text("<b>x食糊，{name}$&出銃")


def test_a_player_can_turn_the_table_to_sit_nearest(new_phone):
    watcher = TablePage.open(new_phone()).on(new_phone())
    watcher.menu("Ken")
    watcher.visit()
    near, right, far, left = (watcher.seat(player).bounding_box() for player in (2, 3, 0, 1))
    assert far["y"] < right["y"] < near["y"]
    assert left["x"] < near["x"] < right["x"]


def test_the_menu_changes_the_language_and_stays_at_the_table(new_phone):
    host = TablePage.open(new_phone())
    host.tap(host.page.locator("#menu"))
    host.tap(host.sheet.get_by_role("link", name="English"))
    expect(host.page.locator("#status")).to_have_text("Live")
    expect(host.page).to_have_url(f"/t/{host.token}")


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_axe_finds_nothing_on_the_table_or_its_sheets(new_phone, assert_accessible, theme):
    options = {"color_scheme": theme, "reduced_motion": "reduce"}
    host = TablePage.open(new_phone(**options), rules={"chase": True, "multi_win": True})
    watcher = host.on(new_phone(**options))

    def check(table, title):
        expect(table.sheet.get_by_role("heading", name=title)).to_be_visible()
        assert_accessible(table.page)
        table.tap("關閉")

    for _ in range(2):
        host.post(type="discard_win", winners=[1], discarder=2)
    watcher.expect_totals([0, 40, -40, 0])
    assert_accessible(watcher.page)
    for event, title in [
        ({"type": "self_draw", "winner": 0, "horses": 2, "payer": 1}, "食糊"),
        ({"type": "discard_win", "winners": [0, 1], "discarder": 2}, "食糊"),
        ({"type": "kong", "player": 0, "kind": "exposed", "discarder": 1}, "槓"),
        ({"type": "chase", "player": 0, "kind": "chase", "target": 1, "amount": -100}, "追"),
        ({"type": "draw"}, "流局"),
    ]:
        host.pick(event)
        check(host, title)
    for table, opener, title in [
        (host, "#menu", "選單"),
        (host, "#qr", "掃碼"),
        (watcher, "#watching", "只睇"),
    ]:
        table.tap(table.page.locator(opener))
        check(table, title)
    for table, row in [
        (host, "設定"),
        (host, "交出記分（換機碼）"),
        (watcher, "我嚟記分（換機／換人揸機）"),
    ]:
        table.menu(row)
        check(table, row)

    host.cut_signal()
    host.record(type="draw")
    host.expect_status("offline")
    assert_accessible(host.page)
    host.post(type="draw")
    host.restore_signal()
    expect(host.button("記返揀咗嘅")).to_be_visible()
    check(host, "未送出")
    assert_accessible(host.page)
    host.page.request.delete(host.api)
    expect(watcher.page.locator("#gone")).to_be_visible()
    assert_accessible(watcher.page)
