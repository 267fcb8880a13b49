"""A circle's money becomes an account book, and each agreed night goes on one circle's tab.

Until now a payment was spread over nights as legs, and a balance also held the settled part of
nights that had left, and whatever had been ticked in two places. Payments now stand alone, and the
rest is brought forward in one line. Each night is left marked as unread, so the circle's first
reader summarises its table afresh.
"""

import json
import time
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date, datetime
from hashlib import sha256
from typing import Any
from zoneinfo import ZoneInfo

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

UNREAD = -1
DAY_MS = 24 * 60 * 60 * 1000
HONG_KONG = "Asia/Hong_Kong"
OLD_TABLES = ("circle_ticks", "circle_summaries", "circle_nights")
OLD_COUNTS = ("self_draws", "discards")

Json = dict[str, Any]
ByPair = Counter[tuple[int, int]]


def upgrade() -> None:
    op.drop_table("circle_seats")
    for name in OLD_TABLES:
        op.execute(f"CREATE TABLE old_{name} AS SELECT * FROM {name}")
        op.create_index(f"ix_old_{name}", f"old_{name}", ["circle_id"])
        op.drop_table(name)
    op.execute("ALTER TABLE circles RENAME COLUMN book TO details")
    tables, tabs, now = _create_tables(), _tabs(), time.time_ns() // 1_000_000
    for circle_id in op.get_bind().scalars(sa.text("SELECT id FROM circles")).all():
        _upgrade_circle(circle_id, tables, tabs, now)
    op.execute(
        "INSERT INTO copies (table_id) SELECT id FROM tables"
        " WHERE id NOT IN (SELECT min(id) FROM tables GROUP BY night) AND host <> 'deleted'"
    )
    _silence_replaced_tables()
    for name in OLD_TABLES:
        op.drop_table(f"old_{name}")


def _query(sql: str, **values: object) -> list[Any]:
    return list(op.get_bind().execute(sa.text(sql), values))


def _execute(sql: str, **values: object) -> None:
    op.get_bind().execute(sa.text(sql), values)


def _tabs() -> dict[int, Any]:
    """For each table, the night that covered it, or was about to, or else was agreed first."""
    last_wins = _query(
        "SELECT table_id, circle_id, kind, claim FROM old_circle_nights"
        " WHERE claim IS NOT NULL"
        " OR (kind = 'table' AND table_id IS NOT NULL AND agreed_at IS NOT NULL)"
        " ORDER BY claim IS NOT NULL, counted_from IS NOT NULL, agreed_at DESC, circle_id DESC"
    )
    return {night.table_id: night for night in last_wins}


def _silence_replaced_tables() -> None:
    """A table whose copy took its place on a tab asks for nothing.

    A circle kept how often it switched, but not from which table. So that is taken to be the
    original, and only where the switches account for every copy that the circle has: a copy that
    was simply added must not change its original.
    """
    switches = "SELECT circle_id FROM circle_events WHERE outcome = 'replaced'"
    unexplained = Counter[int]()
    unexplained.subtract(row.circle_id for row in _query(switches))
    at_copies = _query(
        "SELECT n.circle_id, tab_table_id, original FROM circle_nights n"
        " JOIN (SELECT night, min(id) AS original FROM tables GROUP BY night) families"
        " ON families.night = n.family WHERE n.table_id <> original ORDER BY n.circle_id"
    )
    unexplained.update(night.circle_id for night in at_copies)
    agreed = "SELECT table_id FROM old_circle_nights WHERE agreed_at IS NOT NULL"
    decided = {row.table_id for row in _query(agreed)}
    for circle_id, on_tab, original in at_copies:
        if on_tab and unexplained[circle_id] <= 0 and original not in decided:
            decided.add(original)
            [circle] = _query("SELECT details FROM circles WHERE id = :id", id=circle_id)
            _silence(original, circle_id, json.loads(circle.details)["name"])


def _silence(table_id: int, circle_id: int, name: str) -> None:
    home = "INSERT INTO former_homes (table_id, circle_id, name) VALUES (:id, :circle, :name)"
    _execute(home, id=table_id, circle=circle_id, name=name)


