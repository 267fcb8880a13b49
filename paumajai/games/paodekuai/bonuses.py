"""名堂: the hands that pay their holder just for being dealt."""

from collections import Counter
from functools import cache
from itertools import combinations

from paumajai.games.paodekuai.cards import HAND_SIZE, RANK_NAMES, RANK_OF, RED_SUITS, Cards, deck
from paumajai.games.paodekuai.options import WHOLE_HAND_BONUSES, Rules

END_QUADS = ("four_5", "four_A")
MIDDLE_QUADS = tuple(f"four_{name}" for name in RANK_NAMES[1:-1])
BONUSES = (*WHOLE_HAND_BONUSES, *END_QUADS, *MIDDLE_QUADS)
END_QUAD_STAKE = 1000
MIDDLE_QUAD_STAKE = 500

_TEN = RANK_NAMES.index("10")


def bonus_stakes(rules: Rules) -> dict[str, int]:
    """The 名堂 that count at this table, and what each other player pays for one."""
    stakes: dict[str, int] = {}
    for tick in rules.bonuses:
        if tick == "four_6_to_K":
            stakes |= dict.fromkeys(MIDDLE_QUADS, MIDDLE_QUAD_STAKE)
        else:
            stakes[tick] = END_QUAD_STAKE if tick in END_QUADS else rules.bonus
    return stakes


def bonuses_in(dealt: Cards, rules: Rules) -> list[str]:
    red = [card[-1] in RED_SUITS for card in dealt]
    counts = Counter(RANK_OF[card] for card in dealt)
    held = {
        "all_black": not any(red),
        "all_red": all(red),
        "all_high": min(counts) >= _TEN,
        "all_low": max(counts) < _TEN,
        "all_singles": len(counts) == len(dealt),
        "all_pairs": all(count % 2 == 0 for count in counts.values()),
    } | {f"four_{name}": counts[rank] == 4 for rank, name in enumerate(RANK_NAMES)}
    return [bonus for bonus in bonus_stakes(rules) if held[bonus]]


def exclusions(players: int) -> dict[str, list[str]]:
    """The pairs of 名堂 that no ten cards make, each under the earlier one."""
    excluded: dict[str, list[str]] = {}
    for one, other in combinations(BONUSES if players == 4 else WHOLE_HAND_BONUSES, 2):
        if not _fit_one_hand(one, other, players):
            excluded.setdefault(one, []).append(other)
    return excluded


@cache
def _fit_one_hand(one: str, other: str, players: int) -> bool:
    """Whether ten cards are left once each has struck from the deck what it cannot use."""
    both = {one, other}
    usable = Counter(
        RANK_OF[card]
        for card in deck(players)
        if ("all_black" if card[-1] in RED_SUITS else "all_red") not in both
        and ("all_low" if RANK_OF[card] >= _TEN else "all_high") not in both
    )
    most = [usable[rank] for rank in range(len(RANK_NAMES))]
    if "all_singles" in both:
        most = [min(count, 1) for count in most]
    if "all_pairs" in both:
        most = [count - count % 2 for count in most]
    quads = (most[rank] for rank, name in enumerate(RANK_NAMES) if f"four_{name}" in both)
    return sum(most) >= HAND_SIZE and all(count == 4 for count in quads)
