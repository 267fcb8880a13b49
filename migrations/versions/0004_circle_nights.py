"""A circle's nights and payments move out of its book into rows, and nights need consent.

Each night is left marked as unread, so the circle's first reader summarises its table.
"""

import json
from collections import Counter
from datetime import datetime, timedelta, timezone
from hashlib import sha256
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

UNREAD = -1
HONG_KONG = timezone(timedelta(hours=8))
LINKS = sa.text(
    "SELECT listing, table_id, claim, host, token FROM circle_links"
    " JOIN tables ON tables.id = table_id WHERE circle_id = :circle"
)
OF_A_CIRCLE = ["circle_id"], ["circles.id"]
OF_A_NIGHT = ["circle_id", "night_id"], ["circle_nights.circle_id", "circle_nights.id"]

Row = dict[str, Any]


def upgrade() -> None:
    op.add_column("circles", sa.Column("previous_token", sa.String(64)))
    op.add_column("circles", sa.Column("revision", sa.Integer, nullable=False, server_default="0"))
    op.add_column("circles", sa.Column("next_id", sa.Integer, nullable=False, server_default="1"))
    op.create_index("ix_circles_previous_token", "circles", ["previous_token"])
    _create("circle_organisers", ["device"], _needed(device=sa.String(64)), OF_A_CIRCLE)
    op.execute("INSERT INTO circle_organisers (circle_id, device) SELECT id, owner FROM circles")
    tables = _nights(), _summaries(), _seats(), _ticks()

    connection = op.get_bind()
    for circle_id in connection.scalars(sa.text("SELECT id FROM circles")).all():
        where = {"circle": circle_id}
        find = sa.text("SELECT owner, book, changed_at FROM circles WHERE id = :circle")
        circle = connection.execute(find, where).one()
        links = {link.listing: link for link in connection.execute(LINKS, where)}
        try:
            book = json.loads(circle.book)
        except ValueError:  # `paumajai check` names it; it must not keep the others from starting.
            continue
        for table, rows in zip(tables, _rows(circle, book, links), strict=True):
            if rows:
                connection.execute(
                    table.insert(), [{"circle_id": circle_id, **row} for row in rows]
                )
        merges = [
            {"id": merge["id"], "key": _key(merge["key"]), "into": _key(merge["into"])}
            for merge in book["merges"]
        ]
        rest = json.dumps({"name": book["name"], "merges": merges})
        keep = sa.text("UPDATE circles SET book = :book, next_id = :next_id WHERE id = :circle")
        connection.execute(keep, {**where, "book": rest, "next_id": book["next_id"]})
    op.drop_table("circle_links")


def _rows(circle: Any, book: Row, links: dict[int, Any]) -> tuple[list[Row], ...]:
    ticks = book["ticks"]
    last = max((tick["id"] for tick in ticks if tick["carried_for"] is None), default=0)
    carried = {tick["carried_for"]: tick["id"] for tick in ticks}
    paid: Counter[tuple[int, int]] = Counter()
    for tick in ticks:
        for end, sign in (("payer", 1), ("payee", -1)):
            paid.update({(night, player): sign * amount for night, player, amount in tick[end]})
    nights: list[Row] = []
    summaries: list[Row] = []
    seats: list[Row] = []
    for listing in book["listings"]:
        night_id, link, counted_from = (
            listing["id"],
            links.get(listing["id"]),
            listing["counted_from"],
        )
        if counted_from is None or counted_from > last:
            counted_from = carried.get(night_id)
        shown = link is not None and not listing["removed"]
        if not shown and counted_from is None:
            continue
        # A covered night stays covered. Another is agreed if its host owns the circle.
        agreed = link is not None and (link.claim is not None or link.host == circle.owner)
        started_at = datetime.fromtimestamp(listing["opened_at"] / 1000, HONG_KONG)
        nights.append(
            {
                **dict.fromkeys(("hands", "payments"), 0),
                **dict.fromkeys(("elsewhere", "owing"), False),
                "id": night_id,
                "kind": "table" if shown else "left",
                "table_id": link.table_id if link else None,
                "claim": link.claim if link else None,
                "seen": UNREAD,
                "agreed_at": circle.changed_at if agreed else None,
                "counted_from": counted_from,
                "opened_at": listing["opened_at"],
                "year": started_at.year,
                "game": "",
                "link": link.token if link else "",
                "night": listing["night"],
            }
        )
        body = _body(listing["trace"], started_at, shown=shown)
        summaries.append({"night_id": night_id, "body": json.dumps(body)})
        seats += _seat_rows(listing, paid)
    return nights, summaries, seats, [_tick_row(tick) for tick in ticks]


