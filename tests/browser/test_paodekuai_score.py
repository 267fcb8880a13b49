"""The 跑得快 score table, for friends with real cards."""

import random

import pytest
from playwright.sync_api import expect

from paumajai.games.paodekuai.bonuses import BONUSES
from paumajai.games.paodekuai.choices import option_choices
from tests.browser.paodekuai_page import ScorePage
from tests.browser.pricing import compare_with_server
from tests.servers import Client

LOAD_PARTS = """async () => {
  const main = document.querySelector("script[type=module]").src;
  window.parts = (await import(new URL("score/parts.js", main))).parts;
}"""


def test_a_hand_is_itemised_before_it_is_confirmed_and_reaches_a_viewer(new_phone):
    host = ScorePage.start(new_phone(), bird=False)
    viewer = host.on(new_phone())
    host.pick_hand([0, 1, 10])
    host.pick_bonus("嫲嫲", "全红")
    host.pick_bonus("阿明", "全黑")
    host.expect_preview("+30 +10 −40")
    lines = host.sheet.locator(".itemised > li").last.locator("li")
    expect(lines).to_have_text(["春天−20", "嫲嫲 · 全红−10", "阿明 · 全黑−10"])
    host.confirm(leaving=0)
    viewer.expect_totals([30, 10, -40])


def test_a_hand_cannot_be_confirmed_until_the_heart_ten_is_accounted_for(new_phone):
    host = ScorePage.start(new_phone(), seats=2)
    host.pick_hand([0, 4])
    host.tap(host.sheet.locator("[type=submit]"))
    expect(host.sheet.locator(".bird button").first).to_be_focused()
    host.tap("阿明", "♥10")
    host.confirm(leaving=0)
    host.expect_totals([8, -8])


def test_bombs_stand_when_a_hand_is_abandoned(new_phone):
    host = ScorePage.start(new_phone(), seats=4)
    host.bomb(1, size=4)
    host.tap(host.page.locator("#middle"))
    host.confirm(leaving=0)
    expect(host.page.locator("#hand")).to_have_text("2")
    host.expect_totals([-10, 30, -10, -10])


def test_entries_and_an_undo_made_offline_land_once(new_phone):
    host = ScorePage.start(new_phone())
    host.cut_signal()
    host.bomb(2)
    host.pick_hand([3, 0, 10], bird="Ken")
    host.confirm(leaving=0)
    host.bomb(0)
    host.undo()
    host.expect_totals([-8, 38, -30])
    host.restore_signal()
    host.expect_unsent(0)
    assert [player["total"] for player in host.stored()["players"]] == [-800, 3800, -3000]


def test_an_old_hand_is_corrected_at_the_stakes_of_its_time(new_phone):
    host = ScorePage.start(new_phone(), bird=False)
    host.post(type="hand", cards_left=[0, 2, 3], bonuses=[["all_low"], [], []])
    host.expect_totals([25, -12, -13])
    host.menu("設定")
    host.tap("20", "名堂分")
    host.confirm(leaving=0)
    assert host.stored()["rules"]["bonus"] == 2000
    host.open_scores()
    host.open_line("出晒")
    host.tap(host.sheet.locator(".button.primary"))
    host.expect_sheets(3)
    host.expect_preview("+25 −12 −13")
    host.tap("7", "Ken剩幾多張")
    host.confirm()
    host.expect_totals([29, -12, -17])


def any_table(chance):
    offer = option_choices()
    table = chance.choice(offer["tables"])
    bombs = chance.choice(table["bombs"])
    rules = {
        "bombs": bombs["value"],
        "bonus": chance.choice(offer["bonus"]),
        "bonuses": [tick for tick in bombs["bonuses"] if chance.random() < 0.8],
        "bird": chance.random() < 0.7,
        "bird_doubles_bonuses": chance.random() < 0.5,
    } | chance.choice(offer["bomb_stakes"])
    players = ["", "阿明", "{name}", ""][: table["players"]]
    return {"game": "paodekuai", "players": players, "rules": rules}


def any_entry(chance, view):
    """Often an impossible one, which both sides must refuse."""
    player = chance.randrange(len(view["players"]))
    if chance.random() < 0.3:
        bomb = {"type": "bomb", "player": player, "size": chance.choice([3, 4])}
        return chance.choice([bomb, bomb, {"type": "abandon"}])
    left = [chance.randint(0, 11) for _ in view["seats"]]
    left[chance.randrange(len(left))] = 0
    names = list(view["payouts"]["hand"]["bonuses"]) if chance.random() < 0.8 else BONUSES
    bonuses = [chance.sample(names, min(len(names), chance.choice([0, 0, 1, 2]))) for _ in left]
    bird = chance.choice([None, player, player])
    return {"type": "hand", "cards_left": left, "bird": bird, "bonuses": bonuses}


@pytest.mark.parametrize("language", ["yue", "en", "zh-Hans"])
def test_the_pages_sums_and_words_agree_with_python_on_random_entries(new_phone, server, language):
    chance = random.Random(language)
    page = ScorePage.start(new_phone(language=language)).page
    page.evaluate(LOAD_PARTS)
    client, verdicts = Client(server.url), []
    for _ in range(10):
        view = client.open_table(**any_table(chance))
        if chance.random() < 0.5:
            view = client.record(view, type="substitute", seat=0, name="Newcomer")
        entries = [any_entry(chance, view) for _ in range(20)]
        verdicts += compare_with_server(page, client, view["token"], language, entries)
    assert min(verdicts.count(201), verdicts.count(422)) > 40
