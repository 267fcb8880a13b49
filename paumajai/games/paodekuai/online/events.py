"""What devices may ask of an online table, and what its log holds.

The two differ on purpose: no request can carry a deal, a seat's owner or another player's move.
"""

from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import Field, TypeAdapter

from paumajai.games.paodekuai.cards import HAND_SIZE, RANK_OF
from paumajai.games.paodekuai.score_table.entries import Abandon
from paumajai.games.protocol import SeatRequest
from paumajai.ledger.events import (
    CancelPayment,
    Close,
    Event,
    ExpenseEvent,
    Note,
    Pay,
    PlayerIndex,
    Rename,
    Reopen,
    Settings,
)

if TYPE_CHECKING:
    CardName = str
else:
    CardName = Literal[tuple(RANK_OF)]

Level = Literal["basic", "strong"]
CardList = Annotated[list[CardName], Field(max_length=HAND_SIZE)]


class TakeSeat(Event, SeatRequest):
    type: Literal["seat"]


class SeatTaken(TakeSeat):
    device: str
    network: str = Field("", description="A hash, kept only under 同IP禁止同赛")


class SeatKept(Event, SeatRequest):
    type: Literal["keep_seat"]
    note: str
    device: str


class SeatMoved(Event):
    type: Literal["move_seat"]
    seat: PlayerIndex
    device: str
    network: str


class FreeSeat(Event):
    type: Literal["free_seat"]
    seat: PlayerIndex


class AddBot(Event):
    type: Literal["add_bot"]
    level: Level = "basic"


class Deal(Event):
    type: Literal["deal"]


class Dealt(Deal):
    hands: list[CardList]
    leader: PlayerIndex | None = Field(description="Null for the holder of ♠5")


class Play(Event):
    type: Literal["play"]
    cards: CardList


class Played(Play):
    player: PlayerIndex
    timed_out: bool = False


class AutoPlay(Event):
    type: Literal["auto_play"]
    on: bool = Field(description="托管: the table plays for this device's seat")


class AutoPlaySet(AutoPlay):
    player: PlayerIndex


class PlayFor(Event):
    type: Literal["play_for"]
    seat: PlayerIndex = Field(description="It has been on turn for a minute, and goes on 托管")


class PlayedFor(PlayFor):
    by: PlayerIndex


class TookHost(Event):
    type: Literal["take_host"]
    player: PlayerIndex
    hosts_seat: PlayerIndex | None = None
    """Of the host whose role it was, if they had one."""


def _tagged(union: Any) -> TypeAdapter[Any]:
    tagged: Any = Annotated[union, Field(discriminator="type")]
    return TypeAdapter(tagged)


Seating = SeatTaken | SeatKept | SeatMoved | AddBot | FreeSeat | Rename

_SHARED = Settings | Rename | Close | Reopen | Note | Pay | CancelPayment | ExpenseEvent
_STORED_AS_SENT = AddBot | FreeSeat | Abandon | _SHARED
REQUESTS = _tagged(TakeSeat | Deal | Play | AutoPlay | PlayFor | _STORED_AS_SENT)
_SEATS = SeatTaken | SeatKept | SeatMoved | TookHost
EVENTS = _tagged(_SEATS | Dealt | Played | AutoPlaySet | PlayedFor | _STORED_AS_SENT)
