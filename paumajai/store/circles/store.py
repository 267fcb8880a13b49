"""A circle's own row and its organisers."""

from typing import Any, NamedTuple

from pydantic import TypeAdapter
from sqlalchemy import ColumnElement, Connection, delete, exists, insert, select, update

from paumajai.ledger.circle.details import Details
from paumajai.ledger.circle.limits import require_room_for_organisers
from paumajai.store.circles.models import (
    CircleEventRecord,
    CircleRecord,
    OrganiserRecord,
)
from paumajai.store.codes import Subject, end_circle_codes
from paumajai.store.database import Database

DETAILS = TypeAdapter(Details)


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
    details: Details
    organisers: frozenset[str]


_CIRCLES = select(
    *(getattr(CircleRecord, field) for field in StoredCircle._fields[:-1]), OrganiserRecord.device
).join_from(CircleRecord, OrganiserRecord)


class CircleStore:
    def __init__(self, database: Database) -> None:
        self.database = database

    def create(self, token: str, owner: str, details: Details, now: int) -> None:
        text = DETAILS.dump_json(details).decode()
        add = insert(CircleRecord).values(
            token=token, owner=owner, version=0, details=text, changed_at=now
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

    def outcome_of(self, circle_id: int, event_id: bytes) -> str | None:
        """None unless the event was accepted."""
        find = select(CircleEventRecord.outcome).filter_by(circle_id=circle_id, event_id=event_id)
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
        *columns, details, _ = rows[0]
        organisers = frozenset(row.device for row in rows)
        return StoredCircle._make((*columns, DETAILS.validate_json(details), organisers))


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
