"""Six-digit codes, kept as hashes. Tries are counted here, so they hold across servers."""

from collections.abc import Callable
from enum import Enum, auto
from typing import Any, Literal, NamedTuple

from sqlalchemy import ColumnElement, Connection, Select, delete, insert, select, update

from paumajai.store.database import Database
from paumajai.store.models import CodeRecord

MAX_TRIES = 5

Purpose = Literal["handoff", "seat", "organiser"]
State = Literal["live", "used", "expired", "exhausted"]


class Subject(NamedTuple):
    """What a code is for. Codes of different subjects neither claim nor end each other."""

    purpose: Purpose
    owner_id: int
    """A circle's id for an organiser's code, else a table's."""
    owner: Select[Any]
    """Selects the owner's row for as long as the request stands, as in "the link is unchanged"."""


class Code(NamedTuple):
    digest: str
    expires_at: int
    seat: int = 0
    """Each seat has a code of its own. Other subjects have one."""
    basis: int = 0
    """The row of the log that a seat's code rests on."""
    tries: int = 0
    winner: str | None = None

    def state(self, now: int) -> State:
        if self.winner is not None:
            return "used"
        if self.tries >= MAX_TRIES:
            return "exhausted"
        return "live" if now < self.expires_at else "expired"


class Miss(Enum):
    WRONG = auto()
    DEAD = auto()


Grant = Callable[[Connection, Code], object]
"""Gives the winner what was won, in the claim's transaction. If it raises, the code is unspent."""


class Codes:
    """Every write first locks the owner's row, so guesses sent at once cannot share a try."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def issue(self, subject: Subject, code: Code) -> bool:
        """False if the owner has changed, or another seat has the same digits."""
        owner = "circle_id" if subject.purpose == "organiser" else "table_id"
        row = {"purpose": subject.purpose, "owner_id": subject.owner_id, owner: subject.owner_id}

        def write(connection: Connection) -> bool:
            if not _lock(connection, subject):
                return False
            if any(other.digest == code.digest for other in _read(connection, subject)):
                return False
            connection.execute(delete(CodeRecord).where(_of(subject), CodeRecord.seat == code.seat))
            connection.execute(insert(CodeRecord).values(row | code._asdict()))
            return True

        return self._database.write(write)

    def claim(
        self, subject: Subject, digest: str, device: str, now: int, grant: Grant
    ) -> Code | Miss:
        """The code, if this device wins it now or has won it before."""

        def write(connection: Connection) -> Code | Miss:
            codes = _read(connection, subject) if _lock(connection, subject) else []
            live = [code.seat for code in codes if code.state(now) == "live"]
            meant = next((code for code in codes if code.digest == digest), None)
            changed = update(CodeRecord).where(_of(subject))
            if meant and meant.winner == device:
                return meant
            if meant and meant.seat in live:
                grant(connection, meant)
                connection.execute(changed.where(CodeRecord.seat == meant.seat), {"winner": device})
                return meant
            counted = changed.where(CodeRecord.seat.in_(live)).values(tries=CodeRecord.tries + 1)
            connection.execute(counted)
            return Miss.WRONG if live and not meant else Miss.DEAD

        return self._database.write(write)

    def cancel(self, subject: Subject, seat: int) -> bool:
        """False if the owner has changed. A used code stays, so that its winner can repeat."""
        unused = delete(CodeRecord).where(
            _of(subject), CodeRecord.seat == seat, CodeRecord.winner.is_(None)
        )

        def write(connection: Connection) -> bool:
            if stands := _lock(connection, subject):
                connection.execute(unused)
            return stands

        return self._database.write(write)

    def latest(self, subject: Subject, seat: int) -> Code | None:
        codes = self._database.read(lambda connection: _read(connection, subject))
        return next((code for code in codes if code.seat == seat), None)


def end_table_codes(connection: Connection, table_id: int) -> None:
    connection.execute(delete(CodeRecord).where(CodeRecord.table_id == table_id))


def end_circle_codes(connection: Connection, circle_id: int) -> None:
    connection.execute(delete(CodeRecord).where(CodeRecord.circle_id == circle_id))


def _of(subject: Subject) -> ColumnElement[bool]:
    return (CodeRecord.purpose == subject.purpose) & (CodeRecord.owner_id == subject.owner_id)


def _lock(connection: Connection, subject: Subject) -> bool:
    return connection.execute(subject.owner.with_for_update()).first() is not None


def _read(connection: Connection, subject: Subject) -> list[Code]:
    columns = select(*(getattr(CodeRecord, field) for field in Code._fields))
    return [Code(*row) for row in connection.execute(columns.where(_of(subject)))]
