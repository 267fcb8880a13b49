"""The start page, the form, the score sheet and the people, for every reader and every roster."""

from playwright.sync_api import Page, expect

from tests.browser.night_page import PEOPLE, NightPage

SELF_DRAW = {"type": "self_draw", "winner": 0, "horses": 2}
LONG_NAMES = ["W" * 20, "陳" * 20, "علي " * 5, "𨋢" * 20]
# Width, height and text size.
SCREENS = [(320, 568, "100"), (360, 640, "200"), (740, 340, "100")]
FAULTS = """() => {
  const root = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
  const shown = (selector) => [...root.querySelectorAll(selector)]
    .filter((each) => each.getClientRects().length && !each.closest("details:not([open]) > div"));
  const box = (each) => each.getBoundingClientRect();
  const { clientWidth } = document.documentElement;
  const outside = ({ left, right }) => left < -1 || right > clientWidth + 1;
  const small = ({ width, height }) => Math.min(width, height) < 43.5;
  return [
    ...shown(":not(.scores *, .tap-shield)").filter((each) => outside(box(each))),
    ...shown(".scores :is(th b, td)").filter((each) => each.scrollWidth > each.clientWidth + 1),
    ...shown("a, button, summary, .input").filter((each) => small(box(each))),
  ].map((each) => each.outerHTML.slice(0, 90));
}"""


def assert_holds(page: Page) -> None:
    """Nothing leaves the screen or its cell, and nothing is too small to tap."""
    for width, height, size in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("(size) => document.documentElement.dataset.textSize = size", size)
        assert page.evaluate(FAULTS) == [], (width, size)


def test_every_sheet_holds_long_names_and_seven_digit_scores(new_phone, assert_accessible):
    page = new_phone(color_scheme="dark", reduced_motion="reduce", width=740, height=340)
    host = NightPage.open(page, name="枱" * 40, players=LONG_NAMES, rules={"win": 100_000_000})
    host.post(**SELF_DRAW)
    host.post(type="kong", player=1, kind="added")
    host.post(type="amend", target=2, event=None)
    host.post(type="substitute", seat=1, name="阿珍")
    host.expect_seated(LONG_NAMES[0], "阿珍", LONG_NAMES[2].strip(), LONG_NAMES[3])

    host.open_scores()
    expect(host.lines).to_have_count(3)
    assert_holds(page)
    assert_accessible(page)
    host.open_line("阿珍")
    assert_holds(page)
    host.tap("其實早啲已經換咗")
    page.get_by_role("group", name="由邊局").get_by_role("button").tap()
    assert_holds(page)
    assert_accessible(page)
    for _ in range(2):
        host.close_sheet()

    host.menu(PEOPLE)
    for label in ("調位", "有人嚟到", "換人"):
        host.tap(label)
        assert_holds(page)
        if label == "換人":
            host.tap("阿珍")
            assert_holds(page)
        host.close_sheet()
    assert_holds(page)
    assert_accessible(page)

    page.goto("/")
    expect(page.locator("#in-play a")).to_be_visible()
    assert_holds(page)
    page.locator("#open").tap()
    host.tap("+ 有人等位")
    page.get_by_text("枱規").tap()
    assert_holds(page)
    assert_accessible(page)


def test_a_first_visit_holds(new_phone, assert_accessible):
    page = new_phone(language="en")
    page.goto("/")
    assert_holds(page)
    assert_accessible(page)
    page.request.get("/text-size/200")
    page.goto("/language/yue?next=/")
    for width, height in [(360, 640), (740, 340)]:
        page.set_viewport_size({"width": width, "height": height})
        expect(page.locator("#open")).to_be_in_viewport(ratio=1)


def test_six_players_fit_the_narrowest_phone_and_more_scroll_with_a_cue(new_phone):
    host = NightPage.open(new_phone(width=320), resting=["食客"])
    columns, cue = host.page.locator(".scores thead th"), host.page.locator(".more-columns")
    for number in range(8):
        host.post(**SELF_DRAW | {"horses": 4})
        host.post(type="substitute", seat=1, name=f"二家姐{number}")
        if number == 1:
            host.open_scores()
            expect(columns).to_have_count(1 + 6)
            expect(columns.last).to_be_in_viewport(ratio=0.99)
            expect(cue).to_be_hidden()
            assert host.hand(2).locator("td").all_text_contents()[1::4] == ["", ""]
    expect(cue).to_have_text("仲有 6 位 →")
    cue.tap()
    cue.tap()
    expect(columns.last).to_be_in_viewport(ratio=0.9)
    expect(cue).to_have_text("← 仲有 6 位")
    expect(host.lines.first.locator("span")).to_be_in_viewport(ratio=1)
