"""The facts that any table can record, whatever its game."""

from typing import Annotated, Any, Generic, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Discriminator, Field, Tag
from pydantic.json_schema import SkipJsonSchema

from paumajai.ledger.amounts import MAX_AMOUNT, Amount
from paumajai.ledger.parsing import UNION_MEMBER
from paumajai.ledger.roster import MAX_PLAYERS

PlayerIndex = Annotated[int, Field(ge=0, lt=MAX_PLAYERS, description="An index into `players`")]
Seq = Annotated[int, Field(ge=0, le=2**31 - 1, description="A `seq` from the history")]
# A transfer settles a whole night, so it may be far above the limit of one stake.
PaidAmount = Annotated[int, Field(gt=0, le=MAX_AMOUNT * 10**7, description="Hundredths of a point")]
Day = Annotated[str, Field(description="As 2025-03-07", json_schema_extra={"format": "date"})]
Unit = Annotated[
    int, Field(gt=0, le=MAX_AMOUNT, description="The amount and every part are multiples of it")
]

ScoringT = TypeVar("ScoringT")


class Strict(BaseModel):
    """Input is taken as it is written: no unknown field, no `"3"` for 3."""

    model_config = ConfigDict(strict=True, extra="forbid", frozen=True, serialize_by_alias=True)


class Event(Strict):
    def as_sent(self) -> dict[str, Any]:
        return self.model_dump(mode="json", exclude_unset=True)

    def as_stored(self) -> str:
        return self.model_dump_json(exclude_unset=True)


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


class MoveSubstitute(Event):
    type: Literal["move_substitute"]
    target: Seq = Field(description="A `substitute`")
    before: Seq = Field(description="The first entry that the newcomer played")


class Adjustment(Event):
    type: Literal["adjustment"]
    label: str = ""
    payers: list[PlayerIndex] = Field(min_length=1, max_length=MAX_PLAYERS)
    payees: list[PlayerIndex] = Field(min_length=1, max_length=MAX_PLAYERS)
    amount: Amount = Field(description="Hundredths of a point, from each payer to each payee")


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


class Join(Event):
    type: Literal["join"]
    name: str
    guest: bool = Field(False, description="Here for an expense, and not waiting for a seat")


class DrawSeats(Event):
    type: Literal["draw_seats"]
    seats: SkipJsonSchema[list[PlayerIndex] | None] = None
    """The order that the server drew. The log holds it, and no request may."""


class Note(Event):
    type: Literal["note"]
    player: PlayerIndex
    note: str


class Pay(Event):
    type: Literal["payment"]
    payer: PlayerIndex = Field(validation_alias="from", serialization_alias="from")
    payee: PlayerIndex = Field(validation_alias="to", serialization_alias="to")
    amount: PaidAmount
    date: Day | None = Field(None, description="When it was paid, if not when it was recorded")
    note: str = ""
    forgiven: bool = Field(False, description="The payee gave it up, and no money was handed over")


class CancelPayment(Event):
    type: Literal["cancel_payment"]
    target: Seq


class Share(Strict):
    player: PlayerIndex
    # A whole night's winnings can be a weight.
    weight: int = Field(gt=0, le=MAX_AMOUNT * 10**7)


class Expense(Event):
    type: Literal["expense"]
    label: str = ""
    payer: PlayerIndex
    amount: Amount
    shares: Annotated[
        Annotated[list[Share], Field(max_length=MAX_PLAYERS), Tag(UNION_MEMBER + "weights")]
        | Annotated[Literal["winners"], Tag(UNION_MEMBER + "word")],
        Discriminator(lambda sent: UNION_MEMBER + ("word" if isinstance(sent, str) else "weights")),
        Field(description="`winners` follows the totals, through corrections and later hands"),
    ]
    unit: Unit = 1
    replaces: Seq | None = Field(None, description="The `seq` of an expense that stands")


class CancelExpense(Event):
    type: Literal["cancel_expense"]
    target: Seq


PeopleEvent = Rename | Substitute | Reseat | Join | DrawSeats
ExpenseEvent = Expense | CancelExpense
ClosingEvent = Close | Reopen | Note | Pay | CancelPayment | ExpenseEvent
