"""The page holds no rule: what it shows for an unsent entry is what the server then decides."""

import math
import random

import pytest

from paumajai.ledger.amounts import points, signed
from tests.browser.pricing import compare_with_server
from tests.browser.table_page import CHASES, KONGS, TablePage
from tests.servers import Client

LOAD_MODULES = """async () => {
  const load = (path) => import(new URL(path, document.querySelector("script[type=module]").src));
  const paths = ["parts.js", "../../core/amounts.js", "../../sync/score-table.js"];
  Object.assign(window, ...(await Promise.all(paths.map(load))));
}"""
STAKES = [0, 10, 20, 50, 1000, 2000, 123_456, 100_000_000]


def any_table(chance):
    rules = {stake: chance.choice(STAKES) for stake in ("kong", "win", "horse")}
    rules |= {rule: chance.random() < 0.6 for rule in ("discarder_pays_all", "multi_win", "chase")}
    players = ["", "阿明", "{name}", ""][: chance.choice([3, 4])]
    return {"players": players, "rules": rules | {"max_horses": chance.choice([0, 4, 12])}}


def any_entry(chance, roster):
    """Often an impossible one, which both sides must refuse."""
    player, other = chance.randrange(roster), chance.randrange(roster)
    maybe, amount = chance.choice([None, other]), chance.choice(STAKES)
    winners = chance.sample(range(roster), chance.choice([1, 1, 2, 3]))
    chase = {"kind": chance.choice(list(CHASES)), "target": maybe, "amount": amount}
    return chance.choice(
        [
            {"type": "self_draw", "winner": player, "horses": chance.randrange(7), "payer": maybe},
            {"type": "discard_win", "winners": winners, "discarder": other},
            {
                "type": "kong",
                "player": player,
                "kind": chance.choice(list(KONGS)),
                "discarder": maybe,
            },
            {"type": "chase", "player": player, **chase},
            {"type": "false_win", "player": player, "amount": amount},
            {"type": "draw"},
        ]
    )


@pytest.mark.parametrize("language", ["yue", "en", "zh-Hans"])
def test_payouts_and_words_agree_on_random_entries(new_phone, server, language):
    chance = random.Random(language)
    page = TablePage.open(new_phone(language=language)).page
    page.evaluate(LOAD_MODULES)
    client, verdicts = Client(server.url), []
    for _ in range(8):
        view = client.open_table(**any_table(chance))
        if chance.random() < 0.5:
            view = client.record(view, type="substitute", seat=1, name="Newcomer")
        entries = [any_entry(chance, len(view["players"])) for _ in range(30)]
        verdicts += compare_with_server(page, client, view["token"], language, entries)
    assert min(verdicts.count(201), verdicts.count(422)) > 40


@pytest.mark.parametrize("seed", range(3))
def test_a_random_stretch_offline_ends_on_the_figures_that_it_showed(new_phone, seed):
    chance = random.Random(seed)
    host = TablePage.open(new_phone())
    host.page.evaluate(LOAD_MODULES)
    view = host.page.request.post("/api/tables", data=any_table(chance)).json()
    host.page.evaluate("(view) => { window.table = new ScoreTable(view, parts) }", view)
    figures = """({ version, hand, players, can_undo }) =>
      ({ version, hand, can_undo, players: players.map((one) => [one.total, one.last]) })"""
    for _ in range(6):
        host.cut_signal()
        moves = [chance.choice(["undo", "undo", "redo", None, None, None, None]) for _ in range(12)]
        host.page.evaluate(
            """async (moves) => {
              for (const move of moves) {
                if (typeof move !== "string") table.stepOf(move) && table.record(move);
                else if (table.shown[`${move}_steps`].length) await table[move]();
              }
            }""",
            [move or any_entry(chance, len(view["players"])) for move in moves],
        )
        shown = host.page.evaluate(f"() => ({figures})(table.shown)")
        host.restore_signal()
        host.page.evaluate("() => table.flushed()")
        true = host.page.evaluate(f"() => ({figures})(table.view)")
        for guess, fact in zip(shown["players"], true["players"], strict=True):
            # The hand before an undone one is not known offline, and is shown as unknown.
            guess[1] = fact[1] if math.isnan(guess[1]) else guess[1]
        assert shown == true
    assert true["version"] > 5


def test_amounts_are_written_alike_and_read_back_exactly(new_phone):
    chance = random.Random(0)
    amounts = [
        0,
        *(chance.randint(-(10**size), 10**size) for size in range(1, 9) for _ in range(40)),
    ]
    page = TablePage.open(new_phone()).page
    page.evaluate(LOAD_MODULES)
    written = page.evaluate(
        """(all) => all.map((one) =>
          [points(one), signed(one), parseAmount(points(Math.abs(one))).amount])""",
        amounts,
    )
    assert written == [[points(amount), signed(amount), abs(amount)] for amount in amounts]
