"""Whole matches between bots, on the fold that live tables use."""

from itertools import pairwise
from random import Random

import pytest

from paumajai.games.paodekuai.choices import option_choices
from paumajai.games.paodekuai.online.events import AddBot, Deal
from paumajai.games.protocol import Reader, Sender, Start
from paumajai.tables.fold import Fold
from paumajai.tables.online.seats import replay
from paumajai.tables.tables import opening_row
from paumajai.translations import words_for
from tests.games.paodekuai.judge import ways_that_differ

WATCHER = Reader(is_host=False, player=None, words=words_for("en"))
SWITCHES = (
    *("bird", "bird_doubles_bonuses", "show_counts", "auto_hint", "auto_play"),
    *("anonymous", "face_down", "distinct_addresses"),
)


def other_options(players, bombs, chance):
    choices = option_choices()
    table = next(table for table in choices["tables"] if table["players"] == players)
    return {
        "first_lead": chance.choice(table["first_lead"]),
        "bonuses": next(each["bonuses"] for each in table["bombs"] if each["value"] == bombs),
        "bonus": chance.choice(choices["bonus"]),
        "hands": 8,
        **chance.choice(choices["bomb_stakes"]),
        **{switch: chance.random() < 0.5 for switch in SWITCHES},
    }


def bot_match(players, rules, chance, strong_hands=0):
    """The fold and its rows. A strong bot sits in the first seat if it is to play at all."""
    start = Start(game="paodekuai", mode="online", players=[""] * players, rules=rules)
    rows = [opening_row(start, 0)]
    fold = Fold(rows[0])

    def record(event):
        checked = fold.check(event, str(len(rows)), 0)
        fold.take(checked)
        rows.append(checked.row)

    for seat in range(players):
        record(AddBot(type="add_bot", level="strong" if strong_hands and not seat else "basic"))
    while not fold.setup.is_over and not 0 < strong_hands < fold.timeline.tally.hand:
        record(fold.game.decide(fold.setup, Deal(type="deal"), WATCHER, Sender("", ""), chance))
        while due := fold.game.due(fold.setup):
            record(due.move(chance, lambda: None))
    return fold, rows


def hands_of(fold):
    return [replay(fold, hand) for hand in range(1, fold.timeline.tally.hand)]


@pytest.mark.parametrize(("players", "rules"), ways_that_differ(), ids=str)
def test_a_match_sums_to_zero_and_equals_its_replay_its_results_and_its_score_sheet(players, rules):
    chance = Random(f"{players} {rules}")
    rules = rules | other_options(players, rules["bombs"], chance)
    fold, rows = bot_match(players, rules, chance)
    totals = fold.timeline.tally.totals
    assert sum(totals) == 0
    assert any(totals)

    again = Fold(rows[0])
    for row in rows[1:]:
        again.replay(row)
    assert (again.setup, again.timeline.tally) == (fold.setup, fold.timeline.tally)

    results = [hand["result"]["deltas"] for hand in hands_of(fold)]
    assert len(results) == rules["hands"]
    assert tuple(map(sum, zip(*results, strict=True))) == totals

    sheet = fold.game.score_sheet(fold.setup, fold.timeline.lines(), WATCHER)
    copy = Fold(opening_row(sheet.start, 0))
    for number, (at, event) in enumerate(sheet.events):
        copy.take(copy.check(event, str(number), at))
    assert copy.timeline.tally == fold.timeline.tally


@pytest.mark.parametrize(("players", "rules"), ways_that_differ()[::2], ids=str)
def test_the_strong_bot_plays_a_hand_out_legally(players, rules):
    fold, _ = bot_match(players, rules, Random(f"{players} {rules}"), strong_hands=1)
    assert len(hands_of(fold)) == 1


def openings(players, first_lead):
    fold, _ = bot_match(players, {"first_lead": first_lead, "hands": 20}, Random(2))
    return [(hand["moves"][0], hand["result"]["winner"]) for hand in hands_of(fold)]


def test_the_spade_five_opens_every_hand_by_default():
    assert all("5S" in move["cards"] for move, _ in openings(3, "spade_five"))


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_last_winner_leads_freely_by_option(players):
    hands = openings(players, "winner")
    assert players == 2 or "5S" in hands[0][0]["cards"]
    assert all(move["player"] == winner for (_, winner), (move, _) in pairwise(hands))
    assert not all("5S" in move["cards"] for move, _ in hands)


def test_two_players_lead_in_turn_or_at_random():
    in_turn = [move["player"] for move, _ in openings(2, "in_turn")]
    at_random = [move["player"] for move, _ in openings(2, "random")]
    assert {one == other for one, other in pairwise(in_turn)} == {False}
    assert {one == other for one, other in pairwise(at_random)} == {False, True}
