"""Reads one circle's nights, and tells which of them no longer match their tables."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, bindparam, case, exists, func, or_, select
from sqlalchemy.orm import aliased

from paumajai.ledger.circle.nights import Night
from paumajai.ledger.circle.periods import Narrowing
from paumajai.store.circles.models import NightBodyRecord, NightRecord
from paumajai.store.circles.rows import NIGHT, Query, WithinCircle, could_be_an_id
from paumajai.store.circles.seats import narrowed
from paumajai.store.models import TableRecord
from paumajai.store.sequels import Notice, read_sequel


class Moved(NamedTuple):
    """A night whose table is not as the circle last saw it, or whose day is up."""

    id: int
    version: int | None
    """None if the table is gone."""
    token: str | None
    elsewhere: bool


class YearAndGame(NamedTuple):
    """A year and a game that some nights have, and how many of those are in each state."""

    year: int
    game: str
    """The same for titles that differ only in case or width."""
    first_night: int
    waiting: int
    elsewhere: int


class ImportedCount(NamedTuple):
    id: int
    at: int
    nights: int


def _nights(*columns: Any) -> Query:
    return select(*columns).where(NightRecord.circle_id == bindparam("circle"), NightRecord.ready)


def _how_many(condition: Any) -> ColumnElement[int]:
    return func.count(case((condition, 1)))


_OTHER = aliased(NightRecord)
_ELSEWHERE = case(
    (
        NightRecord.tab_table_id.is_(None),
        exists().where(_OTHER.tab_table_id == NightRecord.table_id),
    ),
    else_=False,
)
_AT_A_TABLE = NightRecord.source == "table"
_UNAGREED = _AT_A_TABLE & NightRecord.agreed_at.is_(None)
_MOVED = (
    _nights(NightRecord.id, TableRecord.version, TableRecord.token, _ELSEWHERE)
    .outerjoin(TableRecord, TableRecord.id == NightRecord.table_id)
    .where(
        _AT_A_TABLE,
        or_(
            TableRecord.version.is_distinct_from(NightRecord.seen),
            NightRecord.agreed_at.is_(None) & (TableRecord.token != NightRecord.link),
            NightRecord.elsewhere != _ELSEWHERE,
            NightRecord.in_play_until <= bindparam("now"),
        ),
    )
)
_BODIES = select(NightBodyRecord.night_id, NightBodyRecord.body).where(
    NightBodyRecord.circle_id == bindparam("circle"),
    NightBodyRecord.night_id.in_(bindparam("ids", expanding=True)),
)
_IN_ORDER = (NightRecord.opened_at, NightRecord.id)
_YEARS_AND_GAMES = _nights(
    (NightRecord.day // 10_000).label("year"),
    NightRecord.game,
    func.min(NightRecord.id),
    _how_many(_UNAGREED & ~NightRecord.elsewhere),
    _how_many(NightRecord.elsewhere),
).group_by("year", NightRecord.game)
_STILL_LINKED = _nights(NightRecord.id).join(
    TableRecord, (TableRecord.id == NightRecord.table_id) & (TableRecord.token == NightRecord.link)
)


class Nights(WithinCircle):
    def moved(self, now: int) -> list[Moved]:
        return [Moved(*row) for row in self._rows(_MOVED, now=now)]

    def count(self) -> int:
        return int(self._column(_nights(func.count()))[0])

    def in_order(self) -> list[int]:
        """Oldest first."""
        return self._column(_nights(NightRecord.id).order_by(*_IN_ORDER))

    def within(self, narrowing: Narrowing) -> Sequence[tuple[int, bool, int]]:
        """As (night, whether anyone played, hands), oldest first."""
        found = _nights(NightRecord.id, NightRecord.played, NightRecord.hands)
        return self._rows(narrowed(found, NightRecord, narrowing).order_by(*_IN_ORDER))

    def years_and_games(self) -> list[YearAndGame]:
        return [YearAndGame(*row) for row in self._rows(_YEARS_AND_GAMES)]

    def by_ids(self, ids: Sequence[int]) -> dict[int, Night]:
        return {each: NIGHT.validate_json(body) for each, body in self._rows(_BODIES, ids=ids)}

    def one(self, night_id: int) -> Night | None:
        return self._first(NightRecord.id == night_id) if could_be_an_id(night_id) else None

    def of_family(self, family: str) -> Night | None:
        return self._first(NightRecord.family == family)

    def latest_table(self) -> Night | None:
        latest = _nights(NightRecord.id).where(NightRecord.source != "past")
        ids = self._column(latest.order_by(*(part.desc() for part in _IN_ORDER)).limit(1))
        return next(iter(self.by_ids(ids).values()), None)

    def lets_anyone_score(self, night: Night) -> bool:
        until = select(TableRecord.scorers_until).where(TableRecord.id == night.table_id)
        return any(self._column(until))

    def last_table_added(self) -> int:
        """0 if there is none."""
        latest = _nights(NightRecord.id).where(_AT_A_TABLE).order_by(NightRecord.id.desc())
        return int(max(self._column(latest.limit(1)), default=0))

    def with_payments(self) -> Sequence[tuple[int, int]]:
        """The nights whose tables have payments, the latest paid first, and how many each has."""
        paid = _nights(NightRecord.id, NightRecord.payments).where(NightRecord.payments > 0)
        return self._rows(paid.order_by(NightRecord.last_paid_at.desc()))

    def paid_since(self, at: int) -> list[int]:
        """The nights whose tables have a payment from then on, the latest paid first."""
        paid = _nights(NightRecord.id).where(NightRecord.last_paid_at >= at)
        return self._column(paid.order_by(NightRecord.last_paid_at.desc()))

    def tonight(self, now: int) -> list[int]:
        playing = _STILL_LINKED.where(NightRecord.tonight_until > now)
        return self._column(playing.order_by(NightRecord.id))

    def announced_copies(self) -> list[tuple[int, Notice]]:
        """By night. A table with a new link tells the circle nothing."""
        found = _STILL_LINKED.add_columns(TableRecord.sequel).where(TableRecord.sequel.is_not(None))
        return [
            (night, notice)
            for night, stored in self._rows(found.order_by(NightRecord.id))
            for notice in read_sequel(stored).notices
            if notice.kind == "copy"
        ]

    def still_linked(self, ids: Collection[int]) -> set[int]:
        """Those whose tables have the links by which they were added."""
        return set(self._column(_STILL_LINKED.where(NightRecord.id.in_(ids))))

    def hosted_by(self, device: str, ids: Collection[int]) -> set[int]:
        hosted = _STILL_LINKED.where(NightRecord.id.in_(ids), TableRecord.host == device)
        return set(self._column(hosted))

    def table_ids(self) -> list[int]:
        return self._column(_nights(NightRecord.table_id).where(NightRecord.table_id.is_not(None)))

    def imports(self) -> list[ImportedCount]:
        key = (NightRecord.import_id, NightRecord.imported_at)
        found = _nights(*key, func.count()).where(NightRecord.import_id.is_not(None))
        return [ImportedCount(*row) for row in self._rows(found.group_by(*key).order_by(*key))]

    def of_import(self, import_id: int) -> list[int]:
        found = _nights(NightRecord.id).where(NightRecord.import_id == import_id)
        return self._column(found) if could_be_an_id(import_id) else []

    def _first(self, condition: ColumnElement[bool]) -> Night | None:
        ids = self._column(_nights(NightRecord.id).where(condition))
        return next(iter(self.by_ids(ids).values()), None)
