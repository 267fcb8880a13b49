"""名堂: the hands that pay their holder just for being dealt."""

from collections import Counter

from paumajai.games.paodekuai.cards import RANK_NAMES, RANK_OF, RED_SUITS, Cards
from paumajai.games.paodekuai.options import WHOLE_HAND_BONUSES, Rules

END_QUADS = ("four_5", "four_A")
MIDDLE_QUADS = tuple(f"four_{name}" for name in RANK_NAMES[1:-1])
BONUSES = (*WHOLE_HAND_BONUSES, *END_QUADS, *MIDDLE_QUADS)
END_QUAD_STAKE = 1000
MIDDLE_QUAD_STAKE = 500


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
    ten = RANK_NAMES.index("10")
    held = {
        "all_black": not any(red),
        "all_red": all(red),
        "all_high": min(counts) >= ten,
        "all_low": max(counts) < ten,
        "all_singles": len(counts) == len(dealt),
        "all_pairs": all(count % 2 == 0 for count in counts.values()),
    } | {f"four_{name}": counts[rank] == 4 for rank, name in enumerate(RANK_NAMES)}
    return [bonus for bonus in bonus_stakes(rules) if held[bonus]]
