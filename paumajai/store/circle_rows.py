"""A circle's nights and ticks as rows, and back."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from pydantic import TypeAdapter
from sqlalchemy import Connection, insert

from paumajai.ledger.amounts import Deltas, Payment, padded
from paumajai.ledger.circle.nights import Listing, Summary, Who
from paumajai.ledger.circle.ticks import Leg, Tick
from paumajai.ledger.roster import Name
from paumajai.store.circle_models import NightRecord, SeatRecord, SummaryRecord

TONIGHT_MS = 24 * 60 * 60 * 1000

Columns = dict[str, Any]


@dataclass(frozen=True, slots=True)
class _Body:
    summary: Summary
    started_here: bool = False
    former: tuple[Who, ...] = ()
    settled: Deltas = ()
    doubled: tuple[Payment, ...] = ()


_BODY = TypeAdapter(_Body)
_NAME: TypeAdapter[Name] = TypeAdapter(Name)
_LEGS = TypeAdapter(tuple[list[Leg], list[Leg]])

LISTING_COLUMNS = (
    NightRecord.id,
    NightRecord.kind,
    NightRecord.opened_at,
    SummaryRecord.body,
    NightRecord.night,
    NightRecord.table_id,
    NightRecord.link,
    NightRecord.agreed_at,
    NightRecord.counted_from,
    NightRecord.elsewhere,
)


class NightRows(NamedTuple):
    """Worked out before a transaction begins, so that it holds the write lock briefly."""

    nights: list[Columns]
    summaries: list[Columns]
    seats: list[Columns]

    def insert(self, connection: Connection) -> None:
        for model, rows in zip((NightRecord, SummaryRecord, SeatRecord), self, strict=True):
            if rows:
                connection.execute(insert(model), rows)


def night_rows(circle_id: int, listings: Iterable[Listing], *, draft: bool = False) -> NightRows:
    rows = NightRows([], [], [])
    for listing in listings:
        body = _Body(
            listing.summary, listing.started_here, listing.former, listing.settled, listing.doubled
        )
        text = _BODY.dump_json(body, exclude_defaults=True).decode()
        night = {"circle_id": circle_id, "night_id": listing.id}
        kind = "draft" if draft else listing.kind
        rows.nights.append({"circle_id": circle_id, "kind": kind, **_night(listing)})
        rows.summaries.append({**night, "body": text})
        rows.seats.extend({**night, "ready": not draft, **seat} for seat in _seats(listing))
    return rows


def listing_from(row: Iterable[Any], paid: Mapping[int, int]) -> Listing:
    """`row` has the `LISTING_COLUMNS`, and `paid` the legs by player."""
    night_id, kind, opened_at, text, *standing = row
    night, table_id, link, agreed_at, counted_from, elsewhere = standing
    body = _BODY.validate_json(text)
    legs = tuple(paid.get(player, 0) for player in range(max(paid, default=-1) + 1))
    return Listing(
        night_id,
        kind,
        opened_at,
        body.summary,
        night=night,
        table_id=table_id,
        link=link,
        agreed_at=agreed_at,
        counted_from=counted_from,
        elsewhere=elsewhere,
        started_here=body.started_here,
        legs=legs,
        former=body.former,
        settled=body.settled,
        doubled=body.doubled,
    )


def tick_row(circle_id: int, tick: Tick) -> Columns:
    return {
        "circle_id": circle_id,
        "id": tick.id,
        "at": tick.at,
        "amount": tick.amount,
        "carried_for": tick.carried_for,
        "payer_night": tick.payer[0][0],
        "payer_player": tick.payer[0][1],
        "payee_night": tick.payee[0][0],
        "payee_player": tick.payee[0][1],
        "legs": _LEGS.dump_json((tick.payer, tick.payee)).decode(),
    }


def tick_from(tick_id: int, at: int, amount: int, legs: str, carried_for: int | None) -> Tick:
    payer, payee = _LEGS.validate_json(legs)
    return Tick(tick_id, at, amount, payer, payee, carried_for)


def name_from(text: str) -> Name:
    return _NAME.validate_json(text)


def _night(listing: Listing) -> Columns:
    summary, at_a_table = listing.summary, listing.kind == "table"
    paid = summary.paid if at_a_table else ()
    in_play = at_a_table and listing.started_here and not summary.closed
    return {
        "id": listing.id,
        "table_id": listing.table_id,
        "claim": listing.table_id if listing.covered else None,
        "seen": summary.version,
        "agreed_at": listing.agreed_at,
        "counted_from": listing.counted_from,
        "elsewhere": listing.elsewhere,
        "owing": any(listing.brought),
        "opened_at": listing.opened_at,
        "year": summary.started_at.year,
        "game": summary.game,
        "hands": summary.hands,
        "payments": len(paid),
        "last_paid_at": max((tick.at for tick in paid), default=None),
        "tonight_until": summary.last_entry_at + TONIGHT_MS if in_play else None,
        "link": listing.link,
        "night": listing.night,
    }


def _seats(listing: Listing) -> Iterable[Columns]:
    summary, roster = listing.summary, listing.roster
    date = summary.started_at
    day = date.year * 10_000 + date.month * 100 + date.day
    figures = zip(
        roster, listing.keys, listing.brought, padded(listing.legs, len(roster)), strict=True
    )
    for player, (who, key, brought, paid) in enumerate(figures):
        present = player < len(summary.totals)
        total = summary.totals[player] if present else None
        self_draws, discards = (
            counts[player] if counts and total is not None else None
            for counts in (summary.self_draws, summary.discards)
        )
        yield {
            "key": key,
            "opened_at": listing.opened_at,
            "player": player,
            "brought": brought,
            "paid": paid,
            "day": day if present else None,
            "total": total,
            "self_draws": self_draws,
            "discards": discards,
            "game": summary.game,
            "named": bool(who.look),
            "name": _name_text(who.name),
        }


@lru_cache(maxsize=1024)
def _name_text(name: Name) -> str:
    return _NAME.dump_json(name).decode()
