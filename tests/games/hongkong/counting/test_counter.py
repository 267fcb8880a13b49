from itertools import combinations
from random import Random

import pytest

from paumajai.games.hongkong.counting.tool import CountRequest, answer
from paumajai.games.hongkong.patterns import EXCLUDES
from paumajai.ledger.refusals import Invalid
from tests.games.hongkong.counting.brute_force import DEFAULTS, best_faan
from tests.games.hongkong.counting.hands import (
    KINDS,
    spelled,
    winning_hand,
    without_an_impossible_robbery,
)

PLAIN = "123m 456p 789s 234s 55m"


def counted(hand):
    try:
        return {each.key: each.faan for each in answer(CountRequest(**hand)).patterns}
    except Invalid:
        return None


@pytest.mark.parametrize(
    ("tiles", "facts", "expected"),
    [
        ("123m 456p 789s 222s 55m", {}, {}),
        (PLAIN, {"self_draw": True, "flowers": []},
         {"self_draw": 1, "all_chows": 1, "no_flowers": 1}),
        ("111222333444m 55m", {}, {"all_pungs": 3, "full_flush": 7}),
        ("111123m 456m 789m 99m", {}, {"full_flush": 7}),
        ("2222z 555z 777z 123m 99m", {"seat_wind": 1, "round_wind": 1},
         {"dragon": 2, "seat_wind": 1, "round_wind": 1, "half_flush": 3}),
        (PLAIN, {"flowers": [1, 2, 3, 4, 5]}, {"all_chows": 1, "own_flower": 1, "flower_set": 2}),
        ("555z 666z 77z 123m 456p", {}, {"small_dragons": 5}),
        ("555z 666z 77z 123m 456p", {"patterns": {"small_dragons": 0}}, {"dragon": 2}),
        ("111z 222z 555z 666z 33z", {}, {"all_honours": 10}),
        ("222z 555z 666z 777z 33z", {}, {"all_pungs": 3, "great_dragons": 8}),
        ("1111m 123p 456p 789s 22z", {"circumstances": ["after_kong"]}, {"after_kong": 2}),
        ("19m 19p 19s 12345677z", {}, {"thirteen_orphans": 13}),
    ],
)  # fmt: skip
def test_a_hand_is_worth_what_players_count(tiles, facts, expected):
    assert counted({"tiles": spelled(tiles), **facts}) == expected


def test_every_built_hand_wins_and_gets_its_best_reading_at_any_values():
    chance = Random(1)
    seen = set()
    for _ in range(1200):
        hand = winning_hand(chance)
        patterns = counted(hand)
        assert patterns is not None, hand
        seen |= patterns.keys()
        changed = chance.sample(sorted(DEFAULTS), chance.choice([0, 10]))
        hand["patterns"] |= {key: chance.choice([0, 0, 2, 9]) for key in changed}
        if chance.random() < 0.2:
            hand["tiles"][0] = chance.choice([t for t in KINDS if hand["tiles"].count(t) < 4])
            hand = without_an_impossible_robbery(hand)
        patterns = counted(hand)
        assert (None if patterns is None else sum(patterns.values())) == best_faan(hand), hand
    assert seen == DEFAULTS.keys()


def test_the_order_of_the_tiles_and_swapping_the_suits_change_nothing():
    chance = Random(2)
    for _ in range(400):
        hand = winning_hand(chance)
        swap = str.maketrans("mps", "".join(chance.sample("mps", 3)))
        tiles = [tile.translate(swap) for tile in chance.sample(hand["tiles"], len(hand["tiles"]))]
        assert counted(hand | {"tiles": tiles}) == counted(hand), hand


def test_a_table_takes_whatever_patterns_the_counter_finds():
    chance = Random(3)
    for _ in range(1500):
        hand = winning_hand(chance) | {"circumstances": []}
        for one, other in combinations(counted(hand), 2):
            assert other not in EXCLUDES[one], hand


def test_the_route_answers_with_named_patterns_or_the_cause(phone):
    def ask(tiles, **facts):
        body = {"tiles": spelled(tiles), **facts}
        return phone().client.post("/api/games/hongkong/count?lang=en", json=body)

    assert ask(PLAIN).json == {"faan": 1, "patterns": [{"key": "all_chows", "faan": 1}]}
    for reply, code, cause in [
        (ask("11111m 234p 567p 789s"), "fifth_copy", "1m is here 5 times"),
        (ask("123m 456p 789s 234s 5m"), "not_a_hand", "These are 13 tiles"),
        (ask("123m 456p 789s 235s 55m"), "not_a_hand", "not four sets and a pair"),
        (ask("123z 456p 789s 234s 55m"), "not_a_hand", "not four sets and a pair"),
        (ask("1133m 5577p 2299s 11z"), "not_a_hand", "Seven pairs is not a winning hand at this"),
        (ask("123m 456p 789s 234s 88z"), "invalid", "“tiles.12” must be one of"),
        (ask(PLAIN, flowers=[1, 1]), "invalid", "only one of each flower"),
        (ask(PLAIN, self_draw=True, circumstances=["robbing_kong"]), "invalid", "cannot be both"),
        (ask(PLAIN, circumstances=["full_flush"]), "invalid", "“circumstances.0” must be one of"),
    ]:
        assert (reply.status_code, reply.json["error"]["code"]) == (422, code), cause
        assert cause in reply.json["error"]["message"]