def _body(trace: Row, started_at: datetime, *, shown: bool) -> Row:
    summary = {
        "started_at": started_at.isoformat(),
        "players": trace["players"],
        "paid": [[*payment, 0] for payment in trace["paid"]],
        "version": UNREAD,
    }
    if shown:
        return {"summary": {**summary, "unpaid": trace["settled"]}}
    return {"summary": summary, "settled": trace["settled"]}


def _seat_rows(listing: Row, paid: Counter[tuple[int, int]]) -> list[Row]:
    night_id, settled = listing["id"], dict(enumerate(listing["trace"]["settled"]))
    return [
        {
            "key": _key(f"name {look}" if look else f"seat {night_id} {player}"),
            "opened_at": listing["opened_at"],
            "night_id": night_id,
            "player": player,
            "ready": True,
            "brought": settled.get(player, 0),
            "paid": paid[night_id, player],
            "game": "",
            "named": bool(look),
            "name": json.dumps(name),
        }
        for player, (name, look) in enumerate(listing["trace"]["players"])
    ]


def _tick_row(tick: Row) -> Row:
    return {
        **{field: tick[field] for field in ("id", "at", "amount", "carried_for")},
        **{f"{end}_night": tick[end][0][0] for end in ("payer", "payee")},
        **{f"{end}_player": tick[end][0][1] for end in ("payer", "payee")},
        "legs": json.dumps([tick["payer"], tick["payee"]]),
    }


def _key(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:16]


def _nights() -> sa.Table:
    columns = [
        *_needed(id=sa.Integer, kind=sa.String(16)),
        *_optional(table_id=sa.Integer, claim=sa.Integer),
        *_needed(seen=sa.Integer),
        *_optional(agreed_at=sa.BigInteger, counted_from=sa.Integer),
        *_needed(elsewhere=sa.Boolean, owing=sa.Boolean, opened_at=sa.BigInteger),
        *_needed(year=sa.Integer, game=sa.String(16), hands=sa.Integer, payments=sa.Integer),
        *_optional(last_paid_at=sa.BigInteger, tonight_until=sa.BigInteger),
        *_needed(link=sa.String(64), night=sa.String(64)),
        *(
            sa.ForeignKeyConstraint(
                [column], ["tables.id"], name=f"fk_circle_nights_{column}", ondelete="SET NULL"
            )
            for column in ("table_id", "claim")
        ),
        sa.UniqueConstraint("claim", name="uq_circle_nights_claim"),
        sa.Index("ix_circle_nights_table_id", "table_id"),
    ]
    return _create("circle_nights", ["id"], columns, OF_A_CIRCLE, sqlite_with_rowid=False)


def _summaries() -> sa.Table:
    columns = _needed(night_id=sa.Integer, body=sa.Text)
    return _create("circle_summaries", ["night_id"], columns, OF_A_NIGHT)


def _seats() -> sa.Table:
    by_night = ("circle_id", "night_id", "player")
    columns = [
        *_needed(key=sa.String(16), opened_at=sa.BigInteger, night_id=sa.Integer),
        *_needed(player=sa.Integer, ready=sa.Boolean, brought=sa.BigInteger, paid=sa.BigInteger),
        *_optional(day=sa.Integer, total=sa.BigInteger, self_draws=sa.Integer, discards=sa.Integer),
        *_needed(game=sa.String(16), named=sa.Boolean, name=sa.Text),
        sa.Index("ix_circle_seats_circle_id_night_id_player", *by_night, unique=True),
    ]
    key = ["key", "opened_at", "night_id", "player"]
    return _create("circle_seats", key, columns, OF_A_NIGHT, sqlite_with_rowid=False)


def _ticks() -> sa.Table:
    columns = [
        *_needed(id=sa.Integer, at=sa.BigInteger, amount=sa.BigInteger),
        *_optional(carried_for=sa.Integer),
        *_needed(payer_night=sa.Integer, payer_player=sa.Integer),
        *_needed(payee_night=sa.Integer, payee_player=sa.Integer, legs=sa.Text),
    ]
    return _create("circle_ticks", ["id"], columns, OF_A_CIRCLE)


def _create(name: str, key: list[str], parts: list[Any], owner: Any, **options: Any) -> sa.Table:
    primary_key = sa.PrimaryKeyConstraint("circle_id", *key, name=f"pk_{name}")
    own, theirs = owner
    foreign_key = sa.ForeignKeyConstraint(
        own, theirs, name=f"fk_{name}_circle_id", ondelete="CASCADE"
    )
    circle_id = _needed(circle_id=sa.Integer)
    return op.create_table(name, *circle_id, *parts, primary_key, foreign_key, **options)


def _needed(**types: Any) -> list[Any]:
    return [
        sa.Column(name, kind, nullable=False, autoincrement=False) for name, kind in types.items()
    ]


def _optional(**types: Any) -> list[Any]:
    return [sa.Column(name, kind) for name, kind in types.items()]
