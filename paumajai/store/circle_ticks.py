"""Reads one circle's payments."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Select, bindparam, func, select, true

from paumajai.ledger.circle.ticks import Tick
from paumajai.store.circle_models import SeatRecord, TickRecord
from paumajai.store.circle_nights import CircleRows
from paumajai.store.circle_rows import tick_from


class Listed(NamedTuple):
    id: int
    at: int
    amount: int
    carried_for: int | None
    payer_key: str
    payee_key: str


def _ticks(*columns: Any) -> Select[*tuple[Any, ...]]:
    return select(*columns).where(TickRecord.circle_id == bindparam("circle"))


def _key_of(night_id: Any, player: Any) -> Any:
    seat = select(SeatRecord.key).where(SeatRecord.circle_id == TickRecord.circle_id)
    return seat.where(
        SeatRecord.night_id == night_id, SeatRecord.player == player
    ).scalar_subquery()


_LISTED = _ticks(
    TickRecord.id,
    TickRecord.at,
    TickRecord.amount,
    TickRecord.carried_for,
    _key_of(TickRecord.payer_night, TickRecord.payer_player),
    _key_of(TickRecord.payee_night, TickRecord.payee_player),
).order_by(TickRecord.id.desc())
_WHOLE = _ticks(
    TickRecord.id, TickRecord.at, TickRecord.amount, TickRecord.legs, TickRecord.carried_for
)


class Ticks(CircleRows):
    def count(self) -> int:
        [(count,)] = self._rows(_ticks(func.count()))
        return int(count)

    def latest(self, limit: int | None) -> list[Listed]:
        """Oldest first."""
        return [Listed(*row) for row in reversed(self._rows(_LISTED.limit(limit)))]

    def one(self, tick_id: int) -> Tick | None:
        found = self._whole(TickRecord.id == tick_id) if 0 < tick_id < 2**31 else []
        return found[0] if found else None

    def every(self) -> list[Tick]:
        return self._whole(true())

    def carried_for(self, night_id: int) -> list[Tick]:
        return self._whole(TickRecord.carried_for == night_id)

    def standing(self) -> Sequence[tuple[int, int | None]]:
        """Each one's id, and the night that it was carried for."""
        return self._rows(_ticks(TickRecord.id, TickRecord.carried_for))

    def _whole(self, condition: ColumnElement[bool]) -> list[Tick]:
        return [tick_from(*row) for row in self._rows(_WHOLE.where(condition))]
