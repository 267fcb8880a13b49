"""The game's own terms. They stay in simplified Chinese in every language."""

_SHAPES = {
    "single": "单张",
    "pair": "对子",
    "triple": "三张",
    "quad": "四张",
    "straight": "顺子",
    "pair_run": "姐妹对",
    "plane": "飞机",
    "bomb": "炸弹",
}
_BONUSES = {
    "all_black": "全黑",
    "all_red": "全红",
    "all_high": "全大",
    "all_low": "全小",
    "all_singles": "全单",
    "all_pairs": "全双",
    "four_5": "5555",
    "four_A": "AAAA",
    "four_6_to_K": "4个6~K",
}


def shape_term(kind: str) -> str:
    return _SHAPES[kind]


def bonus_term(bonus: str) -> str:
    return _BONUSES.get(bonus) or f"4个{bonus.removeprefix('four_')}"
