"""The schema of circles. A time is in milliseconds since the epoch, and a day is as 20250307."""

from typing import Any

from sqlalchemy import (
    BigInteger,
    ForeignKey,
    ForeignKeyConstraint,
    Index,
    LargeBinary,
    String,
    Text,
)
from sqlalchemy.orm import Mapped, mapped_column

from paumajai.store.models import SECRET, Model

WORD = String(16)
# Stored in the order of the key, so a sum over one circle reads one stretch of the file.
_CLUSTERED = {"sqlite_with_rowid": False}


def _key(*kind: Any) -> Mapped[Any]:
    return mapped_column(*kind, primary_key=True, autoincrement=False)


def _table_key() -> Mapped[int]:
    return _key(ForeignKey("tables.id", ondelete="CASCADE"))


def _circle_key() -> Mapped[int]:
    return mapped_column(
        ForeignKey("circles.id", ondelete="CASCADE"), primary_key=True, sort_order=-1
    )


def _of_a_night() -> ForeignKeyConstraint:
    night = ["circle_nights.circle_id", "circle_nights.id"]
    return ForeignKeyConstraint(["circle_id", "night_id"], night, ondelete="CASCADE")


class CircleRecord(Model):
    __tablename__ = "circles"
    # A table's host detaches a circle by its id, which must not come to mean another.
    __table_args__ = ({"sqlite_autoincrement": True},)

    id: Mapped[int] = mapped_column(primary_key=True)
    token: Mapped[str] = mapped_column(SECRET, unique=True)
    # The device that started the circle, or last replaced its link.
    owner: Mapped[str] = mapped_column(SECRET)
    version: Mapped[int]
    details: Mapped[str] = mapped_column(Text)
    changed_at: Mapped[int] = mapped_column(BigInteger)
    previous_token: Mapped[str | None] = mapped_column(SECRET, index=True)
    revision: Mapped[int] = mapped_column(server_default="0")
    next_id: Mapped[int] = mapped_column(server_default="1")


class OrganiserRecord(Model):
    __tablename__ = "circle_organisers"

    circle_id: Mapped[int] = _circle_key()
    device: Mapped[str] = mapped_column(SECRET, primary_key=True, index=True)


class NightRecord(Model):
    """The part of a night that is searched or added up, so it is kept narrow."""

    __tablename__ = "circle_nights"
    __table_args__ = (_CLUSTERED,)

    circle_id: Mapped[int] = _circle_key()
    id: Mapped[int] = _key()
    # False while an import is being written.
    ready: Mapped[bool]
    source: Mapped[str] = mapped_column(WORD)
    table_id: Mapped[int | None] = mapped_column(
        ForeignKey("tables.id", ondelete="SET NULL"), index=True
    )
    # The table's id again while it is on this tab: it can be on only one.
    tab_table_id: Mapped[int | None] = mapped_column(
        ForeignKey("tables.id", ondelete="SET NULL"), unique=True
    )
    # The table's version that the summary was made of.
    seen: Mapped[int]
    agreed_at: Mapped[int | None] = mapped_column(BigInteger)
    in_play_until: Mapped[int | None] = mapped_column(BigInteger)
    elsewhere: Mapped[bool]
    opened_at: Mapped[int] = mapped_column(BigInteger)
    day: Mapped[int]
    game: Mapped[str] = mapped_column(Text)
    hands: Mapped[int]
    played: Mapped[bool]
    payments: Mapped[int]
    last_paid_at: Mapped[int | None] = mapped_column(BigInteger)
    tonight_until: Mapped[int | None] = mapped_column(BigInteger)
    import_id: Mapped[int | None]
    imported_at: Mapped[int | None] = mapped_column(BigInteger)
    link: Mapped[str] = mapped_column(SECRET)
    family: Mapped[str] = mapped_column(SECRET)
    name: Mapped[str] = mapped_column(Text)


class NightBodyRecord(Model):
    """The whole night, as JSON."""

    __tablename__ = "circle_night_bodies"
    __table_args__ = (_of_a_night(),)

    circle_id: Mapped[int] = _key()
    night_id: Mapped[int] = _key()
    body: Mapped[str] = mapped_column(Text)


