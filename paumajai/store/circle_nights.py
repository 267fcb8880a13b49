"""Reads one circle's nights, and tells which of them no longer match their tables."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Select, bindparam, case, exists, func, or_, select
from sqlalchemy.orm import aliased

from paumajai.ledger.circle.nights import Listing
from paumajai.store.circle_models import NightRecord, SeatRecord, SummaryRecord
from paumajai.store.circle_rows import LISTING_COLUMNS, listing_from
from paumajai.store.database import Database
from paumajai.store.models import TableRecord

NIGHTS_PER_READ = 100


class Moved(NamedTuple):
    """A night whose table is not as the circle last saw it."""

    id: int
    version: int | None
    """None if the table is gone."""
    token: str | None
    elsewhere: bool


class Shown(NamedTuple):
    id: int
    year: int
    game: str
    hands: int
    kind: str
    agreed_at: int | None
    elsewhere: bool


_RIVAL = aliased(NightRecord)
_ELSEWHERE = case(
    (NightRecord.claim.is_(None), exists().where(_RIVAL.claim == NightRecord.table_id)),
    else_=False,
)
MOVED = (
    select(NightRecord.id, TableRecord.version, TableRecord.token, _ELSEWHERE)
    .outerjoin(TableRecord, TableRecord.id == NightRecord.table_id)
    .where(NightRecord.circle_id == bindparam("circle"), NightRecord.kind == "table")
    .where(
        or_(
            TableRecord.version.is_distinct_from(NightRecord.seen),
            NightRecord.agreed_at.is_(None) & (TableRecord.token != NightRecord.link),
            NightRecord.elsewhere != _ELSEWHERE,
        )
    )
)


class CircleRows:
    """Queries within one circle."""

    def __init__(self, database: Database, circle_id: int) -> None:
        self._database = database
        self._circle_id = circle_id

    def _rows(self, query: Select[*tuple[Any, ...]]) -> Sequence[Any]:
        def read(connection: Connection) -> Sequence[Any]:
            return connection.execute(query, {"circle": self._circle_id}).all()

        return self._database.read(read)


class Nights(CircleRows):
    def moved(self) -> list[Moved]:
        return [Moved(*row) for row in self._rows(MOVED)]

    def count(self) -> int:
        [(count,)] = self._rows(_nights(func.count()).where(NightRecord.kind != "draft"))
        return int(count)

    def every(self) -> list[int]:
        return self._ids(_nights(NightRecord.id).where(NightRecord.kind != "draft"))

    def shown(self) -> Sequence[Shown]:
        """Oldest first."""
        columns = _nights(*(getattr(NightRecord, field) for field in Shown._fields))
        shown = columns.where(NightRecord.kind.in_(("table", "past")))
        return self._rows(shown.order_by(NightRecord.opened_at, NightRecord.id))

    def one(self, night_id: int) -> Listing | None:
        return self._first(NightRecord.id == night_id) if 0 < night_id < 2**31 else None

    def of_night(self, night: str) -> Listing | None:
        return self._first(NightRecord.night == night)

    def listings(self, ids: Sequence[int]) -> Iterator[Listing]:
        """In that order, and read only as far as the caller goes."""
        for start in range(0, len(ids), NIGHTS_PER_READ):
            part = ids[start : start + NIGHTS_PER_READ]
            rows = {row.id: row for row in self._rows(_LISTINGS.where(NightRecord.id.in_(part)))}
            paid: defaultdict[int, dict[int, int]] = defaultdict(dict)
            for night_id, player, amount in self._rows(_LEGS.where(SeatRecord.night_id.in_(part))):
                paid[night_id][player] = amount
            yield from (listing_from(rows[night_id], paid[night_id]) for night_id in part)

    def sharing(self) -> Sequence[tuple[int, bool]]:
        """The counted nights that have a table to ask at, newest first, and whether agreed."""
        return self._rows(
            _nights(NightRecord.id, NightRecord.agreed_at.is_not(None))
            .where(NightRecord.kind == "table", NightRecord.counted_from.is_not(None))
            .where(~NightRecord.elsewhere)
            .order_by(NightRecord.opened_at.desc(), NightRecord.id.desc())
        )

    def counted_after(self, tick_id: int) -> list[int]:
        return self._ids(_nights(NightRecord.id).where(NightRecord.counted_from > tick_id))

    def with_payments(self, limit: int | None) -> list[int]:
        """The nights whose tables have ticks, the latest ticked first."""
        ticked = _nights(NightRecord.id).where(NightRecord.payments > 0)
        return self._ids(ticked.order_by(NightRecord.last_paid_at.desc()).limit(limit))

    def payment_count(self) -> int:
        [(count,)] = self._rows(_nights(func.sum(NightRecord.payments)))
        return int(count or 0)

    def last_added(self, limit: int) -> Sequence[tuple[int, int | None]]:
        """Nights and their tables' ids."""
        tables = _nights(NightRecord.id, NightRecord.table_id).where(NightRecord.kind == "table")
        return self._rows(tables.order_by(NightRecord.id.desc()).limit(limit))

    def claims(self) -> list[int]:
        return self._ids(_nights(NightRecord.claim).where(NightRecord.claim.is_not(None)))

    def in_play(self, now: int) -> list[int]:
        return self._ids(
            _nights(NightRecord.id)
            .join(TableRecord, TableRecord.id == NightRecord.table_id)
            .where(NightRecord.tonight_until > now, TableRecord.token == NightRecord.link)
            .order_by(NightRecord.id)
        )

    def _first(self, condition: ColumnElement[bool]) -> Listing | None:
        ids = self._ids(_nights(NightRecord.id).where(condition, NightRecord.kind != "draft"))
        return next(self.listings(ids), None)

    def _ids(self, query: Select[*tuple[Any, ...]]) -> list[int]:
        return [first for (first,) in self._rows(query)]


def _nights(*columns: Any) -> Select[*tuple[Any, ...]]:
    return select(*columns).where(NightRecord.circle_id == bindparam("circle"))


_LISTINGS = _nights(*LISTING_COLUMNS).join_from(NightRecord, SummaryRecord)
_LEGS = select(SeatRecord.night_id, SeatRecord.player, SeatRecord.paid).where(
    SeatRecord.circle_id == bindparam("circle"), SeatRecord.paid != 0
)
