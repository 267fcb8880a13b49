"""The one path of a change to a circle: authorise, check, save, tell the tables."""

from contextlib import suppress
from typing import Any, Literal, NamedTuple, cast

from pydantic import TypeAdapter

from paumajai.circles.circle import BOOK, Circle, Linked
from paumajai.circles.summaries import Summaries
from paumajai.ledger.circle import changes, joining
from paumajai.ledger.circle.book import Book
from paumajai.ledger.circle.requests import AddNight, CircleOpening, CircleRequest
from paumajai.ledger.names import table_name
from paumajai.ledger.parsing import parse
from paumajai.ledger.phrases import say
from paumajai.ledger.refusals import Conflict, Forbidden, Invalid, NotFound, Unavailable
from paumajai.store.circles import Receipt, StoredCircle
from paumajai.tables import clock
from paumajai.tables.pacing import paced
from paumajai.tables.tables import Envelope, Tables
from paumajai.tables.tokens import is_token, new_token

MAX_CHANGES = 10_000

Outcome = Literal["done", "added", "replaced", "already_added"]


class CircleEnvelope(Envelope):
    """As at a table, with the circle's version for `base`."""


_ENVELOPE = TypeAdapter(CircleEnvelope)
REQUESTS: TypeAdapter[CircleRequest] = TypeAdapter(CircleRequest)


class Recorded(NamedTuple):
    circle: Circle
    outcome: Outcome
    repeated: bool


class Circles:
    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        self.store = tables.store.circles
        self._summaries = Summaries(tables.cache)

    def open(self, opening: CircleOpening, owner: str) -> Circle:
        book = BOOK.dump_json(Book(table_name(opening.name))).decode()
        return self.read(self.store.create(new_token(), owner, book, clock.now()))

    def load(self, token: str) -> Circle:
        return self.read(self._stored(token))

    def read(self, stored: StoredCircle) -> Circle:
        heads = self.tables.store.heads.by_ids([link.table_id for link in stored.links])
        tables = {}
        for night, table_id, _ in paced(stored.links):
            if table_id in heads:
                with suppress(NotFound):  # It was deleted just now.
                    summary = self._summaries.of(heads[table_id])
                    tables[night] = Linked(table_id, summary, night in stored.elsewhere)
        return Circle(stored, BOOK.validate_json(stored.book), tables)

    def record(self, token: str, device: str, body: Any) -> Recorded:
        envelope = parse(_ENVELOPE, body)
        fields = {name: value for name, value in body.items() if name not in ("id", "base")}
        while True:
            stored = self._stored(token)
            if earlier := self.store.outcome_of(stored.id, envelope.id):
                return Recorded(self.load(token), cast("Outcome", earlier), repeated=True)
            _require_owner(stored, device)
            request = parse(REQUESTS, fields)
            if envelope.base != stored.version:
                raise changes.stale()
            if stored.version >= MAX_CHANGES:
                full = say("A circle can take at most {limit} changes.", limit=f"{MAX_CHANGES:,}")
                raise Conflict(full, code="full")
            before = self.read(stored)
            after, outcome = self._decide(before, request)
            if self.save(before, after, Receipt(envelope.id, outcome)):
                return Recorded(self.load(token), outcome, repeated=False)

    def delete(self, token: str, device: str) -> None:
        stored = self._stored(token)
        _require_owner(stored, device)
        self.store.delete(stored.id)
        self._refresh_phones_at({link.claim for link in stored.links if link.claim is not None})

    def save(self, before: Circle, after: Circle, receipt: Receipt | None = None) -> bool:
        """False if something has changed since `before` was read."""
        book = BOOK.dump_json(after.season.traced()).decode()
        if not self.store.save(before.stored, book, after.links(), receipt, clock.now()):
            return False
        differing = before.settled().items() ^ after.settled().items()
        self._refresh_phones_at({table_id for table_id, _ in differing})
        return True

    def _stored(self, token: str) -> StoredCircle:
        if stored := self.store.by_token(token) if is_token(token) else None:
            return stored
        raise NotFound(say("There is no circle at this link."))

    def _decide(self, circle: Circle, request: CircleRequest) -> tuple[Circle, Outcome]:
        if isinstance(request, AddNight):
            return self._add(circle, request.table)
        return circle.changed(changes.apply(circle.season, request, clock.now())), "done"

    def _add(self, circle: Circle, token: str) -> tuple[Circle, Outcome]:
        try:
            head = self.tables.cache.head(token)
            summary = self._summaries.of(head)
        except NotFound as missing:
            raise Invalid(missing.phrase, code="no_such_table", field="table") from None
        season = circle.season
        elsewhere = self.store.claimant(head.id) not in (None, circle.stored.id)
        linked = Linked(head.id, summary, elsewhere)
        night = next((each.id for each in season.listings.values() if each.night == head.night), 0)
        if not night:
            book, night = joining.add(season, head.night, summary.opened_at, summary.figures)
            return circle.changed(book, {**circle.tables, night: linked}), "added"
        if night in season.nights and circle.tables[night].table_id == head.id:
            return circle, "already_added"
        book = joining.relist(season, night, summary.figures, clock.now())
        if night in season.elsewhere or (elsewhere and night in book.covered()):
            taken = say(
                "Another circle is settling a copy of this night, so it cannot change here."
            )
            raise Conflict(taken, code="settled_elsewhere", field="table")
        after = circle.changed(book, {**circle.tables, night: linked})
        return after, "replaced" if night in season.nights else "added"

    def _refresh_phones_at(self, table_ids: set[int]) -> None:
        """A new revision makes an open 收皮 screen read its settle-up again."""
        heads = self.tables.store.heads
        with suppress(Unavailable):  # The change itself is saved, and must be reported as such.
            heads.touch(table_ids)
            for head in paced(heads.by_ids(table_ids).values()):
                with suppress(NotFound):
                    self.tables.announce(head.id, self.tables.cache.at(head))


def _require_owner(stored: StoredCircle, device: str) -> None:
    if stored.owner != device:
        only = say("Only the phone that started this circle can change it.")
        raise Forbidden(only, code="not_owner")
