"""The page's ticking and its pictures agree with the counter."""

import json
import subprocess
from collections import Counter
from random import Random

import pytest

from paumajai.config import RESOURCE_ROOT
from paumajai.games.hongkong.counting.counter import worth
from paumajai.games.hongkong.counting.tool import CountRequest, answer
from paumajai.games.hongkong.patterns import PATTERNS, as_data, faan_values
from paumajai.games.hongkong.possible import require_possible
from tests.games.hongkong.counting.hands import spelled

TICK = """
import { readFileSync } from "node:fs";
import { forWinds, ruledOutBy, ticksOf, withImplied, worth } from "./ticks.js";
const { table, hands } = JSON.parse(readFileSync(0, "utf8"));
const faan = (counted) => Object.fromEntries(
  counted.map(({ pattern, times }) => [pattern.key, pattern.faan * times]));
console.log(JSON.stringify(hands.map(({ values, taps, winds }) => {
  const patterns = forWinds(table, winds ?? {})
    .map((pattern) => ({ ...pattern, faan: values[pattern.key] }));
  const tapped = {};
  for (const [key, times] of taps) {
    const pattern = patterns.find((one) => one.key === key);
    const offered = pattern.faan && !ruledOutBy(patterns, tapped, pattern, times);
    if (offered) tapped[key] = times;
  }
  const ticks = withImplied(patterns, tapped);
  const counted = worth(patterns, ticks);
  const kept = counted.flatMap(({ pattern, times }) => Array(times).fill(pattern.key));
  const reopened = withImplied(patterns, ticksOf(patterns, kept));
  return [ticks, faan(counted), faan(worth(patterns, reopened))];
})));
"""
PRINT_EXAMPLES = 'console.log(JSON.stringify((await import("./examples.js")).examples()))'


def in_node(script, given=None):
    printed = subprocess.check_output(
        ["node", "--input-type=module", "--eval", script],
        input=json.dumps(given).encode(),
        cwd=RESOURCE_ROOT / "static/games/hongkong/counter",
    )
    return json.loads(printed)


def test_ticks_add_up_as_the_counter_does_and_come_back_for_a_correction():
    chance, keys = Random(4), list(PATTERNS)
    hands = [
        {
            "values": faan_values({key: chance.choice([0, 4]) for key in chance.sample(keys, 4)}),
            "winds": {"seatWind": chance.randrange(2), "roundWind": 0},
            "taps": [
                (key, chance.randint(0, PATTERNS[key].most))
                for key in chance.choices(keys[:21] * 4 + keys, k=14)
            ],
        }
        for _ in range(1000)
    ]
    results = in_node(TICK, {"table": as_data(), "hands": hands})
    for hand, (ticks, counted, reopened) in zip(hands, results, strict=True):
        assert counted == reopened == worth(ticks, hand["values"]), hand
        ticked = {key for key in ticks if ticks[key]}
        keys = list(Counter(ticks).elements())
        require_possible(keys, "", self_drawn=True, winds_differ=hand["winds"]["seatWind"] != 0)
        assert all(ticked >= set(PATTERNS[key].needs) for key in ticked), hand


def test_ticks_bring_what_follows_from_them():
    cases = [
        ({"self_draw": 1, "concealed": 1, "all_pungs": 1}, {"self_draw": 1, "concealed_pungs": 8}),
        (
            {"after_kong": 1, "concealed": 1, "all_pungs": 1},
            {"after_kong": 2, "concealed_pungs": 8},
        ),
        ({"concealed": 1, "all_pungs": 1}, {"concealed": 1, "all_pungs": 3}),
        ({"concealed_pungs": 1}, {"self_draw": 1, "concealed_pungs": 8}),
        ({"dragon": 2}, {"dragon": 2}),
        ({"dragon": 3}, {"great_dragons": 8}),
        ({"small_dragons": 1, "dragon": 3}, {"small_dragons": 5}),
        ({"flower_set": 1, "own_flower": 2}, {"flower_set": 2, "own_flower": 1}),
    ]
    hands = [{"values": faan_values({}), "taps": list(taps.items())} for taps, _ in cases]
    results = in_node(TICK, {"table": as_data(), "hands": hands})
    assert [counted for _, counted, _ in results] == [expected for _, expected in cases]


@pytest.mark.parametrize(
    ("taps", "tiles", "seat_wind", "faan"),
    [
        ({"small_winds": 1}, "123m 111222333z 44z", 0, 9),
        ({"small_winds": 1, "dragon": 1}, "111222333555z 44z", 0, 10),
        ({"small_winds": 1, "dragon": 3}, "123m 111222333z 44z", 0, 9),
        ({"seat_wind": 1}, "123m 456p 789s 111z 55m", 0, 2),
        ({"seat_wind": 1}, "123m 456p 789s 222z 55m", 1, 1),
        ({"all_honours": 1, "great_dragons": 1}, "333555666777z 44z", 0, 11),
        ({"all_pungs": 1, "robbing_kong": 1}, "111m 444p 777999s 55m", 0, 3),
    ],
)
def test_ticks_count_what_the_same_tiles_do(taps, tiles, seat_wind, faan):
    winds = {"seatWind": seat_wind, "roundWind": 0}
    hand = {"values": faan_values({}), "taps": list(taps.items()), "winds": winds}
    ((_, counted, _),) = in_node(TICK, {"table": as_data(), "hands": [hand]})
    from_tiles = answer(CountRequest(tiles=spelled(tiles), seat_wind=seat_wind))
    assert counted == {each.key: each.faan for each in from_tiles.patterns}
    assert from_tiles.faan == faan


def test_every_pattern_has_a_picture_and_a_whole_hand_is_what_it_claims():
    pictures = {key: spelled(picture) for key, (picture, _) in in_node(PRINT_EXAMPLES).items()}
    assert pictures.keys() == PATTERNS.keys()
    whole = {
        key: tiles for key, tiles in pictures.items() if len(tiles) >= 14 and "0x" not in tiles
    }
    assert len(whole) == 18
    for key, tiles in whole.items():
        request = CountRequest(
            tiles=tiles,
            concealed=key in ("concealed_pungs", "nine_gates"),
            self_draw=key == "concealed_pungs",
            circumstances=[key] if key in ("heavenly", "earthly") else [],
            patterns={"seven_pairs": 4},
        )
        assert key in [each.key for each in answer(request).patterns]