def _upgrade_circle(
    circle_id: int, tables: dict[str, sa.Table], tabs: dict[int, Any], now: int
) -> None:
    [stored] = _query("SELECT details, next_id FROM circles WHERE id = :id", id=circle_id)
    nights = _query(
        "SELECT n.*, body, version, token FROM old_circle_nights n"
        " JOIN old_circle_summaries s ON s.circle_id = n.circle_id AND s.night_id = n.id"
        " LEFT JOIN tables ON tables.id = n.table_id"
        " WHERE n.circle_id = :id AND s.circle_id = :id AND kind <> 'draft'"
        " ORDER BY opened_at, n.id",
        id=circle_id,
    )
    ticks = _query("SELECT * FROM old_circle_ticks WHERE circle_id = :id ORDER BY id", id=circle_id)
    try:
        circle = _Circle(json.loads(stored.details), stored.next_id, now)
        circle.convert([_OldNight(row, tabs.get(row.table_id)) for row in nights], ticks)
    except (ValueError, LookupError, TypeError):
        # `paumajai check` names it. It must not keep the others from starting, nor lose its rows.
        kept = [stored.details, *([list(row) for row in rows] for rows in (nights, ticks))]
        _execute(
            "UPDATE circles SET details = :kept WHERE id = :id", kept=json.dumps(kept), id=circle_id
        )
        return
    for name, table in tables.items():
        if rows := circle.rows[name]:
            op.get_bind().execute(table.insert(), [{"circle_id": circle_id, **row} for row in rows])
    _execute(
        "UPDATE circles SET details = :details, next_id = :next_id, revision = revision + 1"
        " WHERE id = :id",
        details=json.dumps(circle.details),
        next_id=circle.next_id,
        id=circle_id,
    )
    for night in circle.removed_while_covered:
        _record_at_table(night, circle_id, circle.details["name"], now)


class _OldNight:
    def __init__(self, row: Any, tab: Any) -> None:
        body = json.loads(row.body)
        self.row, self.summary = row, body["summary"]
        self.started_here = body.get("started_here", False)
        self.roster = self.summary["players"] + body.get("former", [])
        self.doubled = _by_pair(body.get("doubled", []))
        self.settled = body.get("settled", [])
        self.legs: Counter[int] = Counter()
        self.counted, agreed = row.counted_from is not None, row.agreed_at is not None
        self.on_tab = bool(tab and tab.circle_id == row.circle_id and tab.kind == row.kind)
        self.covered_elsewhere = bool(tab and tab.claim and tab.circle_id != row.circle_id)
        self.source = row.kind
        if row.kind == "table" and row.table_id is None:  # Deleted since the circle last looked.
            self.on_tab = agreed and self.counted and not row.elsewhere and row.seen != UNREAD
            self.source = "deleted" if self.on_tab else "gone"
        elif row.kind == "table" and not agreed and row.token != row.link:
            self.source = "gone"

    @property
    def accounts(self) -> list[str]:
        return [
            _digest(f"name {look}" if look else f"seat {self.row.id} {player}")
            for player, (_, look) in enumerate(self.roster)
        ]

    def catch_up(self) -> None:
        """Payments followed a renamed seat, and one ticked again at the table counted once."""
        row = self.row
        if self.source != "table" or not self.counted or row.version == row.seen:
            return
        if (table := _read_table(row.table_id)) is None:
            return
        before, after = _by_pair(self.summary.get("paid", [])), table.paid
        self.roster = table.players + self.roster[len(table.players) :]
        self.doubled -= before - after
        if not self.on_tab and (fresh := after - before):
            legs = Counter(self.legs)
            legs.update(_net(self.doubled))
            self.doubled += _paid_of(table.transfers + fresh, legs) - table.transfers

    def beyond_its_net(self) -> Counter[int]:
        """What it added to the balances that neither a tab nor its table will ask for."""
        row = self.row
        if self.source == "left" or (
            row.elsewhere and (self.covered_elsewhere or not row.table_id)
        ):
            return Counter(dict(enumerate(self.settled)))
        if self.source == "gone" and row.seen == UNREAD:
            return Counter(dict(enumerate(self.summary.get("unpaid", []))))
        # The circle had yet to hear that it no longer asks for this night, and asked for no refund.
        if (self.source == "gone" or self.covered_elsewhere) and not self.legs.total():
            return Counter({player: -amount for player, amount in self.legs.items()})
        return _net(self.doubled)


