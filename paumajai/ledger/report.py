"""A night summed up in one language: all that the text, the image and the public page may show.

Published results store this as JSON, so a field added later needs a default.
"""

from datetime import datetime

from pydantic import BaseModel, ConfigDict, Field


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
    settled_in_circle: bool = False
    to_settle_in: str | None = Field(
        None, description="The name of an agreed circle that will ask for these transfers instead"
    )
    expenses: list[ExpenseLine] = Field(default_factory=list)
    biggest_hand: BiggestHandLine | None = None
