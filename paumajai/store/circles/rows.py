"""A circle's nights and items as rows, and the way to ask for rows within one circle."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from functools import lru_cache
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import BigInteger, ColumnElement, Connection, Select, cast, func, insert

from paumajai.ledger.circle import money
from paumajai.ledger.circle.items import BroughtForward, CircleExpense, CirclePayment, Item
from paumajai.ledger.circle.nights import Night
from paumajai.ledger.names import likeness
from paumajai.ledger.roster import Name
from paumajai.store.circles import models
from paumajai.store.database import Database
from paumajai.store.models import Model

NIGHT = TypeAdapter(Night)
NAME: TypeAdapter[Name] = TypeAdapter(Name)
ITEMS: dict[str, TypeAdapter[Any]] = {
    shape.kind: TypeAdapter(shape) for shape in (CirclePayment, CircleExpense, BroughtForward)
}

Columns = dict[str, Any]
Query = Select[*tuple[Any, ...]]


class WithinCircle:
    """Its queries take the circle's id as the parameter `circle`."""

    def __init__(self, database: Database, circle_id: int) -> None:
        self._database = database
        self._circle_id = circle_id

    def _rows(self, query: Query, **values: object) -> Sequence[Any]:
        values["circle"] = self._circle_id
        return self._database.read(lambda connection: connection.execute(query, values).all())

    def _column(self, query: Query, **values: object) -> list[Any]:
        return [first for (first,) in self._rows(query, **values)]


class NewRows:
    """Worked out before a transaction begins, so that it holds the write lock briefly."""

    def __init__(
        self, circle_id: int, sources: Iterable[Night | Item], *, ready: bool = True
    ) -> None:
        self._rows: defaultdict[type[Model], list[Columns]] = defaultdict(list)
        for source in sources:
            own = _of_night(source, ready) if isinstance(source, Night) else _of_item(source)
            for model, columns in (*own, *_postings(source)):
                self._rows[model].append({"circle_id": circle_id, **columns})

    def insert(self, connection: Connection) -> None:
        for model, rows in self._rows.items():  # A night's own row was met first.
            connection.execute(insert(model), rows)

    def accounts(self) -> set[str]:
        named = (*self._rows.get(models.SeatRecord, ()), *self._rows.get(models.PostingRecord, ()))
        return {row["account"] for row in named}


def as_number(day: date) -> int:
    return day.year * 10_000 + day.month * 100 + day.day


def as_day(number: int) -> date:
    return date(number // 10_000, number // 100 % 100, number % 100)


def could_be_an_id(number: int) -> bool:
    return 0 < number < 2**31


def total_of(column: Any) -> ColumnElement[int]:
    return cast(func.sum(column), BigInteger)  # PostgreSQL would answer with a decimal.


def _of_night(night: Night, ready: bool) -> Iterator[tuple[type[Model], Columns]]:
    summary = night.summary
    narrowing = {"day": as_number(night.day), "game": likeness(summary.kind or summary.game)}
    yield models.NightRecord, {**_searched(night), **narrowing, "ready": ready}
    body = NIGHT.dump_json(night, exclude_defaults=True).decode()
    yield models.NightBodyRecord, {"night_id": night.id, "body": body}
    seats = zip(night.accounts, summary.players, summary.totals, strict=True)
    for player, (account, who, total) in enumerate(seats):
        seat = {"account": account, "night_id": night.id, **narrowing}
        written = {"named": bool(who.look), "name": _as_json(who.name)}
        place = {"opened_at": night.opened_at, "player": player}
        yield models.SeatRecord, {**seat, **written, **place, "total": total, "ready": ready}
        for what, times in summary.counts.items() if total is not None else ():
            yield models.CountRecord, {**seat, "what": what, "times": times[player]}


def _searched(night: Night) -> Columns:
    summary = night.summary
    is_tonight = night.source == "table" and night.origin == "started" and not summary.closed
    return {
        "id": night.id,
        "source": night.source,
        "table_id": night.table_id,
        "tab_table_id": night.table_id if night.on_tab else None,
        "seen": summary.version,
        "agreed_at": night.agreed_at,
        "in_play_until": night.finished_at if night.in_play else None,
        "elsewhere": night.elsewhere,
        "opened_at": night.opened_at,
        "hands": summary.hands,
        "played": any(total is not None for total in summary.totals),
        "payments": len(summary.paid),
        "last_paid_at": max((each.at for each in summary.paid), default=None),
        "tonight_until": summary.last_entry_at + money.DAY_MS if is_tonight else None,
        "import_id": night.imported and night.imported.id,
        "imported_at": night.imported and night.imported.at,
        "link": night.link,
        "family": night.family,
        "name": summary.name,
    }


def _of_item(item: Item) -> Iterator[tuple[type[Model], Columns]]:
    from_copy = item.from_copy if isinstance(item, CirclePayment) else None
    body = ITEMS[item.kind].dump_json(item, exclude_defaults=True).decode()
    family = from_copy and from_copy.family
    yield models.ItemRecord, {"id": item.id, "kind": item.kind, "family": family, "body": body}


def _postings(source: Night | Item) -> Iterator[tuple[type[Model], Columns]]:
    at = source.opened_at if isinstance(source, Night) else source.at
    place = {"day": as_number(source.day), "at": at, "source_id": source.id}
    for account, amount in money.postings(source).items():
        yield models.PostingRecord, {**place, "account": account, "amount": amount}


@lru_cache(maxsize=1024)
def _as_json(name: Name) -> str:
    return NAME.dump_json(name).decode()
