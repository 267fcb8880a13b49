"""Circles. The version decides between two writers, and a unique claim between two circles."""

from collections.abc import Set
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, exc, insert, select, update
from sqlalchemy.orm import aliased

from paumajai.store.circle_models import CircleEventRecord, CircleLinkRecord, CircleRecord
from paumajai.store.database import Database


class Link(NamedTuple):
    listing: int
    table_id: int
    claim: int | None
    """The table again, if this circle is the one that settles it."""


class StoredCircle(NamedTuple):
    id: int
    token: str
    owner: str
    """The hash of the owner's device cookie."""
    version: int
    book: str
    links: frozenset[Link]
    elsewhere: frozenset[int]
    """The listings whose tables another circle has claimed."""


class Receipt(NamedTuple):
    event_id: str
    outcome: str


_RIVAL = aliased(CircleLinkRecord)
_CIRCLES = select(
    CircleRecord.id, CircleRecord.token, CircleRecord.owner, CircleRecord.version, CircleRecord.book
)
_LINKS = select(
    CircleLinkRecord.listing, CircleLinkRecord.table_id, CircleLinkRecord.claim, _RIVAL.circle_id
).outerjoin(_RIVAL, _RIVAL.claim == CircleLinkRecord.table_id)


class CircleStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def create(self, token: str, owner: str, book: str, now: int) -> StoredCircle:
        add = insert(CircleRecord).values(
            token=token, owner=owner, version=0, book=book, changed_at=now
        )
        key: Any = self._database.write(
            lambda connection: connection.execute(add).inserted_primary_key
        )
        return StoredCircle(int(key[0]), token, owner, 0, book, frozenset(), frozenset())

    def by_token(self, token: str) -> StoredCircle | None:
        return self._first(CircleRecord.token == token)

    def by_id(self, circle_id: int) -> StoredCircle | None:
        return self._first(CircleRecord.id == circle_id)

    def claimant(self, table_id: int) -> int | None:
        """The circle that settles this table."""
        find = select(CircleLinkRecord.circle_id).where(CircleLinkRecord.claim == table_id)
        return self._database.read(lambda connection: connection.scalar(find))

    def holding(self, table_id: int) -> set[int]:
        """The circles that this table is in."""
        find = select(CircleLinkRecord.circle_id).where(CircleLinkRecord.table_id == table_id)
        return self._database.read(lambda connection: set(connection.scalars(find)))

    def outcome_of(self, circle_id: int, event_id: str) -> str | None:
        """None unless the event was accepted."""
        find = select(CircleEventRecord.outcome).filter_by(
            circle_id=circle_id, event_id=event_id.encode()
        )
        return self._database.read(lambda connection: connection.scalar(find))

    def save(
        self, seen: StoredCircle, book: str, links: Set[Link], receipt: Receipt | None, now: int
    ) -> bool:
        """False if the circle has changed, or a table was deleted or claimed, since `seen`."""
        advance = (
            update(CircleRecord)
            .where(CircleRecord.id == seen.id, CircleRecord.version == seen.version)
            .values(version=seen.version + 1, book=book, changed_at=now)
        )
        unlink = delete(CircleLinkRecord).where(
            CircleLinkRecord.circle_id == seen.id,
            CircleLinkRecord.listing.in_([link.listing for link in seen.links - links]),
        )
        added = [{"circle_id": seen.id, **link._asdict()} for link in sorted(links - seen.links)]

        def write(connection: Connection) -> bool:
            if connection.execute(advance).rowcount != 1:
                return False
            connection.execute(unlink)
            if added:
                connection.execute(insert(CircleLinkRecord), added)
            if receipt:
                accepted = {"event_id": receipt.event_id.encode(), "outcome": receipt.outcome}
                connection.execute(insert(CircleEventRecord).values(circle_id=seen.id, **accepted))
            return True

        try:
            return self._database.write(write)
        except exc.IntegrityError:
            return False

    def delete(self, circle_id: int) -> None:
        statement = delete(CircleRecord).where(CircleRecord.id == circle_id)
        self._database.write(lambda connection: connection.execute(statement).close())

    def _first(self, condition: ColumnElement[bool]) -> StoredCircle | None:
        def read(connection: Connection) -> StoredCircle | None:
            while circle := connection.execute(_CIRCLES.where(condition)).first():
                rows = connection.execute(_LINKS.filter(CircleLinkRecord.circle_id == circle.id))
                claimants = {Link(*row[:-1]): row[-1] for row in rows}
                # Reads take no lock, so a write may have come between the book and its links.
                if (
                    connection.scalar(select(CircleRecord.version).where(condition))
                    == circle.version
                ):
                    elsewhere = frozenset(
                        link.listing
                        for link, by in claimants.items()
                        if by not in (None, circle.id)
                    )
                    return StoredCircle._make((*circle, frozenset(claimants), elsewhere))
            return None

        return self._database.read(read)
