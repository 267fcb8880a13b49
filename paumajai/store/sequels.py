"""Where a table's night went on. It is JSON in the table's own row, so a view needs no more."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal, Self

from pydantic import TypeAdapter
from sqlalchemy import ColumnElement, Connection, select, true, update

from paumajai.ledger.circle.nights import Origin
from paumajai.store.models import TableRecord

WATCHERS_NOTICES = 5

NoticeKind = Literal["copy", "rematch"]


@dataclass(frozen=True, slots=True)
class Notice:
    """A new table, announced by the device that made it."""

    kind: NoticeKind
    table_id: int
    token: str
    device: str
    by_host: bool


@dataclass(frozen=True, slots=True)
class Switched:
    """A circle that went over to the fork, and how it had the night."""

    circle_id: int
    on_tab: bool
    origin: Origin


@dataclass(frozen=True, slots=True)
class Move:
    """The fork that a table gave way to, as it was then."""

    table_id: int
    token: str
    version: int
    circles: tuple[Switched, ...]


@dataclass(frozen=True, slots=True)
class Sequel:
    notices: tuple[Notice, ...] = ()
    """Oldest first."""
    move: Move | None = None
    taken_over_at: int | None = None
    """When an organiser of its circle last made themselves the host."""

    def with_notice(self, new: Notice) -> Self:
        """One for each device, and no number of watchers can push out the host's."""
        notices = [*(each for each in self.notices if each.device != new.device), new]
        hosts = [each for each in notices if each.by_host][-1:]
        watchers = [each for each in notices if not each.by_host][-WATCHERS_NOTICES:]
        return replace(self, notices=tuple(each for each in notices if each in hosts + watchers))


_SEQUEL = TypeAdapter(Sequel)
_NONE = Sequel()


def read_sequel(stored: str | None) -> Sequel:
    return _NONE if stored is None else _SEQUEL.validate_json(stored)


def edit_sequel(
    connection: Connection,
    table_id: int,
    edit: Callable[[Sequel], Sequel],
    condition: ColumnElement[bool] | None = None,
) -> bool:
    """False if the table is gone, or the condition does not hold."""
    row = update(TableRecord).where(TableRecord.id == table_id)
    lock = row.where(true() if condition is None else condition)
    raised = lock.values(revision=TableRecord.revision + 1).returning(TableRecord.sequel)
    if (found := connection.execute(raised).first()) is None:
        return False
    sequel = edit(read_sequel(found.sequel))
    text = None if sequel == _NONE else _SEQUEL.dump_json(sequel).decode()
    connection.execute(row.values(sequel=text))
    return True


def without_notices(sequel: Sequel) -> Sequel:
    return replace(sequel, notices=())


def withdraw_notice(connection: Connection, table_id: int) -> None:
    """For a table whose link has ended."""

    def without_it(sequel: Sequel) -> Sequel:
        others = tuple(each for each in sequel.notices if each.table_id != table_id)
        return replace(sequel, notices=others)

    if earlier := connection.scalar(select(TableRecord.announced_at_id).filter_by(id=table_id)):
        edit_sequel(connection, earlier, without_it)
