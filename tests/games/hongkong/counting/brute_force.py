"""A second reading of the rules, which tries every choice of four sets. It shares no code."""

from collections import Counter
from itertools import combinations_with_replacement

from tests.games.hongkong.counting.hands import ENDS, KINDS

DEFAULTS = {
    "self_draw": 1, "concealed": 1, "all_chows": 1, "dragon": 1, "seat_wind": 1, "round_wind": 1,
    "no_flowers": 1, "own_flower": 1, "flower_set": 2, "robbing_kong": 1, "last_tile": 1,
    "after_kong": 2, "mixed_terminals": 1, "all_pungs": 3, "half_flush": 3, "small_dragons": 5,
    "small_winds": 6, "full_flush": 7, "great_dragons": 8, "concealed_pungs": 8, "seven_pairs": 0,
    "after_two_kongs": 8, "all_honours": 10, "all_terminals": 10, "nine_gates": 10,
    "great_winds": 13, "thirteen_orphans": 13, "four_kongs": 13, "heavenly": 13, "earthly": 13,
}  # fmt: skip
ALONE = list(DEFAULTS)[list(DEFAULTS).index("after_two_kongs") :]
SETS = [[tile] * size for tile in KINDS for size in (3, 4)] + [
    KINDS[start : start + 3] for start in range(27) if start % 9 < 7
]


def best_faan(hand):
    """None if the tiles do not win."""
    value = DEFAULTS | hand["patterns"]
    held = Counter(hand["tiles"])
    totals = []
    for sets in combinations_with_replacement([each for each in SETS if Counter(each) <= held], 4):
        used = Counter(tile for each in sets for tile in each)
        if used <= held and list((held - used).values()) == [2]:
            totals.append(total(hand, value, set_patterns(hand, value, sets, *(held - used))))
    if value["seven_pairs"] and sorted(held.values()) == [2] * 7:
        totals.append(total(hand, value, ["seven_pairs"]))
    if value["thirteen_orphans"] and held.total() == 14 and sorted(held) == sorted(ENDS):
        totals.append(total(hand, value, ["thirteen_orphans"]))
    return max(totals, default=None)


def set_patterns(hand, value, sets, pair):
    pungs = [each[0] for each in sets if each[0] == each[1]]
    dragons = [tile for tile in pungs if tile in ("5z", "6z", "7z")]
    winds = [tile for tile in pungs if tile in ("1z", "2z", "3z", "4z")]
    found = [] if pungs else ["all_chows"]
    if len(dragons) == 3 and value["great_dragons"]:
        found += ["great_dragons"]
    elif len(dragons) == 2 and pair in ("5z", "6z", "7z") and value["small_dragons"]:
        found += ["small_dragons"]
    else:
        found += ["dragon"] * len(dragons)
    if len(winds) == 3 and pair in ("1z", "2z", "3z", "4z") and value["small_winds"]:
        found += ["small_winds"]
    else:
        found += [key for key in ("seat_wind", "round_wind") if f"{hand[key] + 1}z" in winds]
    if len(pungs) == 4:
        hidden = hand["concealed"] and hand["self_draw"] and value["concealed_pungs"]
        found += ["concealed_pungs" if hidden else "all_pungs"]
        if {tile[1] == "z" for tile in hand["tiles"]} == {True, False}:
            found += ["mixed_terminals"] * (set(hand["tiles"]) <= set(ENDS))
    return found + ["great_winds"] * (len(winds) == 4)


def suit_patterns(hand):
    tiles = hand["tiles"]
    suits = "".join(sorted({tile[1] for tile in tiles}))
    ranks = "".join(sorted(tile[0] for tile in tiles))
    gates = any(ranks[:n] + ranks[n + 1 :] == "1112345678999" for n in range(14))
    found = {
        "half_flush": suits in ("mz", "pz", "sz"),
        "full_flush": suits in ("m", "p", "s"),
        "all_honours": suits == "z",
        "all_terminals": "z" not in suits and set(ranks) <= {"1", "9"},
        "nine_gates": suits in ("m", "p", "s") and gates and hand["concealed"],
        "four_kongs": len(tiles) == 18,
    }
    return [key for key in found if found[key]]


def flower_patterns(hand, value):
    if not hand["flowers"]:
        return ["no_flowers"] * (hand["flowers"] == [])
    found = []
    for kind in ([1, 2, 3, 4], [5, 6, 7, 8]):
        if all(flower in hand["flowers"] for flower in kind) and value["flower_set"]:
            found += ["flower_set"]
        elif kind[hand["seat_wind"]] in hand["flowers"]:
            found += ["own_flower"]
    return found


def total(hand, value, found):
    found = found + suit_patterns(hand) + flower_patterns(hand, value) + hand["circumstances"]
    if hand["self_draw"] and not ("after_kong" in found and value["after_kong"]):
        found += ["self_draw"]
    if hand["concealed"] and "concealed_pungs" not in found and "seven_pairs" not in found:
        found += ["concealed"]
    summed = sum(value[key] for key in found if key not in ALONE)
    return max([summed, *(value[key] for key in found if key in ALONE)])