@dataclass
class _Circle:
    details: Json
    next_id: int
    now: int
    rows: defaultdict[str, list[Json]] = field(default_factory=lambda: defaultdict(list))
    removed_while_covered: list[_OldNight] = field(default_factory=list)

    def convert(self, nights: list[_OldNight], ticks: list[Any]) -> None:
        by_id = {night.row.id: night for night in nights}
        for tick in ticks:
            for legs, sign in zip(json.loads(tick.legs), (1, -1), strict=True):
                for night_id, player, amount in legs:
                    by_id[night_id].legs[player] += sign * amount
        self.now = max([self.now, *(tick.at + 1 for tick in ticks)])
        self._convert_details(nights)
        forward: Counter[str] = Counter()
        for night in nights:
            night.catch_up()
            for amounts in (night.beyond_its_net(), night.legs):
                for player, amount in amounts.items():
                    forward[night.accounts[player]] += amount
            if night.source in ("table", "past", "deleted"):
                self._add_night(night)
            elif night.row.claim is not None:
                self.removed_while_covered.append(night)
        for tick in ticks:
            forward.subtract(self._add_payment(tick, by_id))
        if amounts_left := {account: amount for account, amount in forward.items() if amount}:
            first = min(_started(night) for night in nights)
            item = {
                "id": self._new_id(),
                "at": 0,
                "day": first.isoformat(),
                "amounts": amounts_left,
            }
            self._add_item("carried", item, amounts_left)
        self._add_accounts(nights)

    def _new_id(self) -> int:
        self.next_id += 1
        return self.next_id - 1

    def _convert_details(self, nights: list[_OldNight]) -> None:
        old = self.details
        # A merge used to follow a rename. Those that did become merges of their own.
        followed = [
            {"id": self._new_id(), "account": now, "into": was}
            for was, now in old.get("respellings", [])
        ]
        merges = [
            {"id": each["id"], "account": each["key"], "into": each["into"]}
            for each in old.get("merges", [])
        ]
        self.details = {
            "name": old["name"],
            "time_zone": _time_zone(max((each.row.table_id or 0 for each in nights), default=0)),
            "merges": followed + merges,
            "notes": old.get("notes", {}),
            "departures": [
                {"family": each.pop("night"), **each} for each in old.get("departures", [])
            ],
        }

    def _add_night(self, old: _OldNight) -> None:
        row, at_a_table = old.row, old.source == "table"
        summary = _new_summary(old)
        is_covered = old.on_tab and old.counted
        in_play = at_a_table and not is_covered
        night = {
            "id": row.id,
            "source": old.source,
            "opened_at": row.opened_at,
            "family": row.night,
            "table_id": row.table_id,
            "link": row.link if at_a_table else "",
            "agreed_at": row.agreed_at,
            "elsewhere": False,
        }
        standing = {
            "origin": "started" if old.started_here else "added",
            "on_tab_since": 0 if is_covered else self.now if old.on_tab else None,
            "finished_at": row.opened_at + DAY_MS if in_play else 0,
            "in_play": in_play,
        }
        narrowing = {"day": _number(_started(old)), "game": row.game}
        self.rows["circle_nights"].append(
            {
                **night,
                **narrowing,
                **dict.fromkeys(("import_id", "imported_at")),
                **{name: getattr(row, name) for name in ("hands", "payments", "last_paid_at")},
                "ready": True,
                "tab_table_id": row.table_id if old.on_tab else None,
                "seen": summary["version"],
                "in_play_until": standing["finished_at"] if in_play else None,
                "played": any(total is not None for total in summary["totals"]),
                "tonight_until": row.tonight_until if at_a_table else None,
                "name": summary.get("name", ""),
            }
        )
        body = json.dumps({**night, **standing, "summary": summary})
        self.rows["circle_night_bodies"].append({"night_id": row.id, "body": body})
        self._add_seats(old, summary, narrowing)
        if is_covered:
            nets = _padded(old.summary.get("unpaid", []), len(summary["players"]), 0)
            amounts = dict(zip(old.accounts, nets, strict=False))
            self._post(row.id, _started(old), row.opened_at, amounts)

    def _add_seats(self, old: _OldNight, summary: Json, narrowing: Json) -> None:
        seats = zip(old.accounts, summary["players"], summary["totals"], strict=False)
        for player, (account, (name, look), total) in enumerate(seats):
            seat = {"account": account, "night_id": old.row.id, **narrowing}
            place = {"opened_at": old.row.opened_at, "player": player, "ready": True}
            written = {"total": total, "named": bool(look), "name": json.dumps(name)}
            self.rows["circle_seats"].append({**seat, **place, **written})
            for what, times in summary["counts"].items() if total is not None else ():
                self.rows["circle_counts"].append({**seat, "what": what, "times": times[player]})

    def _add_payment(self, tick: Any, nights: dict[int, _OldNight]) -> Counter[str]:
        payer = nights[tick.payer_night].accounts[tick.payer_player]
        payee = nights[tick.payee_night].accounts[tick.payee_player]
        day = datetime.fromtimestamp(tick.at / 1000, ZoneInfo(self.details["time_zone"])).date()
        item = {"id": tick.id, "at": tick.at, "day": day.isoformat(), "amount": tick.amount}
        if tick.carried_for is not None:
            family = nights[tick.carried_for].row.night
            item["from_copy"] = [family, tick.payer_player, tick.payee_player]
        amounts = Counter({payer: tick.amount})
        amounts[payee] -= tick.amount
        self._add_item("payment", {**item, "payer": payer, "payee": payee}, amounts)
        return amounts

    def _add_item(self, kind: str, item: Json, amounts: dict[str, int]) -> None:
        family = item.get("from_copy", [None])[0]
        row = {"id": item["id"], "kind": kind, "family": family, "body": json.dumps(item)}
        self.rows["circle_items"].append(row)
        self._post(item["id"], date.fromisoformat(item["day"]), item["at"], amounts)

    def _post(self, source_id: int, day: date, at: int, amounts: dict[str, int]) -> None:
        place = {"source_id": source_id, "day": _number(day), "at": at}
        self.rows["circle_postings"] += (
            {**place, "account": account, "amount": amount} for account, amount in amounts.items()
        )

    def _add_accounts(self, nights: list[_OldNight]) -> None:
        seats = Counter(seat["account"] for seat in self.rows["circle_seats"])
        balances: Counter[str] = Counter()
        for posting in self.rows["circle_postings"]:
            balances[posting["account"]] += posting["amount"]
        merged = (each[end] for each in self.details["merges"] for end in ("account", "into"))
        kept = {*seats, *balances, *self.details["notes"], *merged}
        latest = {
            account: {"name": json.dumps(name), "named": bool(look), "night_id": night.row.id}
            | {"player": player, "seats": seats[account], "balance": balances[account]}
            for night in nights
            for player, (account, (name, look)) in enumerate(
                zip(night.accounts, night.roster, strict=True)
            )
            if account in kept
        }
        self.rows["circle_accounts"] = [{"id": each, **row} for each, row in latest.items()]


