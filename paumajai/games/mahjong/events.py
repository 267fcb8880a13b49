"""The events that several mahjong games have."""

from typing import Annotated, Literal

from pydantic import Field

from paumajai.games.mahjong.winds import WINDS
from paumajai.ledger.amounts import Amount
from paumajai.ledger.events import Event, PlayerIndex

Wind = Annotated[int, Field(ge=0, lt=WINDS, description="From 東")]


class Draw(Event):
    type: Literal["draw"]


class FalseWin(Event):
    type: Literal["false_win"]
    player: PlayerIndex
    amount: Amount = Field(description="To each other seat")


class MoveDeal(Event):
    type: Literal["dealer"]
    player: PlayerIndex
    round: Wind | None = Field(None, description="Unchanged by default")
