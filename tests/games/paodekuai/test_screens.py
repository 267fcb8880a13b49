"""跑得快's opening form, and what all its screens have in common."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import start_page
from tests.browser.table_page import TablePage
from tests.games.paodekuai.online import BOMB_FIRST
from tests.games.paodekuai.page import OnlinePage, ScorePage, dealt_table

OVERFLOW = """() => [document.documentElement, ...document.querySelectorAll("dialog, .answers")]
  .some((box) => box.scrollWidth > box.clientWidth)"""
OFF_SCREEN = """() => [...document.querySelectorAll("#fan .playing-card, .plate, .moves")]
  .map((part) => part.getBoundingClientRect())
  .filter((box) => box.left < 0 || box.right > innerWidth || box.bottom > innerHeight).length"""
# Width, height and text size.
SCREENS = [(320, 568, 100), (360, 640, 200), (740, 340, 100)]


def open_form(page):
    start_page.open_form(page, "paodekuai")
    form = TablePage(page, "")
    form.tap(form.sheet.locator("summary"))
    return form


def show_on(page, width, height, text_size):
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate("(size) => { document.documentElement.dataset.textSize = size; }", text_size)
    expect(page.locator("html.large-text")).to_have_count(int(text_size > 100))


def test_the_form_offers_only_what_exists_and_opens_what_it_shows(new_phone):
    form = open_form(new_phone())
    expect(form.button("仅4张算炸弹")).to_have_count(0)
    expect(form.sheet).to_contain_text("開咗都冇作用")
    expect(form.sheet).to_contain_text("Wi-Fi")
    form.tap("4 人")
    expect(form.button("4个6~K")).to_have_count(0)
    form.tap("不带炸弹")
    expect(form.sheet).not_to_contain_text("開咗都冇作用")
    for label in ("4个6~K", "不限", "2 人", "轮庄"):
        form.tap(label)
    form.sheet.get_by_role("switch", name="首轮盖牌").tap()
    with form.page.expect_navigation(url="**/t/*"):
        form.tap("開始")
    rules = OnlinePage(form.page, form.page.url.rpartition("/")[2]).stored()["rules"]
    chosen = {"bombs": "none", "hands": None, "first_lead": "in_turn", "face_down": True}
    assert rules.items() >= chosen.items()
    assert len(rules["bonuses"]) == 6

    form = open_form(form.page)
    form.sheet.get_by_role("switch", name="托管").tap()
    form.tap("計分枱 用真牌打")
    expect(form.sheet.get_by_role("switch", name="托管")).to_have_count(0)
    form.sheet.get_by_label("玩家2").fill("阿明")
    form.tap("開始")
    expect(form.page.locator(".seat bdi")).to_have_text(["玩家1", "阿明", "玩家3"])


def each_screen(server, page):
    """In English, which has the longest words."""
    yield open_form(page).sheet
    score = ScorePage.start(page, seats=4)
    score.post(type="bomb", player=1, size=3)
    expect(page.locator("#latest [lang=zh-Hans]")).to_have_text("炸弹")
    score.tap(score.seat(0))
    score.tap(score.sheet.locator("summary"))
    score.tap(score.sheet.get_by_role("button", name="全黑"))
    yield score.sheet
    lobby = OnlinePage.start(page, seats=4)
    lobby.post(type="add_bot")
    yield page.locator("main")
    lobby.press("Seats and names")
    yield lobby.sheet
    (me,) = dealt_table(server, [page], BOMB_FIRST, auto_play=True)
    me.post(type="play", cards=BOMB_FIRST[0][:3])
    me.expect_points("+10 −5 −5")
    yield page.locator("main")
    me.post(type="play", cards=BOMB_FIRST[0][3:])
    expect(page.locator(".hand-result")).to_be_visible()
    yield me.sheet
    me.tap("Replay")
    me.tap("Next move")
    yield me.sheet


@pytest.mark.parametrize(("theme", "size"), [("light", SCREENS[0]), ("dark", SCREENS[1])])
def test_every_screen_fits_is_accessible_and_explains_its_terms_in_english(
    new_phone, server, assert_accessible, theme, size
):
    page = new_phone(
        width=size[0], height=size[1], language="en", color_scheme=theme, reduced_motion="reduce"
    )
    page.request.get(f"/text-size/{size[2]}?next=/healthz")
    for screen in each_screen(server, page):
        assert_accessible(page)
        assert not page.evaluate(OVERFLOW)
        unexplained = re.sub(r"\([^()]*\)|四川跑得快|嫲|阿明|二家姐", "", screen.text_content())
        assert not re.findall(r"[\u4e00-\u9fff]+", unexplained)


def test_ten_cards_four_places_and_the_buttons_fit_every_screen(new_phone):
    host = OnlinePage.start(new_phone(reduced_motion="reduce"), seats=4, auto_play=True)
    for name in ("𨋢" * 20, "W" * 20, "<b>x"):
        assert new_phone().request.post(f"{host.api}/seats", data={"name": name}).status == 201
    host.press("派牌")
    expect(host.page.locator("#fan button")).to_have_count(10)
    expect(host.plate(3).locator(".name")).to_have_text("<b>x")
    for screen in SCREENS:
        show_on(host.page, *screen)
        assert host.page.evaluate(OFF_SCREEN) == 0, screen


def test_a_replay_shows_its_cards_and_buttons_together_on_a_phone_on_its_side(new_phone, server):
    (me,) = dealt_table(server, [new_phone(width=740, height=340)], BOMB_FIRST)
    me.post(type="play", cards=BOMB_FIRST[0][:3])
    me.post(type="play", cards=BOMB_FIRST[0][3:])
    me.tap("重播")
    me.tap("下一手")
    for part in (".stage", ".open-hands", ".replay .primary"):
        expect(me.page.locator(part)).to_be_in_viewport(ratio=0.99)


def test_mahjong_loads_none_of_this_games_code(new_phone):
    page, fetched = new_phone(), []
    page.context.on("request", lambda request: fetched.append(request.url))
    page.goto("/")
    TablePage.open(page)
    assert [url for url in fetched if "/games/paumajai/" in url]
    assert not [url for url in fetched if "/games/paodekuai/" in url]
