"""What a winning hand is worth.

1112223334445m and one more 5m can be four pungs or hold three chows. As pungs it is 對對糊 and
清一色, 10 faan, so that reading counts.
"""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from paumajai.games.hongkong.counting.readings import HAND_SIZE, Reading, readings
from paumajai.games.hongkong.counting.tiles import DRAGONS, WINDS, Tile
from paumajai.games.hongkong.patterns import PATTERNS

Faan = Mapping[str, int]
"""By the key of a pattern."""

_FLOWER_SETS = (frozenset({1, 2, 3, 4}), frozenset({5, 6, 7, 8}))
_NINE_GATES = Counter((1, 1, 1, 2, 3, 4, 5, 6, 7, 8, 9, 9, 9))


class Hand(NamedTuple):
    tiles: Counter[Tile]
    seat_wind: int
    round_wind: int
    self_drawn: bool
    concealed: bool
    flowers: frozenset[int] | None
    """None at a table that plays none."""
    circumstances: frozenset[str]


def count(hand: Hand, values: Faan) -> Faan | None:
    """The patterns of the best reading, or None if the tiles do not win."""
    counted = (
        worth(_patterns(hand, reading), values)
        for reading in readings(hand.tiles)
        if reading.shape == "sets" or values[reading.shape]
    )
    return max(counted, key=lambda faan: sum(faan.values()), default=None)


def _patterns(hand: Hand, reading: Reading) -> dict[str, int]:
    """How many times the hand, read this way, is each pattern."""
    tiles, pungs, flowers = hand.tiles, reading.pungs, hand.flowers or frozenset()
    suits = {tile.suit for tile in tiles if not tile.is_honour}
    honours = any(tile.is_honour for tile in tiles)
    only_ends = all(tile.is_honour or tile.is_terminal for tile in tiles)
    dragons = sum(tile in DRAGONS for tile in pungs)
    winds = sum(tile in WINDS for tile in pungs)
    all_pungs = len(pungs) == 4
    full_flush = len(suits) == 1 and not honours
    kongs = tiles.total() - HAND_SIZE
    has_gates = Counter(tile.rank for tile in tiles.elements()) >= _NINE_GATES
    return {
        "self_draw": hand.self_drawn,
        "concealed": hand.concealed,
        "all_chows": reading.shape == "sets" and not pungs,
        "dragon": dragons,
        "seat_wind": WINDS[hand.seat_wind] in pungs,
        "round_wind": WINDS[hand.round_wind] in pungs,
        "no_flowers": hand.flowers is not None and not flowers,
        "own_flower": sum((flower - 1) % 4 == hand.seat_wind for flower in flowers),
        "flower_set": sum(kind <= flowers for kind in _FLOWER_SETS),
        "mixed_terminals": all_pungs and only_ends and honours and bool(suits),
        "all_pungs": all_pungs,
        "half_flush": len(suits) == 1 and honours,
        "small_dragons": dragons == 2 and reading.pair in DRAGONS,
        "small_winds": winds == 3 and reading.pair in WINDS,
        "full_flush": full_flush,
        "great_dragons": dragons == 3,
        "concealed_pungs": all_pungs and hand.concealed and hand.self_drawn,
        "seven_pairs": reading.shape == "seven_pairs",
        "all_honours": not suits,
        "all_terminals": only_ends and not honours,
        "nine_gates": full_flush and has_gates and hand.concealed and not kongs,
        "great_winds": winds == 4,
        "thirteen_orphans": reading.shape == "thirteen_orphans",
        "four_kongs": kongs == 4,
        **dict.fromkeys(hand.circumstances, 1),
    }


def worth(times: Mapping[str, int], values: Faan) -> Faan:
    """The patterns that add up, or the highest that stands alone, whichever is more."""
    scoring = [pattern for key, pattern in PATTERNS.items() if times.get(key) and values[key]]
    adding = Counter({each.key: int(times[each.key]) for each in scoring if not each.alone})
    for pattern in scoring:
        for key in pattern.replaces:
            # 一台花 takes only the 正花 that is in it.
            adding[key] -= times[pattern.key] if pattern.most > 1 else PATTERNS[key].most
    summed = {key: left * values[key] for key, left in adding.items() if left > 0}
    alone = [{pattern.key: values[pattern.key]} for pattern in scoring if pattern.alone]
    return max([*alone, summed], key=lambda faan: sum(faan.values()))
