"""A season summed up in one language: all that a circle's link may show."""

from datetime import datetime

from pydantic import BaseModel, ConfigDict, Field


class _Part(BaseModel):
    model_config = ConfigDict(frozen=True, validate_by_name=True, serialize_by_alias=True)


class CirclePerson(_Part):
    id: str = Field(description="Lasts until the person is renamed at a table, or merged")
    name: str = Field(description="A default name comes with its night")
    named: bool
    total: int
    balance: int = Field(description="Still to be received; a debt is negative")
    nights: int


class NightPlayer(_Part):
    person: str
    name: str = Field(description="As written at that table")
    total: int


class CircleNight(_Part):
    id: int
    name: str = Field(description="The table's name; may be empty")
    game: str
    game_title: str
    started_at: datetime
    hands: int
    closed: bool
    players: list[NightPlayer]
    covered: bool = Field(description="A payment in this circle counts it")
    settled_elsewhere: bool = Field(description="Another circle settles it; here it only scores")


class CircleTrend(_Part):
    people: list[str] = Field(description="The 20 furthest from zero")
    totals: list[list[int]] = Field(description="Their totals at the start and after each night")


class CircleTransfer(_Part):
    payer: str = Field(validation_alias="from", serialization_alias="from")
    payee: str = Field(validation_alias="to", serialization_alias="to")
    amount: int


class CirclePaid(CircleTransfer):
    id: int
    at: datetime
    carried: bool = Field(description="It was ticked on a copy of a night that was replaced")


class CircleMerge(_Part):
    id: int
    name: str
    into: str
    applies: bool = Field(description="False while one night has both")


class SeasonReport(_Part):
    name: str = Field(description="May be empty")
    people: list[CirclePerson] = Field(description="Highest total first")
    nights: list[CircleNight] = Field(description="Oldest first")
    trend: CircleTrend
    transfers: list[CircleTransfer] = Field(description="Still to be paid")
    minimal: bool
    payments: list[CirclePaid] = Field(description="Ticked in the circle, oldest first")
    merges: list[CircleMerge]
