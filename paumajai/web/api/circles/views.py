"""What the routes and pages of a circle are asked, and what they answer."""

import datetime
from typing import Literal

from flask import request
from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from paumajai.circles.circle import Circle
from paumajai.circles.games import known_kind
from paumajai.circles.reading.debts import debts
from paumajai.circles.reading.person import Asked, person_report
from paumajai.circles.reading.season import Extent, season_report
from paumajai.ledger.circle.change import EventOutcome
from paumajai.ledger.circle.limits import MAX_NIGHTS, MAX_PAYMENTS
from paumajai.ledger.circle.periods import Narrowing, require_in_order
from paumajai.ledger.circle.report import Debts, PersonReport, SeasonReport
from paumajai.ledger.days import real_day
from paumajai.ledger.events import Day
from paumajai.ledger.parsing import parse
from paumajai.share.debts import debts_text, reminder_text
from paumajai.share.season import standings_text
from paumajai.tables import clock
from paumajai.web.http.addresses import absolute_url
from paumajai.web.http.devices import current_device
from paumajai.web.http.language import reader_words
from paumajai.web.services import services

PAYMENTS_IN_A_SHORT_REPLY = 20
MOST_STATEMENT_LINES = 20_000
MOST_ROWS_IN_THE_WORKER = 10_000

Role = Literal["owner", "viewer"]


class SeasonQuery(BaseModel):
    model_config = ConfigDict(validate_by_name=True)

    year: int | None = Field(None, ge=1, le=9999, description="Only that year's nights")
    first: Day | None = Field(None, validation_alias="from", description="Only from that day on")
    last: Day | None = Field(None, validation_alias="to", description="Only up to and on that day")
    game: str | None = Field(None, description="Only that game's nights")
    nights: int | None = Field(None, ge=0, le=MAX_NIGHTS, description="List only the latest")
    skip: int = Field(0, ge=0, le=MAX_NIGHTS, description="Leave out this many of the latest")

    def narrowing(self) -> Narrowing:
        first = real_day(self.first, "from") if self.first else None
        last = real_day(self.last, "to") if self.last else None
        if first and last:
            require_in_order(first, last)
        return Narrowing(self.year, known_kind(self.game) if self.game else None, first, last)


class PersonQuery(SeasonQuery):
    limit: int = Field(100, ge=0, le=MOST_STATEMENT_LINES, description="Lines of the statement")
    before: int | None = Field(None, ge=1, description="Only the lines before this `place`")


class CircleQuery(SeasonQuery):
    payments: int | None = Field(
        None, ge=0, le=MAX_PAYMENTS, description="List only the latest payments and expenses"
    )


class EventQuery(CircleQuery):
    short: bool = Field(False, description="Answer with the settle-up alone")


class Tonight(BaseModel):
    name: str
    url: str


class AnnouncedCopy(BaseModel):
    night: int
    name: str = Field(description="The night's")
    date: datetime.date
    url: str
    by_host: bool


class CircleView(SeasonReport):
    id: int = Field(description="As in a table's `listings`")
    token: str
    url: str
    version: int = Field(description="Rises with changes to the circle, not to its tables")
    revision: int = Field(description="Rises with both")
    role: Role
    organisers: int
    tonight: list[Tonight] = Field(description="Tables started from the circle, while in play")
    continued: list[AnnouncedCopy] = Field(description="For organisers: copies of its tables")
    text: str = Field(description="Who pays whom, for WhatsApp")
    standings_text: str = Field(description="The period's standings and awards, with no debt")


class CircleEventReply(CircleView):
    outcome: EventOutcome = Field(description="`done`, except after `add_night`")


class ShortReply(Debts):
    version: int
    revision: int
    outcome: EventOutcome
    balances: dict[str, int]


class CircleRevision(BaseModel):
    revision: int
    tonight: int = Field(description="How many tables are in play; time alone can end one")
    continued: list[str] = Field(description="The `url` of each copy that the view would list")


class PersonView(PersonReport):
    token: str
    role: Role
    reminder: str = Field(description="What they owe and why, for WhatsApp; empty if nothing")


_QUERY = TypeAdapter(EventQuery)
_PERSON_QUERY = TypeAdapter(PersonQuery)


def given_query() -> dict[str, str]:
    return {name: text for name, text in request.args.items() if text}


def person_query() -> PersonQuery:
    return parse(_PERSON_QUERY, given_query())


def circle_query() -> EventQuery:
    query = parse(_QUERY, given_query())
    query.narrowing()  # A wrong game or day is refused before anything is changed.
    return query


def is_large_circle(token: str) -> bool:
    """By its players, nights and payments. Reading it here also brings it up to date."""
    rows = services().circles.read(token, lambda each: each.seats.count() + each.stored.next_id)
    return rows > MOST_ROWS_IN_THE_WORKER


def circle_view(token: str, query: CircleQuery) -> CircleView:
    words, extent = reader_words(), Extent(query.nights, query.skip, query.payments)

    def view(circle: Circle) -> CircleView:
        report, stored = season_report(circle, query.narrowing(), extent, words), circle.stored
        return CircleView(
            **dict(report),
            id=stored.id,
            token=stored.token,
            url=absolute_url(f"/c/{stored.token}"),
            version=stored.version,
            revision=stored.revision,
            role=_role(circle),
            organisers=len(stored.organisers),
            tonight=[
                Tonight(name=night.summary.name, url=absolute_url(f"/t/{night.link}"))
                for night in circle.read_nights(circle.nights.tonight(clock.now()))
            ],
            continued=_announced_copies(circle),
            text=debts_text(report, words),
            standings_text=standings_text(report, words),
        )

    return services().circles.read(token, view)


def short_reply(token: str, outcome: EventOutcome) -> ShortReply:
    def reply(circle: Circle) -> ShortReply:
        return ShortReply(
            **dict(debts(circle, PAYMENTS_IN_A_SHORT_REPLY)),
            version=circle.stored.version,
            revision=circle.stored.revision,
            outcome=outcome,
            balances={each.id: circle.people.balance(each) for each in circle.people.all},
        )

    return services().circles.read(token, reply)


def circle_revision(token: str) -> CircleRevision:
    def revision(circle: Circle) -> CircleRevision:
        playing = circle.nights.tonight(clock.now())
        return CircleRevision(
            revision=circle.stored.revision,
            tonight=len(playing),
            continued=[copy.url for copy in _announced_copies(circle)],
        )

    return services().circles.read(token, revision)


def person_view(token: str, person_id: str, query: PersonQuery) -> PersonView:
    asked = Asked(query.narrowing(), Extent(query.nights, query.skip), query.before, query.limit)

    def view(circle: Circle) -> PersonView:
        report = person_report(circle, person_id, asked, reader_words())
        reminder = reminder_text(report, reader_words())
        return PersonView(**dict(report), token=token, role=_role(circle), reminder=reminder)

    return services().circles.read(token, view)


def _announced_copies(circle: Circle) -> list[AnnouncedCopy]:
    found = circle.nights.announced_copies() if _role(circle) == "owner" else []
    nights = circle.read_nights([night_id for night_id, _ in found])
    return [
        AnnouncedCopy(
            night=night.id,
            name=night.summary.name,
            date=night.day,
            url=absolute_url(f"/t/{notice.token}"),
            by_host=notice.by_host,
        )
        for night, (_, notice) in zip(nights, found, strict=True)
    ]


def _role(circle: Circle) -> Role:
    return "owner" if current_device() in circle.stored.organisers else "viewer"
