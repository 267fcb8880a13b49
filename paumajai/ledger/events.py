"""The facts that any table can record, whatever its game."""

import json
from typing import Annotated, Any, Generic, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field

from paumajai.ledger.amounts import MAX_AMOUNT
from paumajai.ledger.roster import MAX_PLAYERS

PlayerIndex = Annotated[int, Field(ge=0, lt=MAX_PLAYERS, description="An index into `players`")]
Seq = Annotated[int, Field(ge=0, le=2**31 - 1, description="A `seq` from the history")]
# A transfer settles a whole night, so it may be far above the limit of one stake.
PaidAmount = Annotated[int, Field(gt=0, le=MAX_AMOUNT * 10**7, description="Hundredths of a point")]

ScoringT = TypeVar("ScoringT")


class Strict(BaseModel):
    """Input is taken as it is written: no unknown field, no `"3"` for 3."""

    model_config = ConfigDict(strict=True, extra="forbid", frozen=True, serialize_by_alias=True)


class Event(Strict):
    def as_sent(self) -> dict[str, Any]:
        return self.model_dump(mode="json", exclude_unset=True)

    def as_stored(self) -> str:
        return json.dumps(self.as_sent(), ensure_ascii=False, separators=(",", ":"))


class Undo(Event):
    type: Literal["undo"]


class Redo(Event):
    type: Literal["redo"]


class Amend(Event, Generic[ScoringT]):
    type: Literal["amend"]
    target: Seq
    event: ScoringT | None = Field(description="The replacement, or null to strike the entry")


class Insert(Event, Generic[ScoringT]):
    type: Literal["insert"]
    before: Seq
    event: ScoringT


class Close(Event):
    type: Literal["close"]


class Reopen(Event):
    type: Literal["reopen"]


class Settings(Event):
    type: Literal["settings"]
    name: str | None = None
    rules: dict[str, Any] | None = Field(None, description="Only those that change")


class Rename(Event):
    type: Literal["rename"]
    player: PlayerIndex
    name: str


class Substitute(Event):
    type: Literal["substitute"]
    seat: int = Field(ge=0)
    name: str | None = Field(None, description="A newcomer")
    player: PlayerIndex | None = Field(None, description="Or one who sat out")


class Reseat(Event):
    type: Literal["reseat"]
    seats: list[PlayerIndex]


class Note(Event):
    type: Literal["note"]
    player: PlayerIndex
    note: str


class Pay(Event):
    type: Literal["payment"]
    payer: PlayerIndex = Field(validation_alias="from", serialization_alias="from")
    payee: PlayerIndex = Field(validation_alias="to", serialization_alias="to")
    amount: PaidAmount


class CancelPayment(Event):
    type: Literal["cancel_payment"]
    target: Seq


PeopleEvent = Rename | Substitute | Reseat
ClosingEvent = Close | Reopen | Note | Pay | CancelPayment
