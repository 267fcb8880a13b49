"""What happens at a 跑馬仔 table."""

from typing import Annotated, Literal

from pydantic import Field

from paumajai.games.mahjong.events import Draw
from paumajai.games.paumajai.rules import MOST_HORSES, MOST_MULTIPLIERS
from paumajai.ledger.amounts import Amount
from paumajai.ledger.events import Event, PlayerIndex

KongKind = Literal["exposed", "added", "concealed"]
ChaseKind = Literal["chase", "chased", "landlord", "landlorded"]
Horses = Annotated[int, Field(ge=0, le=MOST_HORSES)]
Multipliers = Annotated[
    list[Annotated[int, Field(ge=0)]],
    Field(max_length=MOST_MULTIPLIERS, description="Distinct indexes into those of the table"),
]


class SelfDraw(Event):
    type: Literal["self_draw"]
    winner: PlayerIndex
    horses: Horses
    multipliers: Multipliers = Field([])
    payer: PlayerIndex | None = Field(None, description="A liable player, who pays every share")


class DiscardWin(Event):
    type: Literal["discard_win"]
    winners: list[PlayerIndex] = Field(min_length=1, max_length=3)
    discarder: PlayerIndex
    horses: Horses = Field(0, description="With `horses_on_discard` only")
    multipliers: Multipliers = Field([])


class Kong(Event):
    type: Literal["kong"]
    player: PlayerIndex
    kind: KongKind
    discarder: PlayerIndex | None = Field(None, description="For an exposed kong only")


class Chase(Event):
    type: Literal["chase"]
    player: PlayerIndex
    kind: ChaseKind
    target: PlayerIndex | None = Field(None, description="Null is every other seat")
    amount: Amount


class FalseWin(Event):
    type: Literal["false_win"]
    player: PlayerIndex
    amount: Amount | None = Field(None, description="To each other seat; one win by default")


class MoveDealer(Event):
    type: Literal["dealer"]
    player: PlayerIndex


Scoring = SelfDraw | DiscardWin | Kong | Draw | Chase | FalseWin
