"""The counter's request and reply, and the requests that it refuses."""

from collections import Counter
from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import BaseModel, Field

from paumajai.games.hongkong.counting.counter import Hand, count
from paumajai.games.hongkong.counting.readings import HAND_SIZE, readings
from paumajai.games.hongkong.counting.tiles import TILES, Tile
from paumajai.games.hongkong.patterns import PATTERNS, PatternValues, faan_values
from paumajai.games.hongkong.possible import require_compatible
from paumajai.games.profile import Tool
from paumajai.ledger.events import Strict
from paumajai.ledger.phrases import say, say_count
from paumajai.ledger.refusals import Invalid

if TYPE_CHECKING:
    Spelling = str
else:
    Spelling = Literal[tuple(TILES)]

Wind = Annotated[int, Field(ge=0, le=3, description="From 東")]
Circumstance = Literal[
    "robbing_kong", "last_tile", "after_kong", "after_two_kongs", "heavenly", "earthly"
]


class CountRequest(Strict):
    tiles: list[Spelling] = Field(max_length=136, description="14, and one more for each kong")
    seat_wind: Wind = 0
    round_wind: Wind = 0
    self_draw: bool = False
    concealed: bool = False
    flowers: list[Annotated[int, Field(ge=1, le=8)]] | None = Field(
        None, max_length=8, description="春夏秋冬 and 梅蘭菊竹; null if the table plays none"
    )
    circumstances: list[Circumstance] = Field(default_factory=list, max_length=6)
    patterns: PatternValues = Field(default_factory=dict, description="Values that differ")


class CountedPattern(BaseModel):
    key: str
    faan: int = Field(description="For all the times that it counts")


class Count(BaseModel):
    faan: int = Field(description="Not capped")
    patterns: list[CountedPattern]


def answer(request: CountRequest) -> Count:
    hand = Hand(
        _tiles(request.tiles),
        request.seat_wind,
        request.round_wind,
        request.self_draw or any(PATTERNS[key].self_drawn for key in request.circumstances),
        request.concealed,
        _flowers(request.flowers),
        _circumstances(request),
    )
    counted = count(hand, faan_values(request.patterns))
    if counted is None:
        raise _not_a_hand(hand)
    if "robbing_kong" in hand.circumstances:
        require_compatible("robbing_kong", counted, "circumstances")
    patterns = [CountedPattern(key=key, faan=faan) for key, faan in counted.items()]
    return Count(faan=sum(counted.values()), patterns=patterns)


def _tiles(spellings: list[str]) -> Counter[Tile]:
    tiles = Counter(TILES[spelling] for spelling in spellings)
    for tile, copies in tiles.items():
        if copies > 4:
            cause = say(
                "There are only four of each tile, but {tile} is here {count} times.",
                tile=tile.spelling,
                count=copies,
            )
            raise Invalid(cause, code="fifth_copy", field="tiles")
    if not HAND_SIZE <= len(spellings) <= HAND_SIZE + 4:
        cause = say_count(
            "This is {count} tile. A winning hand has 14, and one more for each kong.",
            "These are {count} tiles. A winning hand has 14, and one more for each kong.",
            len(spellings),
        )
        raise Invalid(cause, code="not_a_hand", field="tiles")
    return tiles


def _flowers(flowers: list[int] | None) -> frozenset[int] | None:
    if flowers is None:
        return None
    if len(set(flowers)) < len(flowers):
        raise Invalid(say("There is only one of each flower."), field="flowers")
    return frozenset(flowers)


def _circumstances(request: CountRequest) -> frozenset[str]:
    claimed = [*request.circumstances, *(["self_draw"] if request.self_draw else [])]
    for key in claimed:
        require_compatible(key, claimed, "circumstances")
    return frozenset(request.circumstances)


def _not_a_hand(hand: Hand) -> Invalid:
    if unplayed := next(readings(hand.tiles), None):
        label = PATTERNS[unplayed.shape].label
        cause = say("{pattern} is not a winning hand at this table.", pattern=label)
    else:
        cause = say("These tiles do not win: they are not four sets and a pair.")
    return Invalid(cause, code="not_a_hand", field="tiles")


_EXAMPLE = {"tiles": [f"{rank}m" for rank in "11133355577799"]}
COUNTER = Tool("count", "Count a 港式 hand from its tiles", CountRequest, Count, answer, _EXAMPLE)
