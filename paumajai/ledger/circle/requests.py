"""What a circle's organisers can ask for."""

from typing import Annotated, Literal

from pydantic import Field

from paumajai.ledger.amounts import MAX_AMOUNT
from paumajai.ledger.events import PaidAmount, Strict

PersonId = Annotated[str, Field(max_length=64, description="An `id` from `people`")]


class CircleOpening(Strict):
    name: str = ""


class AddNight(Strict):
    type: Literal["add_night"]
    table: str = Field(max_length=64, description="The token in the table's link")


class RemoveNight(Strict):
    type: Literal["remove_night"]
    target: int = Field(description="An `id` from `nights`")


class CirclePayment(Strict):
    type: Literal["payment"]
    payer: PersonId = Field(validation_alias="from", serialization_alias="from")
    payee: PersonId = Field(validation_alias="to", serialization_alias="to")
    amount: PaidAmount


class CancelCirclePayment(Strict):
    type: Literal["cancel_payment"]
    target: int = Field(description="An `id` from `payments`")


class MergePeople(Strict):
    type: Literal["merge"]
    person: PersonId
    into: PersonId


class CancelMerge(Strict):
    type: Literal["cancel_merge"]
    target: int = Field(description="An `id` from `merges`")


class CircleSettings(Strict):
    type: Literal["settings"]
    name: str


class CircleNote(Strict):
    type: Literal["note"]
    person: PersonId
    note: str = Field(description="How to pay them; empty removes it")


class PastResult(Strict):
    name: str
    total: int = Field(ge=-MAX_AMOUNT, le=MAX_AMOUNT, description="Hundredths of a point")


class PastNightFields(Strict):
    date: str = Field(description="As 2025-03-07", json_schema_extra={"format": "date"})
    results: list[PastResult] = Field(min_length=1, description="They need not sum to zero")
    name: str = ""
    game: str = Field("", description="Empty if it is not known")


class AddPastNight(PastNightFields):
    type: Literal["add_past_night"]


class EditPastNight(PastNightFields):
    type: Literal["edit_past_night"]
    target: int = Field(description="An `id` from `nights`")


CircleRequest = Annotated[
    AddNight
    | RemoveNight
    | AddPastNight
    | EditPastNight
    | CirclePayment
    | CancelCirclePayment
    | MergePeople
    | CancelMerge
    | CircleNote
    | CircleSettings,
    Field(discriminator="type"),
]
