"""The patterns: what each is worth, and how it stands to the others."""

from collections.abc import Mapping
from itertools import combinations, product
from typing import TYPE_CHECKING, Annotated, Any, Literal, NamedTuple

from pydantic import Field

from paumajai.ledger.phrases import Spellings

MOST_PATTERN_FAAN = 64
SETS = 4


class Pattern(NamedTuple):
    key: str
    label: Spellings
    faan: int
    """Unless the table says otherwise. At 0 it scores nothing and replaces nothing."""
    most: int = 1
    """How many times one hand can count it."""
    alone: bool = False
    """It adds to nothing: the hand is worth this or the sum of the others, whichever is more."""
    replaces: tuple[str, ...] = ()
    needs: tuple[str, ...] = ()
    """A hand that is this is also each of these."""
    usually: tuple[str, ...] = ()
    """And each of these, unless it is also something that excludes them."""
    made_of: tuple[str, ...] = ()
    """A hand that is all of these, each as often as it is listed, is this too."""
    dragons: int = 0
    """The pungs of dragons that it holds, for each time that it counts."""
    winds: int = 0
    """Those of winds."""
    flowers: bool = False
    """Only at a table that plays flowers."""
    self_drawn: bool = False
    """Never won on a discard."""


def _pattern(key: str, labels: str, faan: int, **traits: Any) -> Pattern:
    # Not in the catalogues: the voice calls the Cantonese label in every language.
    spellings = zip(("yue", "zh-Hans", "en"), labels.split(" ", 2), strict=True)
    return Pattern(key, Spellings(tuple(spellings)), faan, **traits)


_TABLE = (
    _pattern("self_draw", "自摸 自摸 Self-draw", 1, self_drawn=True),
    _pattern("concealed", "門前清 门前清 Concealed hand", 1),
    _pattern("all_chows", "平糊 平和 All chows", 1),
    _pattern(
        "dragon",
        "三元牌 三元牌 Dragon pung",
        1,
        most=3,
        dragons=1,
        made_of=("small_winds", "all_honours"),
    ),
    _pattern("seat_wind", "門風 门风 Seat wind", 1, winds=1),
    _pattern("round_wind", "圈風 圈风 Round wind", 1, winds=1),
    _pattern("no_flowers", "無花 无花 No flowers", 1, flowers=True),
    _pattern("own_flower", "正花 正花 Own flower", 1, most=2, flowers=True),
    # It replaces only the 正花 that is in it, so one for each time that it counts.
    _pattern(
        "flower_set",
        "一台花 一台花 Flower set",
        2,
        most=2,
        flowers=True,
        replaces=("own_flower",),
        needs=("own_flower",),
    ),
    _pattern("robbing_kong", "搶槓 抢杠 Robbing a kong", 1),
    _pattern("last_tile", "海底撈月 海底捞月 Last tile", 1),
    _pattern(
        "after_kong",
        "槓上自摸 杠上自摸 After a kong",
        2,
        self_drawn=True,
        replaces=("self_draw",),
        needs=("self_draw",),
    ),
    _pattern("mixed_terminals", "花么 花幺 Mixed terminals", 1, needs=("all_pungs",)),
    _pattern("all_pungs", "對對糊 对对和 All pungs", 3),
    _pattern("half_flush", "混一色 混一色 Half flush", 3),
    _pattern("small_dragons", "小三元 小三元 Small dragons", 5, replaces=("dragon",), dragons=2),
    _pattern(
        "small_winds",
        "小四喜 小四喜 Small winds",
        6,
        replaces=("seat_wind", "round_wind"),
        usually=("half_flush",),
        winds=3,
    ),
    _pattern("full_flush", "清一色 清一色 Full flush", 7),
    _pattern(
        "great_dragons",
        "大三元 大三元 Great dragons",
        8,
        replaces=("dragon",),
        made_of=("dragon",) * 3,
        dragons=3,
    ),
    _pattern(
        "concealed_pungs",
        "坎坎糊 坎坎和 Concealed pungs",
        8,
        self_drawn=True,
        replaces=("all_pungs", "concealed"),
        needs=("self_draw",),
        made_of=("all_pungs", "concealed", "self_draw"),
    ),
    _pattern("seven_pairs", "七對子 七对子 Seven pairs", 0, replaces=("concealed",)),
    _pattern("seven_flowers", "花糊 花和 Seven flowers", 3, alone=True, flowers=True),
    _pattern("eight_flowers", "大花糊 大花和 Eight flowers", 8, alone=True, flowers=True),
    _pattern(
        "after_two_kongs",
        "連槓開花 连杠开花 After two kongs",
        8,
        alone=True,
        self_drawn=True,
        needs=("self_draw",),
    ),
    _pattern(
        "all_honours",
        "字一色 字一色 All honours",
        10,
        alone=True,
        usually=("all_pungs",),
        made_of=("small_winds", "dragon"),
    ),
    _pattern("all_terminals", "清么九 清幺九 All terminals", 10, alone=True, needs=("all_pungs",)),
    _pattern(
        "nine_gates",
        "九子連環 九子连环 Nine gates",
        10,
        alone=True,
        needs=("full_flush", "concealed"),
    ),
    _pattern(
        "great_winds",
        "大四喜 大四喜 Great winds",
        13,
        alone=True,
        needs=("seat_wind", "round_wind"),
        usually=("half_flush",),
        winds=4,
    ),
    _pattern("thirteen_orphans", "十三么 十三幺 Thirteen orphans", 13, alone=True),
    _pattern("four_kongs", "十八羅漢 十八罗汉 Four kongs", 13, alone=True, needs=("all_pungs",)),
    _pattern("heavenly", "天糊 天和 Heavenly hand", 13, alone=True, self_drawn=True),
    _pattern("earthly", "地糊 地和 Earthly hand", 13, alone=True),
)
PATTERNS: Mapping[str, Pattern] = {pattern.key: pattern for pattern in _TABLE}

