"""Circles as a table meets them: those that list it, and the one that is its home."""

from contextlib import suppress
from typing import Literal, NamedTuple

from sqlalchemy import Connection, bindparam, delete, exists, insert, select

from paumajai.store.circles.models import CircleRecord, CopyRecord, FormerHomeRecord, NightRecord
from paumajai.store.circles.saving import Outdated, touch_table
from paumajai.store.circles.store import DETAILS
from paumajai.store.database import Database
from paumajai.store.heads import Head
from paumajai.store.models import TableRecord


class Listing(NamedTuple):
    """A circle that has a table among its nights."""

    circle_id: int
    night_id: int
    name: str
    agreed: bool
    on_tab: bool


class HomeCircle(NamedTuple):
    """The circle because of which a table asks for nothing."""

    id: int
    name: str
    why: Literal["deleted", "removed", "copy"] | None = None
    """Why it does not hold the table; None while it does."""

    @property
    def holds(self) -> bool:
        return self.why is None


_LISTINGS = (
    select(NightRecord.circle_id, NightRecord.id, CircleRecord.details)
    .add_columns(NightRecord.agreed_at.is_not(None), NightRecord.tab_table_id.is_not(None))
    .join_from(NightRecord, CircleRecord)
    .join(TableRecord, TableRecord.id == NightRecord.table_id)
    .where(NightRecord.table_id == bindparam("table"))
    # A new link shakes off a circle that is not agreed, before that circle has heard of it.
    .where(NightRecord.agreed_at.is_not(None) | (NightRecord.link == TableRecord.token))
    .order_by(NightRecord.agreed_at.nulls_last(), NightRecord.circle_id)
)
_HOLDS_A_COPY = exists().where(
    NightRecord.circle_id == FormerHomeRecord.circle_id,
    NightRecord.family == bindparam("family"),
    NightRecord.tab_table_id.is_not(None) | (NightRecord.source == "deleted"),
)
# One statement, so that a table which is just leaving its tab is seen before or after.
_HOME = (
    select(NightRecord.circle_id, CircleRecord.details)
    .add_columns(
        FormerHomeRecord.circle_id, FormerHomeRecord.name, _HOLDS_A_COPY.correlate(FormerHomeRecord)
    )
    .add_columns(
        exists().where(CircleRecord.id == FormerHomeRecord.circle_id).correlate(FormerHomeRecord)
    )
    .select_from(TableRecord)
    .outerjoin(NightRecord, NightRecord.tab_table_id == TableRecord.id)
    .outerjoin(CircleRecord, CircleRecord.id == NightRecord.circle_id)
    .outerjoin(FormerHomeRecord, FormerHomeRecord.table_id == TableRecord.id)
    .where(TableRecord.id == bindparam("table"))
)


class Homes:
    def __init__(self, database: Database) -> None:
        self._database = database

    def listings(self, table_id: int) -> list[Listing]:
        """The agreed ones first, in the order of their agreeing."""
        rows = self._database.read(lambda it: it.execute(_LISTINGS, {"table": table_id}).all())
        return [
            Listing(circle_id, night_id, DETAILS.validate_json(details).name, agreed, on_tab)
            for circle_id, night_id, details, agreed, on_tab in rows
        ]

    def of(self, head: Head) -> HomeCircle | None:
        values = {"table": head.id, "family": head.night}
        row = self._database.read(lambda connection: connection.execute(_HOME, values).first())
        if row is None:
            return None
        circle_id, details, former_id, former_name, holds_a_copy, still_exists = row
        if circle_id is not None:
            return HomeCircle(circle_id, DETAILS.validate_json(details).name)
        if former_id is None:
            return None
        if not still_exists:
            return HomeCircle(former_id, former_name, "deleted")
        return HomeCircle(former_id, former_name, "copy" if holds_a_copy else "removed")

    def forget(self, head: Head) -> bool:
        """The table asks for its money again. False if it has changed since `head` was read."""

        def write(connection: Connection) -> bool:
            touch_table(connection, head.id, head.revision)
            connection.execute(delete(FormerHomeRecord).filter_by(table_id=head.id))
            return True

        with suppress(Outdated):
            return self._database.write(write)
        return False

    def descends_from(self, table_id: int, source_id: int) -> bool:
        """By way of forks that still exist. A source always has the lower id."""

        def read(connection: Connection) -> bool:
            earlier: int | None = table_id
            while earlier and earlier > source_id:
                earlier = connection.scalar(
                    select(CopyRecord.source_id).filter_by(table_id=earlier)
                )
            return earlier == source_id != table_id

        return self._database.read(read)

    def is_copy(self, table_id: int) -> bool:
        find = select(CopyRecord.table_id).filter_by(table_id=table_id)
        return self._database.read(lambda connection: connection.scalar(find)) is not None


def mark_copy(
    source: Head | None, home: HomeCircle | None, connection: Connection, table_id: int
) -> None:
    copy = {"table_id": table_id, "source_id": source and source.id}
    connection.execute(insert(CopyRecord), copy)
    if home:
        inherited = {"table_id": table_id, "circle_id": home.id, "name": home.name}
        connection.execute(insert(FormerHomeRecord), inherited)
