"""What a circle's owner can ask for."""

from typing import Annotated, Literal

from pydantic import Field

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


Change = (
    RemoveNight | CirclePayment | CancelCirclePayment | MergePeople | CancelMerge | CircleSettings
)
CircleRequest = Annotated[AddNight | Change, Field(discriminator="type")]