if TYPE_CHECKING:
    PatternKey = str
else:
    PatternKey = Literal[tuple(PATTERNS)]

PatternValues = dict[PatternKey, Annotated[int, Field(ge=0, le=MOST_PATTERN_FAAN)]]
"""A table's `patterns`: the faan of those that differ from the default."""

_BIG_HONOURS = ("small_dragons", "great_dragons", "small_winds", "great_winds")
_HONOUR_PUNGS = ("dragon", "seat_wind", "round_wind", *_BIG_HONOURS)
_FOUR_PUNGS = ("all_pungs", "concealed_pungs", "mixed_terminals", "all_terminals", "four_kongs")
_AFTER_KONGS = ("after_kong", "after_two_kongs")
_WITHOUT_PUNGS = ("all_chows", "seven_pairs", "thirteen_orphans", "nine_gates")
_SELF_DRAWN = tuple(pattern.key for pattern in _TABLE if pattern.self_drawn)

_IMPOSSIBLE_PAIRS = {
    *combinations(_WITHOUT_PUNGS, 2),
    *combinations(_BIG_HONOURS, 2),
    *combinations(("half_flush", "full_flush", "all_honours", "all_terminals"), 2),
    *combinations(("no_flowers", "seven_flowers", "eight_flowers"), 2),
    *product(_WITHOUT_PUNGS, (*_HONOUR_PUNGS, *_FOUR_PUNGS, *_AFTER_KONGS)),
    *product(("full_flush", "all_terminals"), (*_HONOUR_PUNGS, "mixed_terminals")),
    *product(("all_honours",), ("all_chows", "mixed_terminals", "nine_gates")),
    *product(("thirteen_orphans",), ("half_flush", "full_flush", "all_honours")),
    *product(("no_flowers",), ("own_flower", "flower_set")),
    *product(("robbing_kong", "earthly"), _SELF_DRAWN),
    *product(("heavenly", "earthly"), ("last_tile", "robbing_kong")),
    # The other three of a robbed tile are in the kong, so it can only end a chow or 十三么.
    *product(("robbing_kong",), (*_FOUR_PUNGS, "seven_pairs", "all_honours", "great_winds")),
    ("nine_gates", "half_flush"),
    ("great_winds", "dragon"),
}
EXCLUDES: Mapping[str, frozenset[str]] = {
    key: frozenset(other for other in PATTERNS if {(key, other), (other, key)} & _IMPOSSIBLE_PAIRS)
    for key in PATTERNS
}
"""For each pattern, those that no reading of any hand has with it, whatever they are worth."""


def faan_values(changed: Mapping[str, int]) -> dict[str, int]:
    """What every pattern is worth at a table with these `patterns`."""
    return {key: changed.get(key, pattern.faan) for key, pattern in PATTERNS.items()}


def as_data() -> list[dict[str, Any]]:
    """The table for a page. A trait that is false or empty is left out."""
    return [
        {
            **{trait: value for trait, value in pattern._asdict().items() if value},
            "label": dict(pattern.label.by_language),
            "faan": pattern.faan,
            "excludes": [other for other in PATTERNS if other in EXCLUDES[key]],
        }
        for key, pattern in PATTERNS.items()
    ]
