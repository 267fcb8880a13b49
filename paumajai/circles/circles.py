"""The one path of a change to a circle: authorise, catch up, check, save, tell the tables."""

from collections.abc import Callable, Collection
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple, TypeVar, cast

from pydantic import TypeAdapter

from paumajai.circles import catching_up
from paumajai.circles.circle import Circle, require_organiser
from paumajai.circles.deciding import decide
from paumajai.ledger.circle import limits
from paumajai.ledger.circle.book import Book
from paumajai.ledger.circle.change import Change, Outcome
from paumajai.ledger.circle.requests import CircleOpening, CircleRequest
from paumajai.ledger.names import table_name
from paumajai.ledger.parsing import parse
from paumajai.ledger.phrases import say
from paumajai.ledger.refusals import NotFound, Refusal, Unavailable
from paumajai.store import circle_changes
from paumajai.store.circles import StoredCircle
from paumajai.tables import clock
from paumajai.tables.pacing import give_way
from paumajai.tables.tables import Envelope, Tables
from paumajai.tables.tokens import is_token, new_token

TABLES_TOLD_AT_ONCE = 10

ResultT = TypeVar("ResultT")


class CircleEnvelope(Envelope):
    """As at a table, with the circle's version for `base`."""


_ENVELOPE = TypeAdapter(CircleEnvelope)
REQUESTS: TypeAdapter[CircleRequest] = TypeAdapter(CircleRequest)


class Recorded(NamedTuple):
    outcome: Outcome
    repeated: bool


class Circles:
    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        self.store = tables.store.circles

    def open(self, opening: CircleOpening, owner: str) -> str:
        """The new circle's token."""
        token = new_token()
        self.store.create(token, owner, Book(table_name(opening.name)), clock.now())
        return token

    def stored(self, address: str | int) -> StoredCircle:
        """By its token, or by its id for a table that it holds."""
        if isinstance(address, int):
            found = self.store.by_id(address)
        else:
            found = self.store.by_token(address) if is_token(address) else None
        if found is None:
            raise NotFound(say("There is no circle at this link."))
        return found

    def organised(self, token: str, device: str) -> StoredCircle:
        stored = self.stored(token)
        require_organiser(stored, device)
        return stored

    def read(self, address: str | int, work: Callable[[Circle], ResultT]) -> ResultT:
        """What `work` makes of one revision. Reads take no lock, so it may run more than once."""
        reread: set[int] = set()
        while True:
            circle = Circle(self.store.database, self.stored(address))
            try:
                if self._is_level(circle, reread):
                    result = work(circle)
                    if self.store.is_current(circle.stored):
                        return result
            except (LookupError, Refusal):  # Rows of two revisions need not fit together.
                if self.store.is_current(circle.stored):
                    raise
            give_way()

    def catch_up(self, circle_id: int) -> None:
        with suppress(NotFound):
            self.read(circle_id, lambda _circle: None)

    def change(
        self,
        address: str | int,
        decide: Callable[[Circle], Change | Outcome],
        *,
        event_id: str | None = None,
        raises_version: bool = True,
    ) -> Recorded:
        """`decide` answers with an outcome in place of a change if there is nothing to store."""
        while True:
            circle, change = self.read(address, lambda circle: (circle, decide(circle)))
            if not isinstance(change, Change):
                return Recorded(change, repeated=True)
            if self.save(circle, change, clock.now() if raises_version else None, event_id):
                return Recorded(change.outcome, repeated=False)

    def record(self, token: str, device: str, body: Any) -> Recorded:
        envelope = parse(_ENVELOPE, body)
        fields = {name: value for name, value in body.items() if name not in ("id", "base")}
        judge = partial(self._judge, device, envelope, fields)
        return self.change(token, judge, event_id=envelope.id)

    def delete(self, token: str, device: str) -> None:
        while not self._delete(self.organised(token, device)):
            pass

    def remove(self, stored: StoredCircle) -> None:
        """For the operator, who needs no organiser's phone."""
        while not self._delete(stored):
            stored = self.stored(stored.id)

    def save(
        self, circle: Circle, change: Change, at: int | None = None, event_id: str | None = None
    ) -> bool:
        """False if something has changed since `circle` was read."""
        latest = _latest_tables(circle) if change.other_tables != "none" else []
        saved = circle_changes.save(self.store.database, circle.stored, change, at, event_id)
        if saved:
            self._tell_tables(change.tables, latest)
        return saved

    def _delete(self, stored: StoredCircle) -> bool:
        circle = Circle(self.store.database, stored)
        released, latest = circle.nights.claims(), _latest_tables(circle)
        if deleted := circle_changes.delete_circle(self.store.database, stored):
            self._tell_tables(released, latest)
        return deleted

    def _judge(
        self, device: str, envelope: Envelope, fields: dict[str, Any], circle: Circle
    ) -> Change | Outcome:
        if earlier := self.store.outcome_of(circle.stored.id, envelope.id):
            return cast("Outcome", earlier)
        require_organiser(circle.stored, device)
        request = parse(REQUESTS, fields)
        if envelope.base != circle.stored.version:
            raise limits.stale()
        limits.require_room_for_changes(circle.stored.version + 1)
        return decide(self.tables, circle, request, device)

    def _is_level(self, circle: Circle, reread: set[int]) -> bool:
        """If it is not, this takes it a step nearer, and it must be read again."""
        step = catching_up.next_step(self.tables, circle, circle.nights.moved(), reread)
        if step and self.save(circle, step[0]):
            reread |= step[1]
        return step is None

    def _tell_tables(self, changed: Collection[int], latest: Collection[int]) -> None:
        """The phones at any other table learn of it from its revision, within a few seconds."""
        tables = self.tables
        named = sorted(changed)[-TABLES_TOLD_AT_ONCE:]
        with suppress(Unavailable):  # The change itself is saved, and must be reported as such.
            for circle_id in self.store.next_to_cover(changed) if changed else ():
                self.catch_up(circle_id)
            for head in tables.store.heads.by_ids({*named, *latest}).values():
                if head.id in named or tables.cache.peek(head.token):
                    with suppress(NotFound):
                        tables.announce(head.id, tables.cache.at(head))


def _latest_tables(circle: Circle) -> list[int]:
    return [table_id for _, table_id in circle.nights.last_added(TABLES_TOLD_AT_ONCE) if table_id]
