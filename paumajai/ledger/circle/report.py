"""A season summed up in one language: all that a circle's link may show."""

import datetime
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field


class _Part(BaseModel):
    model_config = ConfigDict(frozen=True, validate_by_name=True, serialize_by_alias=True)


def _from() -> Any:
    return Field(validation_alias="from", serialization_alias="from")


def _to() -> Any:
    return Field(validation_alias="to", serialization_alias="to")


class PersonCount(_Part):
    key: str
    label: str
    times: int
    nights: int = Field(description="Those of a game that counts it")


class CirclePerson(_Part):
    """Each count that a game keeps for seasons is a field too, by its key; null if unknown."""

    model_config = ConfigDict(extra="allow")

    id: str = Field(description="It lasts; after a merge it leads to the person that they became")
    name: str = Field(description="A default name comes with its night")
    named: bool
    note: str = Field(description="How to pay them; may be empty")
    total: int
    balance: int = Field(description="Still to be received; a debt is negative. Never filtered")
    nights: int = Field(description="Played; waiting or eating does not count")
    best: int | None = Field(description="A night's total")
    worst: int | None
    won: int = Field(description="Nights above zero")
    counts: list[PersonCount]
    counted_nights: int = Field(description="The `nights` of the first count that the server knows")
    waiting: bool = Field(description="The balance waits for an answer to `same_person`")
    last_seen: datetime.date | None


class NightPlayer(_Part):
    person: str
    name: str = Field(description="As written at that table")
    total: int
    expenses: int = Field(description="What they laid out, less their own parts")
    paid: int = Field(description="What they paid at the table, less what they received there")
    net: int = Field(description="The sum of those three")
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
    past: bool = Field(description="Typed or imported")
    imported: bool
    agreed: bool = Field(description="False while its table's host has not agreed")
    covered: bool = Field(description="It is on this circle's tab")
    in_play: bool = Field(description="Not finished, so in no balance yet")
    deleted: bool = Field(description="Its table is gone, and these are its final figures")
    can_host: bool = Field(description="An organiser can take its table over")
    settled_elsewhere: bool = Field(description="It is on another circle's tab")


class CircleTrend(_Part):
    people: list[str] = Field(description="The 20 furthest from zero")
    totals: list[list[int]] = Field(description="Their totals at the start and after each night")
    nights: list[int] = Field(description="How many nights each row of `totals` comes after")


class CircleTransfer(_Part):
    payer: str = _from()
    payee: str = _to()
    amount: int


class CircleClaim(CircleTransfer):
    id: int
    at: datetime.datetime


class _Paid(CircleTransfer):
    at: datetime.datetime = Field(description="When it was recorded")
    date: datetime.date = Field(description="When it was paid")
    note: str
    forgiven: bool
    recent: bool = Field(description="Since the last table was added, or at that table")


class CirclePaid(_Paid):
    id: int
    carried: bool = Field(description="It was recorded on a copy of a night that was replaced")


class TablePaid(_Paid):
    night: int = Field(description="An `id` from `nights`")
    night_name: str
    covered: bool = Field(description="That night is on this circle's tab")


class PersonPart(_Part):
    player: str
    weight: int
    amount: int


class CircleSpent(_Part):
    id: int
    date: datetime.date
    label: str
    payer: str
    amount: int
    unit: int
    parts: list[PersonPart]


class SamePerson(_Part):
    person: str = Field(description="A rename left them with money or a note, but no seat")
    into: str = Field(description="Who has that seat now")


class CircleSeason(_Part):
    id: int
    name: str
    first: datetime.date = _from()
    last: datetime.date = _to()


class CircleImport(_Part):
    id: int
    at: datetime.datetime
    nights: int = Field(description="How many of its nights are still here")


class Award(_Part):
    kind: str = Field(description="`champion`, `best_night`, `attendance` or a count's key")
    title: str
    people: list[str] = Field(description="More than one in a tie")
    figure: int
    is_amount: bool = Field(description="The figure is in hundredths of a point")


