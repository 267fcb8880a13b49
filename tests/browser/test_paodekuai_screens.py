"""跑得快's open form, and what all its screens have in common."""

import pytest
from playwright.sync_api import expect

from tests.browser.paodekuai_page import OnlinePage, ScorePage, dealt_table
from tests.browser.table_page import TablePage
from tests.games.paodekuai.online import BOMB_FIRST

OVERFLOW = """() => [document.documentElement, ...document.querySelectorAll("dialog")]
  .some((box) => box.scrollWidth > box.clientWidth)"""
OFF_SCREEN = """() => [...document.querySelectorAll("#fan .playing-card, .plate, .moves")]
  .map((part) => part.getBoundingClientRect())
  .filter((box) => box.left < 0 || box.right > innerWidth || box.bottom > innerHeight).length"""


def open_form(page):
    page.goto("/")
    page.get_by_role("button", name="四川跑得快").tap()
    form = TablePage(page, "")
    form.tap(form.sheet.locator("summary"))
    return form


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


def test_the_form_opens_a_score_table_without_the_online_options(new_phone):
    form = open_form(new_phone())
    form.sheet.get_by_role("switch", name="托管").tap()
    form.tap("計分枱 用真牌打")
    expect(form.sheet.get_by_role("switch", name="托管")).to_have_count(0)
    form.sheet.get_by_label("玩家2").fill("阿明")
    form.tap("開始")
    expect(form.page.locator(".seat bdi")).to_have_text(["玩家1", "阿明", "玩家3"])


def test_terms_are_marked_as_simplified_chinese_inside_english(new_phone):
    host = ScorePage.start(new_phone(language="en"))
    host.post(type="bomb", player=1, size=3)
    expect(host.page.locator("#latest")).to_have_text("阿明 scores a 3-card 炸弹")
    expect(host.page.locator("#latest [lang=zh-Hans]")).to_have_text("炸弹")


def test_mahjong_loads_none_of_this_games_code(new_phone):
    page, fetched = new_phone(), []
    page.context.on("request", lambda request: fetched.append(request.url))
    page.goto("/")
    TablePage.open(page).record(type="draw")
    assert [url for url in fetched if "/js/games/paumajai/" in url]
    assert not [url for url in fetched if "paodekuai" in url]


def each_screen(server, new_page):
    page = new_page()
    yield open_form(page).page
    score = ScorePage.start(page, seats=4)
    score.bomb(1)
    yield page
    score.pick_hand([0, 10, 3, 1], bird="Ken")
    score.pick_bonus("Ken", "全黑")
    yield page
    lobby = OnlinePage.start(page, seats=4)
    yield page
    guest = lobby.on(new_page())
    guest.press("埋位")
    yield guest.page
    (me,) = dealt_table(server, [page], BOMB_FIRST)
    me.play_cards("5S 5H 5C")
    yield page
    me.visit().post(type="play", cards=BOMB_FIRST[0][3:])
    expect(page.locator(".hand-result")).to_be_visible()
    yield page
    me.tap("重播")
    me.tap("下一手")
    yield page
    me.visit().menu("玩法選項")
    yield page


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_every_screen_fits_320_pixels_and_axe_finds_nothing(
    new_phone, server, assert_accessible, theme
):
    def new_page():
        return new_phone(width=320, height=568, color_scheme=theme, reduced_motion="reduce")

    for page in each_screen(server, new_page):
        assert_accessible(page)
        assert not page.evaluate(OVERFLOW)


def test_ten_cards_and_four_places_fit_the_smallest_phone(new_phone):
    host = OnlinePage.start(new_phone(width=320, height=568, reduced_motion="reduce"), seats=4)
    for name in ("𨋢" * 20, "W" * 20, "<b>x"):
        assert new_phone().request.post(f"{host.api}/seats", data={"name": name}).status == 201
    host.press("派牌")
    expect(host.page.locator("#fan button")).to_have_count(10)
    assert host.page.evaluate(OFF_SCREEN) == 0
    expect(host.plate(3).locator(".name")).to_have_text("<b>x")


def test_a_replay_shows_its_cards_and_buttons_together_on_a_phone_on_its_side(new_phone, server):
    (me,) = dealt_table(server, [new_phone(width=667, height=375)], BOMB_FIRST)
    me.post(type="play", cards=BOMB_FIRST[0][:3])
    me.post(type="play", cards=BOMB_FIRST[0][3:])
    me.tap("重播")
    me.tap("下一手")
    for part in (".stage", ".open-hands", ".replay .primary"):
        expect(me.page.locator(part)).to_be_in_viewport(ratio=0.99)
