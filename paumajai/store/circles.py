"""A circle's own row, its organisers, and the circles that hold a table."""

from collections.abc import Collection
from typing import Any, NamedTuple

from pydantic import TypeAdapter
from sqlalchemy import ColumnElement, Connection, delete, exists, insert, select, update

from paumajai.ledger.circle.book import Book
from paumajai.ledger.circle.limits import require_room_for_organisers
from paumajai.store.circle_models import (
    CircleEventRecord,
    CircleRecord,
    NightRecord,
    OrganiserRecord,
)
from paumajai.store.codes import Subject, end_circle_codes
from paumajai.store.database import Database
from paumajai.store.models import TableRecord

BOOK = TypeAdapter(Book)


class StoredCircle(NamedTuple):
    id: int
    token: str
    owner: str
    """The device that started it, or last replaced its link."""
    version: int
    """Rises with each change by an organiser, and when a host detaches a table."""
    revision: int
    """Rises with every write, also one that only follows a table."""
    next_id: int
    book: Book
    organisers: frozenset[str]


class Holder(NamedTuple):
    """A circle that holds a table."""

    circle_id: int
    night_id: int
    name: str
    agreed_at: int | None
    counted: bool
    covers: bool


_CIRCLES = select(
    *(getattr(CircleRecord, field) for field in StoredCircle._fields[:-1]), OrganiserRecord.device
).join_from(CircleRecord, OrganiserRecord)
# A new link shakes off a circle that is not agreed, before that circle has heard of it.
_HOLDS = NightRecord.claim.is_not(None) | (
    (NightRecord.kind == "table")
    & (NightRecord.agreed_at.is_not(None) | (NightRecord.link == TableRecord.token))
)
_HOLDERS = (
    select(
        NightRecord.circle_id,
        NightRecord.id,
        CircleRecord.book,
        NightRecord.agreed_at,
        NightRecord.counted_from.is_not(None),
        NightRecord.claim.is_not(None),
    )
    .join_from(NightRecord, CircleRecord)
    .join(TableRecord, TableRecord.id == NightRecord.table_id)
    .where(_HOLDS)
    .order_by(NightRecord.agreed_at.nulls_last(), NightRecord.circle_id)
)


class CircleStore:
    def __init__(self, database: Database) -> None:
        self.database = database

    def create(self, token: str, owner: str, book: Book, now: int) -> None:
        text = BOOK.dump_json(book).decode()
        add = insert(CircleRecord).values(
            token=token, owner=owner, version=0, book=text, changed_at=now
        )

        def write(connection: Connection) -> None:
            key: Any = connection.execute(add).inserted_primary_key
            connection.execute(insert(OrganiserRecord).values(circle_id=key[0], device=owner))

        self.database.write(write)

    def by_token(self, token: str) -> StoredCircle | None:
        return self._first(CircleRecord.token == token)

    def by_previous_token(self, token: str) -> StoredCircle | None:
        return self._first(CircleRecord.previous_token == token)

    def by_id(self, circle_id: int) -> StoredCircle | None:
        return self._first(CircleRecord.id == circle_id)

    def is_current(self, seen: StoredCircle) -> bool:
        find = select(CircleRecord.id).where(unchanged(seen))
        return self.database.read(lambda connection: connection.scalar(find)) is not None

    def holders(self, table_id: int) -> list[Holder]:
        """The agreed ones first, in the order of their agreeing."""
        find = _HOLDERS.where(NightRecord.table_id == table_id)
        rows = self.database.read(lambda connection: connection.execute(find).all())
        return [
            Holder(circle_id, night_id, BOOK.validate_json(book).name, agreed_at, counted, covers)
            for circle_id, night_id, book, agreed_at, counted, covers in rows
        ]

    def next_to_cover(self, table_ids: Collection[int]) -> list[int]:
        """The agreed circles whose ticks have waited for another circle to let these tables go."""
        find = (
            select(NightRecord.circle_id)
            .where(NightRecord.table_id.in_(table_ids), NightRecord.elsewhere)
            .where(NightRecord.agreed_at.is_not(None), NightRecord.counted_from.is_not(None))
            .order_by(NightRecord.agreed_at)
        )
        return self.database.read(lambda connection: list(dict.fromkeys(connection.scalars(find))))

    def outcome_of(self, circle_id: int, event_id: str) -> str | None:
        """None unless the event was accepted."""
        find = select(CircleEventRecord.outcome).filter_by(
            circle_id=circle_id, event_id=event_id.encode()
        )
        return self.database.read(lambda connection: connection.scalar(find))

    def replace_token(self, seen: StoredCircle, token: str, device: str, now: int) -> bool:
        """Leaves `device` the only organiser. False if the circle has changed since `seen`."""
        statement = (
            update(CircleRecord)
            .where(unchanged(seen))
            .values(token=token, previous_token=seen.token, owner=device, changed_at=now)
            .values(version=seen.version + 1, revision=seen.revision + 1)
        )
        others = delete(OrganiserRecord).where(
            OrganiserRecord.circle_id == seen.id, OrganiserRecord.device != device
        )

        def write(connection: Connection) -> bool:
            if replaced := connection.execute(statement).rowcount == 1:
                connection.execute(others)
                end_circle_codes(connection, seen.id)
            return replaced

        return self.database.write(write)

    def _first(self, condition: ColumnElement[bool]) -> StoredCircle | None:
        find = _CIRCLES.where(condition)
        rows = self.database.read(lambda connection: connection.execute(find).all())
        if not rows:
            return None
        *columns, book, _ = rows[0]
        organisers = frozenset(row.device for row in rows)
        return StoredCircle._make((*columns, BOOK.validate_json(book), organisers))


def unchanged(seen: StoredCircle) -> ColumnElement[bool]:
    return (CircleRecord.id == seen.id) & (CircleRecord.revision == seen.revision)


def code_subject(seen: StoredCircle) -> Subject:
    """Stands for as long as the circle has this link, which is as long as its organisers stay."""
    linked = select(CircleRecord.id).filter_by(id=seen.id, token=seen.token)
    return Subject("organiser", seen.id, linked)


def add_organiser(connection: Connection, seen: StoredCircle, device: str, now: int) -> None:
    if connection.scalar(select(exists().where(*_organiser(seen.id, device)))):
        return
    require_room_for_organisers(len(seen.organisers) + 1)
    connection.execute(insert(OrganiserRecord).values(circle_id=seen.id, device=device))
    raised = update(CircleRecord).values(revision=CircleRecord.revision + 1, changed_at=now)
    connection.execute(raised.where(CircleRecord.id == seen.id))


def _organiser(circle_id: int, device: str) -> tuple[ColumnElement[bool], ...]:
    return OrganiserRecord.circle_id == circle_id, OrganiserRecord.device == device
