"""The opening form: its defaults, typing, drafts, presets and the operator's word."""

import json
import re

from playwright.sync_api import Page, expect

from tests.browser.start_page import choose_game, open_form
from tests.servers import Client, Server, wait_for

TABLE = re.compile(r"/t/\w+$")
# As commit 1dd0dbb stores them.
OLD_PRESETS = {
    "paumajai": {
        "label": "星期五枱", "name": "星期五枱", "players": ["嫲嫲", "", "Ken"],
        "fields": {"rules": {
            "kong": 100, "win": 200, "horse": 200, "max_horses": 6,
            "discarder_pays_all": True, "multi_win": False, "chase": False,
        }},
    },
    "paodekuai": {
        "label": "跑得快", "name": "跑得快", "players": ["嫲嫲", "阿明"],
        "fields": {"mode": "score", "rules": {
            "bombs": "none", "bomb3": 500, "bomb4": 1000, "bonus": 1000, "bonuses": [],
            "bird": False, "bird_doubles_bonuses": True, "pair_runs": True, "planes": False,
        }},
    },
}  # fmt: skip


def tap(page: Page, name: str) -> None:
    page.get_by_role("button", name=name, exact=True).tap()


def opened(page: Page) -> dict:
    page.wait_for_url(TABLE, wait_until="commit")
    return page.request.get(page.url.replace("/t/", "/api/tables/")).json()


def start(page: Page) -> dict:
    tap(page, "開始")
    return opened(page)


def names(view: dict) -> list[str]:
    return [player["name"] for player in view["players"]]


def test_two_taps_open_one_table_with_the_servers_defaults_in_the_phones_zone(new_phone, server):
    page = new_phone(timezone_id="America/Vancouver")
    page.add_init_script("""
      localStorage["paumajai:tables"] ??= "{";
      localStorage["paumajai:presets:paumajai"] = '{"format": 1, "value": [null, {}]}';""")
    posts = []
    page.on("request", lambda request: request.method == "POST" and posts.append(request.url))
    open_form(page).evaluate("""() => {
      const start = document.querySelector("dialog [type=submit]");
      setInterval(() => start.click(), 25);
    }""")
    view, usual = opened(page), Client(server.url).open_table()
    assert (len(posts), view["role"], view["time_zone"]) == (1, "host", "America/Vancouver")
    assert (view["rules"], view["players"]) == (usual["rules"], usual["players"])


def test_what_is_typed_outlasts_back_a_reload_refusals_and_no_signal(new_phone, assert_accessible):
    page = open_form(new_phone())
    tap(page, "自訂")
    kong, south = page.get_by_label("槓", exact=True), page.get_by_label("南家")
    page.get_by_label("東家").tap()
    for name in ("Ken", "𨋢仔", "", "阿珍"):
        page.keyboard.insert_text(name)
        page.keyboard.press("Enter")
    expect(kong).to_be_focused()
    kong.fill(".5")
    tap(page, "3 人")
    expect(page.get_by_label("等位 1")).to_have_value("阿珍")
    tap(page, "+ 有人等位")
    page.keyboard.insert_text("ｋｅｎ")
    page.get_by_text("枱規").tap()
    page.get_by_role("switch", name="包自摸").check()
    page.get_by_label("玩法名稱").fill("<b>x")
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="開始")).to_be_focused()

    page.go_back()
    expect(page.locator("dialog")).to_have_count(0)
    tap(page, "即刻開枱")
    south.fill("𨋢仔 ")
    open_form(page)
    expect(south).to_have_value("𨋢仔 ")
    expect(kong).to_have_value("0.5")

    kong.fill("0.001")
    tap(page, "開始")
    expect(kong).to_have_accessible_description(re.compile("小數"))
    kong.fill("２０蚊")
    tap(page, "開始")
    clash = page.get_by_label("等位 2")
    expect(clash).to_have_accessible_description(re.compile("Ken|ｋｅｎ"))
    expect(clash).to_be_focused()
    assert_accessible(page)
    clash.fill("阿明")
    page.context.set_offline(True)
    tap(page, "開始")
    expect(page.locator(".sheet-foot .error")).not_to_be_empty()
    page.context.set_offline(False)
    view = start(page)
    assert names(view) == ["Ken", "𨋢仔", "西家", "阿珍", "阿明"]
    assert (view["name"], view["seats"]) == ("<b>x", [0, 1, 2])
    assert (view["rules"]["kong"], view["rules"]["discarder_pays_all"]) == (2000, True)

    expect(open_form(page).get_by_label("東家")).to_have_value("")
    used = page.get_by_role("group", name="用過嘅名").get_by_role("button")
    expect(used).to_have_text(["Ken", "𨋢仔", "阿珍", "阿明"])
    for name in ("阿明", "Ken", "阿明", "阿珍"):
        tap(page, name)
    tap(page, "轉遊戲")
    choose_game(page, "hongkong")
    expect(page.get_by_role("button", name="3 人")).to_be_hidden()
    view = start(page)
    assert (view["game"], names(view)) == ("hongkong", ["阿珍", "Ken", "西家", "北家"])
    page.wait_for_selector("body.complete")
    page.goto("/")
    expect(page.locator("#open")).to_have_accessible_description("港式")
    tap(page, "其他遊戲")
    expect(page.locator(".game-list b").nth(0)).to_have_text("港式")
    expect(page.locator(".game-list b").nth(1)).to_have_text("跑馬仔")
    assert_accessible(page)
    assert start(open_form(page))["game"] == "hongkong"


