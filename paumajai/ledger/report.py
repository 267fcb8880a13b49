"""A night summed up in one language: all that the text, the image and the public page may show.

Published results store this as JSON, so a field added later needs a default.
"""

from datetime import datetime
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field, model_validator

from paumajai.ledger.amounts import Payment
from paumajai.ledger.circle.money import nets


class _Part(BaseModel):
    model_config = ConfigDict(frozen=True, validate_by_name=True, serialize_by_alias=True)


class Transfer(_Part):
    payer: int = Field(validation_alias="from", serialization_alias="from")
    payee: int = Field(validation_alias="to", serialization_alias="to")
    amount: int


class PaidLine(Transfer):
    forgiven: bool = Field(False, description="The payee gave it up")


class Standing(_Part):
    name: str
    total: int
    counts: list[int] = Field(description="One for each of the report's count_labels")
    best_hand: int = Field(description="The most gained in one hand, or 0")
    titles: list[str]
    expenses: int = Field(0, description="What they laid out, less their parts of the expenses")
    net: int = Field(description="Their total and expenses, less payments at the table")
    played: bool = Field(True, description="False for one who only waited, or only ate")


class ExpensePart(_Part):
    player: int
    amount: int


class ExpenseLine(_Part):
    seq: int
    label: str
    payer: int
    amount: int
    parts: list[ExpensePart]


class BiggestHandLine(_Part):
    player: int
    hand: int
    what: str


class TrendPoint(_Part):
    hand: int
    totals: list[int]


class Home(_Part):
    name: str = Field(description="The circle's; may be empty, and is in a published result")
    holds: bool = Field(description="The night is on that circle's tab")
    why: Literal["deleted", "removed", "copy", "moved"] | None = Field(
        None,
        description="Why it is not. `moved` is a table in no circle that gave way to a copy",
    )


class Report(_Part):
    game: str = Field(description="The game's title")
    name: str = Field(description="The table's name; may be empty")
    started_at: datetime
    hands: int = Field(description="Finished hands")
    players: list[Standing] = Field(description="In roster order")
    count_labels: list[str]
    trend: list[TrendPoint] = Field(description="From hand 0; thinned on a long night")
    transfers: list[Transfer] = Field(description="Still to be paid")
    paid: list[PaidLine]
    home: Home | None = Field(None, description="With one, the table asks for nothing")
    is_copy: bool = Field(
        False,
        validation_alias="copy",
        serialization_alias="copy",
        description="A fork or an import",
    )
    expenses: list[ExpenseLine] = Field(default_factory=list)
    biggest_hand: BiggestHandLine | None = None

    @model_validator(mode="before")
    @classmethod
    def _from_an_earlier_release(cls, stored: Any) -> Any:
        """Its results had no nets, and asked for money that a circle asked for as well."""
        players = stored.get("players") if isinstance(stored, dict) else None
        if not players or not isinstance(players[0], dict) or "net" in players[0]:
            return stored
        own = nets(
            tuple(each["total"] for each in players),
            tuple(each.get("expenses", 0) for each in players),
            (Payment(each["from"], each["to"], each["amount"]) for each in stored["paid"]),
        )
        players = [{**each, "net": net} for each, net in zip(players, own, strict=True)]
        if stored.get("to_settle_in") is None and not stored.get("settled_in_circle"):
            return {**stored, "players": players}
        return {**stored, "players": players, "transfers": [], "home": {"name": "", "holds": True}}