class SeatRecord(Model):
    """One player of one night, for the database to add up."""

    __tablename__ = "circle_seats"
    __table_args__ = (
        _of_a_night(),
        Index(None, "circle_id", "night_id", "player", unique=True),
        _CLUSTERED,
    )

    circle_id: Mapped[int] = _key()
    account: Mapped[str] = _key(WORD)
    opened_at: Mapped[int] = _key(BigInteger)
    night_id: Mapped[int] = _key()
    player: Mapped[int] = _key()
    ready: Mapped[bool]
    day: Mapped[int]
    total: Mapped[int | None] = mapped_column(BigInteger)
    game: Mapped[str] = mapped_column(Text)
    named: Mapped[bool]
    # As JSON, because a default name has a spelling in each language.
    name: Mapped[str] = mapped_column(Text)


class CountRecord(Model):
    """How often one player of one night did something that their game counts."""

    __tablename__ = "circle_counts"
    __table_args__ = (_of_a_night(), Index(None, "circle_id", "night_id"), _CLUSTERED)

    circle_id: Mapped[int] = _key()
    account: Mapped[str] = _key(WORD)
    what: Mapped[str] = _key(String(32))
    night_id: Mapped[int] = _key()
    day: Mapped[int]
    game: Mapped[str] = mapped_column(Text)
    times: Mapped[int]


class ItemRecord(Model):
    """A payment, an expense or what was brought forward, as JSON."""

    __tablename__ = "circle_items"
    __table_args__ = (Index(None, "circle_id", "kind", "id"),)

    circle_id: Mapped[int] = _circle_key()
    id: Mapped[int] = _key()
    kind: Mapped[str] = mapped_column(WORD)
    # Of the night on whose earlier copy a payment was recorded.
    family: Mapped[str | None] = mapped_column(SECRET, index=True)
    body: Mapped[str] = mapped_column(Text)


class PostingRecord(Model):
    """What a night or an item adds to one account, in the order of a statement."""

    __tablename__ = "circle_postings"
    __table_args__ = (Index(None, "circle_id", "source_id"), _CLUSTERED)

    circle_id: Mapped[int] = _circle_key()
    account: Mapped[str] = _key(WORD)
    day: Mapped[int] = _key()
    at: Mapped[int] = _key(BigInteger)
    source_id: Mapped[int] = _key()
    amount: Mapped[int] = mapped_column(BigInteger)


class AccountRecord(Model):
    """Its figures are worked out again from seats and postings whenever those change."""

    __tablename__ = "circle_accounts"
    __table_args__ = (_CLUSTERED,)

    circle_id: Mapped[int] = _circle_key()
    id: Mapped[str] = _key(WORD)
    # These four are of its latest seat, and outlast it.
    name: Mapped[str] = mapped_column(Text)
    named: Mapped[bool]
    night_id: Mapped[int]
    player: Mapped[int]
    seats: Mapped[int]
    balance: Mapped[int] = mapped_column(BigInteger)
    successor: Mapped[str | None] = mapped_column(WORD)


class FormerHomeRecord(Model):
    """A table that is on no tab, and yet asks for nothing, because of this circle."""

    __tablename__ = "former_homes"

    table_id: Mapped[int] = _table_key()
    # No foreign key: it outlasts the circle, whose id never recurs.
    circle_id: Mapped[int] = mapped_column(index=True)
    name: Mapped[str] = mapped_column(Text)


class CopyRecord(Model):
    """A table that is a fork or an import."""

    __tablename__ = "copies"

    table_id: Mapped[int] = _table_key()
    # Null for an import. No foreign key, as ids never recur.
    source_id: Mapped[int | None]


class CircleEventRecord(Model):
    """The id of a request that a circle has accepted, so that a retry changes nothing."""

    __tablename__ = "circle_events"

    circle_id: Mapped[int] = _circle_key()
    event_id: Mapped[bytes] = mapped_column(LargeBinary, primary_key=True)
    outcome: Mapped[str] = mapped_column(WORD)
