"""The game's own terms. They stay in simplified Chinese in every language."""

BOMB_OPTION_TERMS = {
    "three_and_four": "3和4张算炸弹",
    "four_only": "仅4张算炸弹",
    "none": "不带炸弹",
}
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


def reason_term(reason: str) -> str:
    """Why an item is paid. Cards left are the ordinary case, which has no term."""
    return {"cards": "", "shut_out": "春天", "bomb": "炸弹"}.get(reason, bonus_term(reason))
