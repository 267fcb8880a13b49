"""What a circle's organisers can ask for, and the one thing that its members can."""

from typing import Annotated, Literal

from pydantic import Field

from paumajai.ledger.amounts import MAX_AMOUNT, Amount
from paumajai.ledger.circle.details import SettleAt
from paumajai.ledger.circle.limits import MAX_PEOPLE
from paumajai.ledger.events import Day, PaidAmount, Strict, Unit

PersonId = Annotated[str, Field(max_length=64, description="An `id` from `people`")]


class CircleOpening(Strict):
    name: str = ""


class TableLink(Strict):
    table: str = Field(max_length=64, description="The token in the table's link")


class AddNight(TableLink):
    type: Literal["add_night"]


class RemoveNight(Strict):
    type: Literal["remove_night"]
    target: int = Field(description="An `id` from `nights`")
    return_to_table: bool | None = Field(
        None, description="Its table asks for it. By default, only if the circle has no payment"
    )


class Between(Strict):
    payer: PersonId = Field(validation_alias="from", serialization_alias="from")
    payee: PersonId = Field(validation_alias="to", serialization_alias="to")
    amount: PaidAmount


class ClaimPayment(Between):
    id: str = Field(min_length=1, max_length=64, description="Unique; the same again on a retry")


class AddPayment(Between):
    type: Literal["payment"]
    date: Day | None = Field(None, description="When it was paid; by default today")
    note: str = ""
    forgiven: bool = Field(False, description="The payee gave it up, and no money was handed over")


class CancelCirclePayment(Strict):
    type: Literal["cancel_payment"]
    target: int = Field(description="An `id` from `payments`")


class ConfirmClaim(Strict):
    type: Literal["confirm_claim"]
    target: int = Field(description="An `id` from `claims`")


class DismissClaim(Strict):
    type: Literal["dismiss_claim"]
    target: int = Field(description="An `id` from `claims`")


class PersonShare(Strict):
    player: PersonId
    weight: int = Field(gt=0, le=MAX_AMOUNT * 10**7)


class AddExpense(Strict):
    type: Literal["expense"]
    label: str = ""
    payer: PersonId
    amount: Amount
    shares: list[PersonShare] = Field(max_length=MAX_PEOPLE)
    unit: Unit = 1
    date: Day | None = Field(None, description="By default today, or that of the one replaced")
    replaces: int | None = Field(None, description="An `id` from `expenses`")


class CancelCircleExpense(Strict):
    type: Literal["cancel_expense"]
    target: int = Field(description="An `id` from `expenses`")


class TwoPeople(Strict):
    person: PersonId
    into: PersonId


class MergePeople(TwoPeople):
    type: Literal["merge"]


class KeepApart(TwoPeople):
    """Answers no to an item of `same_person`."""

    type: Literal["keep_apart"]


class CancelMerge(Strict):
    type: Literal["cancel_merge"]
    target: int = Field(description="An `id` from `merges`")


class CircleSettings(Strict):
    type: Literal["settings"]
    name: str | None = None
    settle: SettleAt | None = Field(None, description="For nights that are agreed from now on")
    treasurer: PersonId | None = Field(None, description="Null for none; leave it out to keep it")


class AddSeason(Strict):
    type: Literal["season"]
    name: str
    first: Day = Field(validation_alias="from", serialization_alias="from")
    last: Day = Field(validation_alias="to", serialization_alias="to")


class CancelSeason(Strict):
    type: Literal["cancel_season"]
    target: int = Field(description="An `id` from `seasons`")


class CancelImport(Strict):
    type: Literal["cancel_import"]
    target: int = Field(description="An `id` from `imports`")


class CircleNote(Strict):
    type: Literal["note"]
    person: PersonId
    note: str = Field(description="How to pay them; empty removes it")


class PastResult(Strict):
    name: str
    total: int = Field(ge=-MAX_AMOUNT, le=MAX_AMOUNT, description="Hundredths of a point")


class PastNightFields(Strict):
    date: Day
    results: list[PastResult] = Field(min_length=1, description="On the tab they sum to zero")
    name: str = ""
    game: str = Field("", description="Empty if it is not known")
    tab: bool | None = Field(None, description="On the tab. By default not, or as it was")


class AddPastNight(PastNightFields):
    type: Literal["add_past_night"]


class EditPastNight(PastNightFields):
    type: Literal["edit_past_night"]
    target: int = Field(description="An `id` from `nights`")


NightRequest = AddNight | RemoveNight | AddPastNight | EditPastNight | CancelImport
MoneyRequest = (
    AddPayment
    | CancelCirclePayment
    | ConfirmClaim
    | DismissClaim
    | AddExpense
    | CancelCircleExpense
)
DetailsRequest = (
    MergePeople | KeepApart | CancelMerge | CircleNote | CircleSettings | AddSeason | CancelSeason
)
CircleRequest = Annotated[NightRequest | MoneyRequest | DetailsRequest, Field(discriminator="type")]
