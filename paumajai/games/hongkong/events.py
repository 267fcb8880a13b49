"""What happens at a 港式 table."""

from typing import Annotated, Literal

from pydantic import Field

from paumajai.games.hongkong.patterns import PATTERNS, PatternKey
from paumajai.games.mahjong.events import Draw, FalseWin
from paumajai.ledger.events import Event, PlayerIndex, Strict

MOST_FAAN = 999

Faan = Annotated[int, Field(ge=0, le=MOST_FAAN, description="As counted, even past the maximum")]
Patterns = Annotated[
    list[PatternKey],
    Field(max_length=len(PATTERNS), description="Kept for the story; `faan` alone is paid"),
]


class Win(Strict):
    winner: PlayerIndex
    faan: Faan
    patterns: Patterns = Field([])


class SelfDraw(Event):
    type: Literal["self_draw"]
    winner: PlayerIndex
    faan: Faan
    patterns: Patterns = Field([])
    payer: PlayerIndex | None = Field(None, description="A liable player, who pays every portion")

    @property
    def wins(self) -> list["SelfDraw"]:
        return [self]

    @property
    def discarder(self) -> None:
        return None


class DiscardWin(Event):
    type: Literal["discard_win"]
    discarder: PlayerIndex
    wins: list[Win] = Field(min_length=1, max_length=3)
    liable: bool = Field(False, description="The discarder pays it all, under 半銃 too")


Scoring = SelfDraw | DiscardWin | Draw | FalseWin
