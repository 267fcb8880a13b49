"""The one path of a change to a circle: authorise, catch up, check, save, tell the tables."""

from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple, TypeVar, cast

from pydantic import TypeAdapter
from sqlalchemy import Connection

from paumajai.circles import catching_up, paying
from paumajai.circles.circle import Circle, require_organiser
from paumajai.circles.deciding import decide
from paumajai.ledger.circle import limits
from paumajai.ledger.circle.change import Change, EventOutcome
from paumajai.ledger.circle.details import Details
from paumajai.ledger.circle.requests import CircleOpening, CircleRequest, ClaimPayment
from paumajai.ledger.names import table_name
from paumajai.ledger.parsing import parse
from paumajai.ledger.phrases import say
from paumajai.ledger.refusals import NotFound, Refusal, Unavailable
from paumajai.store.circles import saving
from paumajai.store.circles.store import StoredCircle
from paumajai.tables import clock
from paumajai.tables.tables import Envelope, Tables
from paumajai.tables.tokens import is_token, new_token

TABLES_TOLD_AT_ONCE = 10
# No text encodes to this byte, so a member's claim cannot use up the id of an organiser's event.
_OF_A_CLAIM = b"\xff"

ResultT = TypeVar("ResultT")
Planned = tuple[StoredCircle, Change]


class CircleEnvelope(Envelope):
    """As at a table, with the circle's version for `base`."""


_ENVELOPE = TypeAdapter(CircleEnvelope)
REQUESTS: TypeAdapter[CircleRequest] = TypeAdapter(CircleRequest)


class Recorded(NamedTuple):
    outcome: EventOutcome
    repeated: bool


class Circles:
    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        self.store = tables.store.circles

    def open(self, opening: CircleOpening, owner: str) -> str:
        """The new circle's token."""
        token = new_token()
        self.store.create(token, owner, Details(table_name(opening.name)), clock.now())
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
                if step := catching_up.next_step(self.tables, circle, reread):
                    if self.save([(circle.stored, step)]):
                        reread.update(night.id for night in step.nights)
                    continue
                result = work(circle)
                if self.store.is_current(circle.stored):
                    return result
            except (LookupError, Refusal):  # Rows of two revisions need not fit together.
                if self.store.is_current(circle.stored):
                    raise

    def plan(self, address: str | int, decide: Callable[[Circle], Change]) -> Planned:
        def planned(circle: Circle) -> Planned:
            return circle.stored, replace(decide(circle), made_at=clock.now())

        return self.read(address, planned)

    def save(
        self,
        planned: Sequence[Planned],
        judged_on: Mapping[int, int] | None = None,
        first: Callable[[Connection], None] | None = None,
    ) -> bool:
        """All or none. False if something has changed since they were planned."""
        judged_on = judged_on or {}
        if saved := saving.save(self.store.database, planned, judged_on, first):
            self.tell_tables(
                {*judged_on, *(each for _, change in planned for each in change.tables)}
            )
        return saved

    def record(self, token: str, device: str, body: Any) -> Recorded:
        envelope = parse(_ENVELOPE, body)
        fields = {name: value for name, value in body.items() if name not in ("id", "base")}

        def judge(circle: Circle) -> Change:
            require_organiser(circle.stored, device)
            request = parse(REQUESTS, fields)
            if envelope.base != circle.stored.version:
                raise limits.stale()
            limits.require_room_for_changes(circle.stored.version + 1)
            return replace(decide(self.tables, circle, request, device), raises_version=True)

        return self._once(token, envelope.id.encode(), judge)

    def claim(self, token: str, request: ClaimPayment) -> Recorded:
        event_id = _OF_A_CLAIM + request.id.encode()
        return self._once(token, event_id, lambda circle: paying.claim(circle, request))

    def tell_tables(self, table_ids: Collection[int]) -> None:
        """The phones at any other table learn of it from its revision, within a few seconds."""
        tables = self.tables
        with suppress(Unavailable):  # The change itself is saved, and must be reported as such.
            latest = sorted(table_ids)[-TABLES_TOLD_AT_ONCE:]
            for head in tables.store.heads.by_ids(latest).values():
                with suppress(NotFound):
                    tables.announce(head.id, tables.cache.at(head))

    def _once(self, token: str, event_id: bytes, judge: Callable[[Circle], Change]) -> Recorded:
        def plan(circle: Circle) -> Planned | str:
            if earlier := self.store.outcome_of(circle.stored.id, event_id):
                return earlier
            return circle.stored, replace(judge(circle), event_id=event_id, made_at=clock.now())

        while not isinstance(planned := self.read(token, plan), str):
            if self.save([planned]):
                return Recorded(planned[1].outcome, repeated=False)
        return Recorded(cast("EventOutcome", planned), repeated=True)