def test_each_games_presets_are_applied_replaced_only_when_agreed_and_deleted(new_phone):
    page = new_phone()
    for game, preset in OLD_PRESETS.items():
        stored = json.dumps(json.dumps({"format": 1, "value": [preset]}))
        page.add_init_script(f'localStorage["paumajai:presets:{game}"] ??= {stored}')
    for game in ("paodekuai", "paumajai"):
        preset = OLD_PRESETS[game]
        tap(open_form(page, game), preset["label"])
        view = start(page)
        assert (view["game"], view["mode"], view["name"]) == (game, "score", preset["name"])
        assert (names(view)[0], len(view["seats"])) == ("嫲嫲", len(preset["players"]))
        assert view["rules"].items() >= preset["fields"]["rules"].items()

    tap(open_form(page), "存做我嘅玩法")
    page.get_by_label("玩法名稱").fill("星期五枱")
    for answer, east in (("取消", "嫲嫲"), ("取代", "阿珍")):
        page.get_by_label("東家").fill("阿珍")
        for label in ("存做我嘅玩法", answer):
            tap(page, label)
        page.get_by_label("東家").fill("")
        tap(page, "星期五枱")
        expect(page.get_by_label("東家")).to_have_value(east)
        page.get_by_label("西家").fill("")
    tap(page, "10/20 · 4 人")
    page.get_by_label("東家").fill("今晚嘅客")
    tap(page, "星期五枱")
    expect(page.get_by_label("玩法名稱")).to_have_value("星期五枱")
    expect(page.get_by_label("東家")).to_have_value("今晚嘅客")
    tap(page, "刪除星期五枱")
    tap(page, "刪除")
    expect(page.locator(".presets li")).to_have_text(["10/20 · 4 人"])
    tap(page, "轉遊戲")
    choose_game(page, "hongkong")
    expect(page.locator(".presets li")).to_have_count(0)


def test_a_form_that_failed_to_load_opens_once_the_signal_is_back(new_phone):
    page = new_phone()
    page.route(re.compile("open-form.js|/api/|/healthz"), lambda route: route.abort())
    page.goto("/")
    tap(page, "即刻開枱")
    expect(page.locator(".toast")).to_contain_text("冇網絡")
    page.unroute_all()
    tap(page, "即刻開枱")
    expect(page.get_by_label("東家")).to_be_visible()


def test_the_operators_word_is_asked_once(new_phone, tmp_path):
    with Server(tmp_path, env={"PAUMAJAI_OPEN_WORD": "芝麻開門"}) as server:
        page = open_form(new_phone(server.url))
        tap(page, "開始")
        word = page.get_by_label("暗號", exact=True)
        expect(word).to_be_focused()
        page.keyboard.press("Escape")
        expect(page.locator(".sheet-foot .error")).to_contain_text("暗號")
        tap(page, "開始")
        word.fill("open sesame")
        tap(page, "確認")
        expect(word).to_have_accessible_description("暗號唔啱。")
        word.fill(" 芝麻開門 ")
        held = []
        page.route("**/api/tables?*", lambda route: held.append(route))  # noqa: PLW0108
        tap(page, "確認")
        waiting = page.get_by_role("button", name="等一陣…")
        wait_for(lambda: waiting.is_visible() and held, "the request and a sign of it")
        held[0].continue_()
        page.unroute("**/api/tables?*")
        assert opened(page)["role"] == "host"
        assert start(open_form(page))["role"] == "host"