class CircleMerge(_Part):
    id: int
    name: str
    into: str
    applies: bool = Field(
        description="False while both played one night, or once its seat is named"
    )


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
    players: list[str] = Field(description="Those who had a name, as the circle now calls them")
    anyone_scores: bool


class Debts(_Part):
    transfers: list[CircleTransfer] = Field(
        description="A suggestion that would level every balance"
    )
    minimal: bool
    payments: list[CirclePaid] = Field(description="Recorded in the circle, oldest first")
    table_payments: list[TablePaid] = Field(description="Recorded at its tables, oldest first")
    payment_count: int = Field(description="Of both kinds, listed or not")
    has_payments: bool = Field(description="The circle has payments of its own")
    expenses: list[CircleSpent] = Field(description="The circle's own, oldest first")
    expense_count: int
    claims: list[CircleClaim] = Field(description="Waiting for an organiser; in no balance")
    same_person: list[SamePerson] = Field(description="Answered by `merge` or `keep_apart`")
    treasurer: str | None


class Filters(_Part):
    year: int | None
    first: datetime.date | None = _from()
    last: datetime.date | None = _to()
    season: str | None = Field(description="The name of the season with just those dates")
    seasons: list[CircleSeason]
    game: str | None
    years: list[int] = Field(description="Those that have a night, newest first")
    games: list[CircleGame]


class SeasonReport(Debts, Filters):
    name: str = Field(description="May be empty")
    settle: Literal["tab", "table"] = Field(description="Where a newly agreed night is settled")
    today: datetime.date = Field(description="In the zone of the table added last")
    awards: list[Award]
    imports: list[CircleImport]
    people: list[CirclePerson] = Field(description="Highest total first")
    names: dict[str, str] = Field(description="Everyone's, by id, whatever the filter")
    nights: list[CircleNight] = Field(description="Oldest first")
    night_count: int = Field(description="After the filter, listed or not")
    nights_played: int = Field(description="The same, less tables with no entry")
    hands: int
    waiting: int = Field(description="Nights whose hosts have not agreed, and that are on no tab")
    settled_elsewhere: int = Field(description="Nights on another circle's tab")
    trend: CircleTrend
    merges: list[CircleMerge]
    departures: list[CircleDeparture] = Field(description="The latest 20, oldest first")
    last_time: LastTime | None = Field(description="The latest table, for opening tonight's")


class CarriedPayment(_Part):
    payer: str = _from()
    payee: str = _to()
    amount: int


class NightPreview(_Part):
    """What `add_night` would do."""

    replaces: CircleNight | None = Field(description="The circle's night, from another copy")
    players: list[NightPlayer] = Field(description="Of the table. `person` is empty")
    carried: list[CarriedPayment] = Field(description="By name: to become the circle's own")
    brought: list[CarriedPayment] = Field(description="By name: paid only at this copy")
    is_copy: bool = Field(serialization_alias="copy", validation_alias="copy")
    asks_again: bool = Field(description="Another circle wrote it off, and it would go on this tab")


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


class StatementLine(_Part):
    place: int = Field(description="From 1; `before` takes it")
    kind: Literal["night", "expense", "payment", "carried"]
    id: int
    date: datetime.date
    amount: int = Field(description="What it adds to the balance")
    running: int
    label: str = Field("", description="A night's name, an expense's label or a payment's note")
    other: str | None = Field(None, description="A payment's other end, or an expense's payer")
    forgiven: bool = False
    score: int = Field(0, description="This, `expenses` and `paid` add up to `amount`")
    expenses: int = 0
    paid: int = 0


class PersonReport(Filters):
    circle: str = Field(description="The circle's name; may be empty")
    person: CirclePerson
    nights: list[OwnNight] = Field(description="Oldest first")
    night_count: int = Field(description="After the filter, listed or not")
    best_on: datetime.date | None
    worst_on: datetime.date | None
    statement: list[StatementLine] = Field(description="Oldest first. Never filtered")
    statement_count: int
    notes: dict[str, str] = Field(description="How to pay those whom the person pays")
    rivals: list[Rival] = Field(description="Most nights together first")
    transfers: list[CircleTransfer] = Field(description="Those that the person pays or gets")
    names: dict[str, str]
