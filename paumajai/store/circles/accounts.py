"""A circle's accounts: reading them, and working them out again after a change."""

from collections.abc import Collection
from typing import Any

from sqlalchemy import Connection, bindparam, case, delete, exists, func, insert, select, update

from paumajai.ledger.circle.details import Details
from paumajai.ledger.circle.people import Account
from paumajai.store.circles.models import AccountRecord, PostingRecord, SeatRecord
from paumajai.store.circles.rows import NAME, WithinCircle, total_of

_IN_CIRCLE = AccountRecord.circle_id == bindparam("circle")
_TOUCHED = AccountRecord.id.in_(bindparam("accounts", expanding=True))
_SEAT_ORDER = (SeatRecord.opened_at, SeatRecord.night_id, SeatRecord.player)
_SEATS_HERE = (SeatRecord.circle_id == AccountRecord.circle_id) & SeatRecord.ready
_OWN_SEATS = _SEATS_HERE & (SeatRecord.account == AccountRecord.id)
_OWN_POSTINGS = (PostingRecord.circle_id == AccountRecord.circle_id) & (
    PostingRecord.account == AccountRecord.id
)
_HAS_POSTINGS = exists().where(_OWN_POSTINGS)


def _of_one_seat(column: Any, *, latest: bool) -> Any:
    order = (part.desc() if latest else part for part in _SEAT_ORDER)
    return select(column).where(_OWN_SEATS).order_by(*order).limit(1).scalar_subquery()


_ACCOUNTS = (
    select(AccountRecord.id, AccountRecord.name, AccountRecord.named, AccountRecord.night_id)
    .add_columns(AccountRecord.seats, AccountRecord.balance, _HAS_POSTINGS, AccountRecord.successor)
    .where(_IN_CIRCLE)
    .order_by(*(_of_one_seat(part, latest=False).nulls_last() for part in _SEAT_ORDER))
    .order_by(AccountRecord.night_id, AccountRecord.player, AccountRecord.id)
)
_BALANCE = select(total_of(PostingRecord.amount)).where(_OWN_POSTINGS).scalar_subquery()
_ADD_UP = (
    update(AccountRecord).where(_IN_CIRCLE, _TOUCHED).values(balance=func.coalesce(_BALANCE, 0))
)
_FOLLOW_SEATS = (
    update(AccountRecord)
    .where(_IN_CIRCLE, _TOUCHED)
    .values(seats=select(func.count()).where(_OWN_SEATS).scalar_subquery())
    .values(
        {
            name: func.coalesce(
                _of_one_seat(getattr(SeatRecord, name), latest=True), getattr(AccountRecord, name)
            )
            for name in ("name", "named", "night_id", "player")
        }
    )
)
_IN_ITS_LAST_SEAT = select(SeatRecord.account).where(
    _SEATS_HERE,
    SeatRecord.night_id == AccountRecord.night_id,
    SeatRecord.player == AccountRecord.player,
)
_SUCCESSOR = func.coalesce(_IN_ITS_LAST_SEAT.scalar_subquery(), AccountRecord.successor)
_FIND_SUCCESSORS = (
    update(AccountRecord)
    .where(_IN_CIRCLE, (AccountRecord.seats == 0) | AccountRecord.successor.is_not(None))
    .values(successor=case((AccountRecord.seats == 0, _SUCCESSOR)))
)
_SEATLESS = select(AccountRecord.id, _HAS_POSTINGS, AccountRecord.successor).where(
    _IN_CIRCLE, AccountRecord.seats == 0
)
_UNREAD = {"name": "", "named": False, "night_id": 0, "player": 0, "seats": 0, "balance": 0}


class Accounts(WithinCircle):
    def every(self) -> list[Account]:
        """In order of first appearance."""
        rows = self._rows(_ACCOUNTS)
        return [Account(each, NAME.validate_json(name), *rest) for each, name, *rest in rows]


def follow_seats(connection: Connection, circle_id: int, accounts: Collection[str]) -> None:
    values = {"circle": circle_id, "accounts": list(accounts)}
    known = set(connection.scalars(select(AccountRecord.id).where(_IN_CIRCLE), values))
    if new := [{"circle_id": circle_id, "id": each, **_UNREAD} for each in {*accounts} - known]:
        connection.execute(insert(AccountRecord), new)
    connection.execute(_FOLLOW_SEATS, values)
    connection.execute(_FIND_SUCCESSORS, {"circle": circle_id})


def add_up(connection: Connection, circle_id: int, accounts: Collection[str]) -> None:
    connection.execute(_ADD_UP, {"circle": circle_id, "accounts": list(accounts)})


def forget_unused(connection: Connection, circle_id: int, details: Details) -> None:
    if not (seatless := connection.execute(_SEATLESS, {"circle": circle_id}).all()):
        return
    kept = details.members() | details.merged() | {each for each, posted, _ in seatless if posted}
    kept |= {successor for each, _, successor in seatless if successor and each in kept}
    if unused := [each for each, _, _ in seatless if each not in kept]:
        values = {"circle": circle_id, "accounts": unused}
        connection.execute(delete(AccountRecord).where(_IN_CIRCLE, _TOUCHED), values)