def _new_summary(night: _OldNight) -> Json:
    """Right as it is for a past or a deleted night. Any other is read again."""
    old, size = night.summary, len(night.summary["players"])
    totals = _padded(old.get("totals", []), size, None)
    received = _net(_by_pair(old.get("paid", [])))
    kept = ("started_at", "name", "game", "hands", "closed", "mode", "rules", "last_entry_at")
    return {
        **{name: old[name] for name in kept if name in old},
        "players": night.roster[:size],
        "totals": totals,
        "counts": {what: old[what] for what in OLD_COUNTS if old.get(what)},
        "expenses": [
            unpaid + received[player] - (totals[player] or 0)
            for player, unpaid in enumerate(_padded(old.get("unpaid", []), size, 0))
            if night.source != "past"
        ],
        "paid": [[each[:3], each[3], _started(night).isoformat()] for each in old.get("paid", [])],
        "version": UNREAD if night.source == "table" else 0,
    }


def _started(night: _OldNight) -> date:
    return datetime.fromisoformat(night.summary["started_at"]).date()


def _number(day: date) -> int:
    return day.year * 10_000 + day.month * 100 + day.day


def _padded(values: list[Any], size: int, filler: Any) -> list[Any]:
    return (values + [filler] * size)[:size]


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:16]


