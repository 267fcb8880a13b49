"""What happens at a 台灣牌 table."""

from typing import Annotated, Literal

from pydantic import Field

from paumajai.games.mahjong.events import Draw, FalseWin
from paumajai.ledger.amounts import Amount
from paumajai.ledger.events import Event, PlayerIndex, Strict

Faan = Annotated[int, Field(ge=0, le=999, description="Without 底 and the dealer's extra")]
InstantKind = Literal["concealed_kong", "flower_set", "mixed_flowers", "triple_dice", "followed"]


class Win(Strict):
    winner: PlayerIndex
    faan: Faan


class SelfDraw(Event):
    type: Literal["self_draw"]
    winner: PlayerIndex
    faan: Faan


class DiscardWin(Event):
    type: Literal["discard_win"]
    discarder: PlayerIndex
    wins: list[Win] = Field(min_length=1, max_length=3)


class Instant(Event):
    type: Literal["instant"]
    player: PlayerIndex
    kind: InstantKind = Field(description="`followed` pays, and the others collect")
    amount: Amount = Field(description="For each other seat")


class Cut(Event):
    """斬拉."""

    type: Literal["cut"]
    debtor: PlayerIndex
    creditor: PlayerIndex


Scoring = SelfDraw | DiscardWin | Draw | Instant | FalseWin | Cut
