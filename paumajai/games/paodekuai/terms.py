"""The game's own terms: simplified Chinese in every language, after a gloss in English."""

from paumajai.ledger.phrases import Spellings


def term(chinese: str, english: str) -> Spellings:
    return Spellings((("yue", chinese), ("en", f"{english} ({chinese})")))


BOMB_OPTION_TERMS = {
    "three_and_four": term("3和4张算炸弹", "3- and 4-card bombs"),
    "four_only": term("仅4张算炸弹", "4-card bombs only"),
    "none": term("不带炸弹", "no bombs"),
}
_SHAPES = {
    "single": term("单张", "single"),
    "pair": term("对子", "pair"),
    "triple": term("三张", "triple"),
    "quad": term("四张", "four of a kind"),
    "straight": term("顺子", "straight"),
    "pair_run": term("姐妹对", "run of pairs"),
    "plane": term("飞机", "run of triples"),
    "bomb": term("炸弹", "bomb"),
}
_BONUSES = {
    "all_black": term("全黑", "All black"),
    "all_red": term("全红", "All red"),
    "all_high": term("全大", "All high"),
    "all_low": term("全小", "All low"),
    "all_singles": term("全单", "All singles"),
    "all_pairs": term("全双", "All pairs"),
    "four_5": term("5555", "Four 5s"),
    "four_A": term("AAAA", "Four aces"),
    "four_6_to_K": term("4个6~K", "Four of 6 to K"),
}


def shape_term(kind: str) -> Spellings:
    return _SHAPES[kind]


def bonus_term(bonus: str) -> Spellings:
    rank = bonus.removeprefix("four_")
    return _BONUSES.get(bonus) or term(f"4个{rank}", f"Four {rank}s")


def reason_term(reason: str) -> str:
    """Why an item is paid, in Chinese. Cards left are the ordinary case, which has no term."""
    named = {"cards": "", "shut_out": "春天", "bomb": "炸弹"}
    return named.get(reason, bonus_term(reason).spelled("yue"))