def _by_pair(payments: Iterable[Any]) -> ByPair:
    amounts: ByPair = Counter()
    for payer, payee, amount, *_ in payments:
        amounts[payer, payee] += amount
    return amounts


def _net(payments: ByPair) -> Counter[int]:
    gains: Counter[int] = Counter()
    for (payer, payee), amount in payments.items():
        gains[payer] -= amount
        gains[payee] += amount
    return gains


def _paid_of(transfers: ByPair, legs: Counter[int]) -> ByPair:
    """How much of each transfer these legs have paid. Someone with only one leaves no doubt."""
    undecided = dict(transfers)
    paid: ByPair = Counter()
    while undecided:
        ends = Counter(player for pair in undecided for player in pair)
        _, payer, payee = min((min(ends[one], ends[other]), one, other) for one, other in undecided)
        if (part := min(undecided.pop((payer, payee)), legs[payer], -legs[payee])) > 0:
            paid[payer, payee] = part
            legs[payer] -= part
            legs[payee] += part
    return paid


def _time_zone(table_id: int) -> str:
    opening = _query("SELECT body FROM events WHERE table_id = :id AND seq = 0", id=table_id)
    try:
        return str(ZoneInfo(json.loads(opening[0].body)["time_zone"]))
    except (ValueError, LookupError):
        return HONG_KONG


# The app is imported late, because this file is loaded at every start.


@dataclass
class _Table:
    players: list[Any]
    paid: ByPair
    transfers: ByPair


def _log(table_id: int) -> list[Any]:
    return _query("SELECT seq, at, body FROM events WHERE table_id = :id ORDER BY seq", id=table_id)


def _read_table(table_id: int) -> _Table | None:
    from paumajai.circles.for_migrations import read_table

    if (table := read_table(_log(table_id))) is None:
        return None
    players, paid, transfers = table
    return _Table(players, _by_pair(paid), _by_pair(transfers))


def _record_at_table(night: _OldNight, circle_id: int, name: str, now: int) -> None:
    """Its table left out what the circle had settled. Payments in its own log now say so."""
    from paumajai.circles.for_migrations import rows_that_pay

    table_id, doubled = night.row.table_id, _net(night.doubled)
    taken = [amount - doubled[player] for player, amount in enumerate(night.settled)]
    rows = rows_that_pay(_log(table_id), taken, name, now)
    if rows is None:  # It asks for nothing rather than twice.
        _silence(table_id, circle_id, name)
        return
    for seq, event_id, at, body in rows:
        _execute(
            "INSERT INTO events (table_id, seq, event_id, at, body)"
            " VALUES (:id, :seq, :event_id, :at, :body)",
            id=table_id,
            seq=seq,
            event_id=event_id.encode(),
            at=at,
            body=body,
        )
        advance = "UPDATE tables SET version = :seq, revision = revision + 1 WHERE id = :id"
        _execute(advance, id=table_id, seq=seq)


