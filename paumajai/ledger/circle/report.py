"""A season summed up in one language: all that a circle's link may show."""

import datetime
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field


class _Part(BaseModel):
    model_config = ConfigDict(frozen=True, validate_by_name=True, serialize_by_alias=True)


class CirclePerson(_Part):
    id: str = Field(description="Lasts until the person is renamed at a table, or merged")
    name: str = Field(description="A default name comes with its night")
    named: bool
    note: str = Field(description="How to pay them; may be empty")
    total: int
    balance: int = Field(description="Still to be received; a debt is negative. Never filtered")
    nights: int = Field(description="Played; waiting or eating does not count")
    best: int | None = Field(description="A night's total")
    worst: int | None
    won: int = Field(description="Nights above zero")
    self_draws: int | None
    discards: int | None
    counted_nights: int = Field(description="The nights whose self-draws and discards are known")
    last_seen: datetime.date | None


class NightPlayer(_Part):
    person: str
    name: str = Field(description="As written at that table")
    total: int
    expenses: int = Field(description="What they laid out, less their own parts")
    played: bool


class CircleNight(_Part):
    id: int
    number: int = Field(description="Among all the circle's nights, from 1")
    name: str = Field(description="The table's name; may be empty")
    game: str = Field(description="Empty for a past night whose game is not known")
    game_title: str
    started_at: datetime.datetime
    date: datetime.date = Field(description="In the night's own time zone")
    hands: int
    closed: bool
    players: list[NightPlayer]
    past: bool = Field(description="Typed or imported; it counts only in the standings")
    agreed: bool = Field(description="False while its table's host has not agreed")
    covered: bool = Field(description="Its table leaves out what this circle has settled")
    settled_elsewhere: bool = Field(description="Another circle settles it; here it only scores")


class CircleTrend(_Part):
    people: list[str] = Field(description="The 20 furthest from zero")
    totals: list[list[int]] = Field(description="Their totals at the start and after each night")
    nights: list[int] = Field(description="How many nights each row of `totals` comes after")


class CircleTransfer(_Part):
    payer: str = Field(validation_alias="from", serialization_alias="from")
    payee: str = Field(validation_alias="to", serialization_alias="to")
    amount: int


class _Paid(CircleTransfer):
    at: datetime.datetime
    recent: bool = Field(description="Since the last table was added, or at that table")


class CirclePaid(_Paid):
    id: int
    carried: bool = Field(description="It was ticked on a copy of a night that was replaced")


class TablePaid(_Paid):
    night: int = Field(description="An `id` from `nights`")
    night_name: str
    date: datetime.date = Field(description="The night's")


class CircleMerge(_Part):
    id: int
    name: str
    into: str
    also: list[str] = Field(description="What either has since been renamed to at a table")
    applies: bool = Field(description="False while one night has both")


class CircleDeparture(_Part):
    id: int
    name: str
    date: datetime.date
    at: datetime.datetime
    reason: Literal["deleted", "detached"]
    text: str


class CircleGame(_Part):
    game: str
    title: str


class LastTime(_Part):
    game: str
    mode: str
    rules: dict[str, Any]
    players: list[str] = Field(description="Those who had a name")


class Debts(_Part):
    transfers: list[CircleTransfer] = Field(description="Still to be paid")
    minimal: bool
    payments: list[CirclePaid] = Field(description="Ticked in the circle, oldest first")
    table_payments: list[TablePaid] = Field(description="Ticked at its tables, oldest first")
    payment_count: int = Field(description="Of both kinds, listed or not")


class Filters(_Part):
    year: int | None
    game: str | None
    years: list[int] = Field(description="Those that have a night, newest first")
    games: list[CircleGame]


class SeasonReport(Debts, Filters):
    name: str = Field(description="May be empty")
    people: list[CirclePerson] = Field(description="Highest total first")
    names: dict[str, str] = Field(description="Everyone's, by id, whatever the filter")
    nights: list[CircleNight] = Field(description="Oldest first")
    night_count: int = Field(description="After the filter, listed or not")
    hands: int
    waiting: int = Field(description="Nights that it asks for whose hosts have not agreed")
    settled_elsewhere: int = Field(description="Nights that another circle settles")
    trend: CircleTrend
    merges: list[CircleMerge]
    departures: list[CircleDeparture] = Field(description="The latest 20, oldest first")
    last_time: LastTime | None = Field(description="The latest table, for opening tonight's")


class OwnNight(_Part):
    id: int
    number: int
    date: datetime.date
    name: str
    game: str
    total: int
    running: int = Field(description="The person's total after this night")


class Rival(_Part):
    id: str
    name: str
    nights: int = Field(description="Played together")
    total: int = Field(description="The person's own, over those nights")
    their_total: int
    ahead: int = Field(description="Nights that the person ended above them")
    behind: int


class PersonReport(Filters):
    circle: str = Field(description="The circle's name; may be empty")
    person: CirclePerson
    nights: list[OwnNight] = Field(description="Oldest first")
    rivals: list[Rival] = Field(description="Most nights together first")
    transfers: list[CircleTransfer] = Field(description="Those that the person pays or gets")
    names: dict[str, str]
