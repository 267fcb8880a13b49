"""What the routes and pages of a circle are asked, and what they answer."""

from typing import Literal

from flask import request
from pydantic import BaseModel, Field, TypeAdapter

from paumajai.circles.circle import Circle
from paumajai.circles.games import known_game
from paumajai.circles.reading.debts import debts
from paumajai.circles.reading.person import person_report
from paumajai.circles.reading.season import Part, season_report
from paumajai.ledger.circle.change import Outcome
from paumajai.ledger.circle.limits import MAX_NIGHTS, MAX_TICKS
from paumajai.ledger.circle.report import Debts, PersonReport, SeasonReport
from paumajai.ledger.parsing import parse
from paumajai.share.season import season_text
from paumajai.store.circle_seats import Narrowing
from paumajai.tables import clock
from paumajai.web.http.addresses import absolute_url
from paumajai.web.http.devices import current_device
from paumajai.web.http.language import reader_words
from paumajai.web.services import services

PAYMENTS_IN_A_SHORT_REPLY = 20

Role = Literal["owner", "viewer"]


class SeasonQuery(BaseModel):
    year: int | None = Field(None, ge=1, le=9999, description="Only that year's nights")
    game: str | None = Field(None, description="Only that game's nights")

    def narrowing(self) -> Narrowing:
        return Narrowing(self.year, known_game(self.game) if self.game else None)


class CircleQuery(SeasonQuery):
    nights: int | None = Field(None, ge=0, le=MAX_NIGHTS, description="List only the latest")
    skip: int = Field(0, ge=0, le=MAX_NIGHTS, description="Leave out this many of the latest")
    payments: int | None = Field(None, ge=0, le=MAX_TICKS, description="List only the latest")


class EventQuery(CircleQuery):
    short: bool = Field(False, description="Answer with the settle-up alone")


class Tonight(BaseModel):
    name: str
    url: str


class CircleView(SeasonReport):
    id: int = Field(description="As in a table's `listings`")
    token: str
    url: str
    version: int = Field(description="Rises with changes to the circle, not to its tables")
    revision: int = Field(description="Rises with both")
    role: Role
    organisers: int
    tonight: list[Tonight] = Field(description="Tables started from the circle, while in play")
    text: str = Field(description="Standings and transfers, for WhatsApp")


class CircleEventReply(CircleView):
    outcome: Outcome = Field(description="`done`, except after `add_night`")


class ShortReply(Debts):
    version: int
    revision: int
    outcome: Outcome
    balances: dict[str, int]


class CircleRevision(BaseModel):
    revision: int
    tonight: int = Field(description="How many tables are in play; time alone can end one")


class PersonView(PersonReport):
    token: str
    role: Role


_QUERY = TypeAdapter(EventQuery)


def circle_query() -> EventQuery:
    query = parse(_QUERY, {name: text for name, text in request.args.items() if text})
    query.narrowing()  # An unknown game is refused before anything is changed.
    return query


def circle_view(token: str, query: CircleQuery) -> CircleView:
    words, part = reader_words(), Part(query.nights, query.skip, query.payments)

    def view(circle: Circle) -> CircleView:
        report, stored = season_report(circle, query.narrowing(), part, words), circle.stored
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
                Tonight(name=listing.summary.name, url=absolute_url(f"/t/{listing.link}"))
                for listing in circle.listings(circle.nights.in_play(clock.now()))
            ],
            text=season_text(report, words),
        )

    return services().circles.read(token, view)


def short_reply(token: str, outcome: Outcome) -> ShortReply:
    def reply(circle: Circle) -> ShortReply:
        people = circle.people
        return ShortReply(
            **dict(debts(circle, PAYMENTS_IN_A_SHORT_REPLY)),
            version=circle.stored.version,
            revision=circle.stored.revision,
            outcome=outcome,
            balances={
                each.id: owed for each, owed in zip(people.all, people.balances, strict=True)
            },
        )

    return services().circles.read(token, reply)


def circle_revision(token: str) -> CircleRevision:
    def revision(circle: Circle) -> CircleRevision:
        in_play = circle.nights.in_play(clock.now())
        return CircleRevision(revision=circle.stored.revision, tonight=len(in_play))

    return services().circles.read(token, revision)


def person_view(token: str, person_id: str, query: SeasonQuery) -> PersonView:
    def view(circle: Circle) -> PersonView:
        report = person_report(circle, person_id, query.narrowing(), reader_words())
        return PersonView(**dict(report), token=token, role=_role(circle))

    return services().circles.read(token, view)


def _role(circle: Circle) -> Role:
    return "owner" if current_device() in circle.stored.organisers else "viewer"