def _create_tables() -> dict[str, sa.Table]:
    """Those of circles, each after any that it refers to."""
    for name, columns in {
        "former_homes": [
            *_needed(circle_id=sa.Integer, name=sa.Text),
            sa.Index("ix_former_homes_circle_id", "circle_id"),
        ],
        "copies": _optional(source_id=sa.Integer),
    }.items():
        key = sa.PrimaryKeyConstraint("table_id", name=f"pk_{name}")
        table_id = _to_a_table(name, "table_id", "CASCADE")
        op.create_table(name, *_needed(table_id=sa.Integer), *columns, key, table_id)
    word, secret = sa.String(16), sa.String(64)
    tables = [
        _create(
            "circle_nights",
            ["id"],
            *_needed(id=sa.Integer, ready=sa.Boolean, source=word),
            *_optional(table_id=sa.Integer, tab_table_id=sa.Integer),
            *_needed(seen=sa.Integer),
            *_optional(agreed_at=sa.BigInteger, in_play_until=sa.BigInteger),
            *_needed(elsewhere=sa.Boolean, opened_at=sa.BigInteger, day=sa.Integer, game=sa.Text),
            *_needed(hands=sa.Integer, played=sa.Boolean, payments=sa.Integer),
            *_optional(last_paid_at=sa.BigInteger, tonight_until=sa.BigInteger),
            *_optional(import_id=sa.Integer, imported_at=sa.BigInteger),
            *_needed(link=secret, family=secret, name=sa.Text),
            _to_a_table("circle_nights", "table_id", "SET NULL"),
            _to_a_table("circle_nights", "tab_table_id", "SET NULL"),
            sa.UniqueConstraint("tab_table_id", name="uq_circle_nights_tab_table_id"),
            sa.Index("ix_circle_nights_table_id", "table_id"),
        ),
        _create(
            "circle_night_bodies",
            ["night_id"],
            *_needed(night_id=sa.Integer, body=sa.Text),
            clustered=False,
        ),
        _create(
            "circle_seats",
            ["account", "opened_at", "night_id", "player"],
            *_needed(account=word, opened_at=sa.BigInteger, night_id=sa.Integer, player=sa.Integer),
            *_needed(ready=sa.Boolean, day=sa.Integer),
            *_optional(total=sa.BigInteger),
            *_needed(game=sa.Text, named=sa.Boolean, name=sa.Text),
            _index("circle_seats", "night_id", "player", unique=True),
        ),
        _create(
            "circle_counts",
            ["account", "what", "night_id"],
            *_needed(account=word, what=sa.String(32), night_id=sa.Integer),
            *_needed(day=sa.Integer, game=sa.Text, times=sa.Integer),
            _index("circle_counts", "night_id"),
        ),
        _create(
            "circle_items",
            ["id"],
            *_needed(id=sa.Integer, kind=word),
            *_optional(family=secret),
            *_needed(body=sa.Text),
            _index("circle_items", "kind", "id"),
            sa.Index("ix_circle_items_family", "family"),
            clustered=False,
        ),
        _create(
            "circle_postings",
            ["account", "day", "at", "source_id"],
            *_needed(account=word, day=sa.Integer, at=sa.BigInteger, source_id=sa.Integer),
            *_needed(amount=sa.BigInteger),
            _index("circle_postings", "source_id"),
        ),
        _create(
            "circle_accounts",
            ["id"],
            *_needed(id=word, name=sa.Text, named=sa.Boolean, night_id=sa.Integer),
            *_needed(player=sa.Integer, seats=sa.Integer, balance=sa.BigInteger),
            *_optional(successor=word),
        ),
    ]
    return {table.name: table for table in tables}


def _create(name: str, key: list[str], *parts: Any, clustered: bool = True) -> sa.Table:
    """A table whose key has a `night_id` belongs to that night, and any other to the circle."""
    own, theirs = ["circle_id"], ["circles.id"]
    if "night_id" in key:
        own, theirs = ["circle_id", "night_id"], ["circle_nights.circle_id", "circle_nights.id"]
    return op.create_table(
        name,
        *_needed(circle_id=sa.Integer),
        *parts,
        sa.PrimaryKeyConstraint("circle_id", *key, name=f"pk_{name}"),
        sa.ForeignKeyConstraint(own, theirs, name=f"fk_{name}_circle_id", ondelete="CASCADE"),
        sqlite_with_rowid=not clustered,
    )


def _index(table: str, *columns: str, unique: bool = False) -> sa.Index:
    name = "_".join(["ix", table, "circle_id", *columns])
    return sa.Index(name, "circle_id", *columns, unique=unique)


def _to_a_table(table: str, column: str, ondelete: str) -> sa.ForeignKeyConstraint:
    return sa.ForeignKeyConstraint(
        [column], ["tables.id"], name=f"fk_{table}_{column}", ondelete=ondelete
    )


def _needed(**types: Any) -> list[Any]:
    return [
        sa.Column(name, kind, nullable=False, autoincrement=False) for name, kind in types.items()
    ]


def _optional(**types: Any) -> list[Any]:
    return [sa.Column(name, kind) for name, kind in types.items()]
