"""Sums over one circle's players. The database adds them up, so no night is read for them."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from sqlalchemy import BigInteger, ColumnElement, Select, bindparam, case, cast, func, select
from sqlalchemy.orm import aliased

from paumajai.ledger.circle.people import Spelling
from paumajai.ledger.circle.ticks import Leg
from paumajai.store.circle_models import NightRecord, SeatRecord
from paumajai.store.circle_nights import CircleRows
from paumajai.store.circle_rows import name_from

OWED = SeatRecord.brought + SeatRecord.paid


class Narrowing(NamedTuple):
    year: int | None = None
    game: str | None = None

    def lets_through(self, year: int, game: str) -> bool:
        return self.year in (None, year) and self.game in (None, game)


class Record(NamedTuple):
    """How one spelling has fared."""

    key: str
    nights: int
    total: int | None
    best: int | None
    worst: int | None
    won: int
    counted_nights: int
    self_draws: int | None
    discards: int | None
    last_day: int


def _seats(*columns: Any) -> Select[*tuple[Any, ...]]:
    return select(*columns).where(SeatRecord.circle_id == bindparam("circle"), SeatRecord.ready)


def _sum(column: Any) -> ColumnElement[int]:
    return cast(func.sum(column), BigInteger)  # PostgreSQL would answer with a decimal.


def _spellings() -> Select[*tuple[Any, ...]]:
    sums = _seats(SeatRecord.key, func.count().label("seats"), _sum(OWED).label("balance"))
    keys = sums.group_by(SeatRecord.key).subquery()
    order = (SeatRecord.opened_at, SeatRecord.night_id, SeatRecord.player)

    def on_one_night(column: Any, *, latest: bool) -> Any:
        seats = _seats(column).where(SeatRecord.key == keys.c.key).correlate(keys)
        ordered = seats.order_by(*(part.desc() if latest else part for part in order))
        return ordered.limit(1).scalar_subquery()

    written = (SeatRecord.name, SeatRecord.named, SeatRecord.night_id)
    return select(
        keys.c.key,
        *(on_one_night(column, latest=True) for column in written),
        keys.c.seats,
        keys.c.balance,
    ).order_by(*(on_one_night(column, latest=False) for column in order))


_SPELLINGS = _spellings()
_RECORDS = _seats(
    SeatRecord.key,
    func.count(SeatRecord.total),
    _sum(SeatRecord.total),
    func.max(SeatRecord.total),
    func.min(SeatRecord.total),
    func.count(case((SeatRecord.total > 0, 1))),
    func.count(SeatRecord.self_draws),
    _sum(SeatRecord.self_draws),
    _sum(SeatRecord.discards),
    func.max(SeatRecord.day),
).group_by(SeatRecord.key)
_OTHER = aliased(SeatRecord)
_TOGETHER = (
    _seats(SeatRecord.key, _OTHER.key)
    .join_from(SeatRecord, _OTHER, _OTHER.night_id == SeatRecord.night_id)
    .where(_OTHER.circle_id == SeatRecord.circle_id, _OTHER.player != SeatRecord.player)
    .distinct()
)


class Seats(CircleRows):
    def spellings(self) -> list[Spelling]:
        """In order of first appearance."""
        return [
            Spelling(key, name_from(name), *rest) for key, name, *rest in self._rows(_SPELLINGS)
        ]

    def together(self, keys: Collection[str]) -> list[tuple[str, str]]:
        return [tuple(row) for row in self._rows(_TOGETHER.where(SeatRecord.key.in_(keys)))]

    def records(self, narrowing: Narrowing) -> list[Record]:
        return [Record(*row) for row in self._rows(_narrowed(_RECORDS, narrowing))]

    def totals(self, narrowing: Narrowing, keys: Collection[str]) -> Sequence[tuple[str, int, int]]:
        """As (key, night, total), for every night that these keys played."""
        played = _seats(SeatRecord.key, SeatRecord.night_id, SeatRecord.total).where(
            SeatRecord.key.in_(keys), SeatRecord.total.is_not(None)
        )
        return self._rows(_narrowed(played, narrowing))

    def counted_balances(self) -> Sequence[tuple[str, int]]:
        counted = _seats(SeatRecord.key, _sum(OWED)).join_from(SeatRecord, NightRecord)
        return self._rows(
            counted.where(NightRecord.counted_from.is_not(None)).group_by(SeatRecord.key)
        )

    def open_amounts(self, keys: Collection[str], sign: int) -> Sequence[Leg]:
        """Someone's debts (`sign` -1) or credits (1), the latest added first."""
        seats = _seats(SeatRecord.night_id, SeatRecord.player, func.abs(OWED))
        # Adding 0 keeps SQLite from walking everyone's seats to save sorting one person's.
        latest_first = ((SeatRecord.night_id + 0).desc(), SeatRecord.player.desc())
        return self._rows(seats.where(is_open(keys, sign)).order_by(*latest_first))


def is_open(keys: Collection[str], sign: int) -> ColumnElement[bool]:
    return SeatRecord.key.in_(keys) & (OWED > 0 if sign > 0 else OWED < 0)


def _narrowed(query: Select[*tuple[Any, ...]], narrowing: Narrowing) -> Select[*tuple[Any, ...]]:
    year, game = narrowing
    if game is not None:
        query = query.where(SeatRecord.game == game)
    if year is None:
        return query.where(SeatRecord.day.is_not(None))
    return query.where(SeatRecord.day.between(year * 10_000, year * 10_000 + 9_999))
