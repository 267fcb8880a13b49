"""The schema of circles. Every time is in milliseconds since the epoch."""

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
    book: Mapped[str] = mapped_column(Text)
    changed_at: Mapped[int] = mapped_column(BigInteger)
    previous_token: Mapped[str | None] = mapped_column(SECRET, index=True)
    revision: Mapped[int] = mapped_column(server_default="0")
    next_id: Mapped[int] = mapped_column(server_default="1")


class OrganiserRecord(Model):
    __tablename__ = "circle_organisers"

    circle_id: Mapped[int] = _circle_key()
    device: Mapped[str] = mapped_column(SECRET, primary_key=True, index=True)


class NightRecord(Model):
    """The part of a night that every read goes through, so it is kept narrow."""

    __tablename__ = "circle_nights"
    __table_args__ = (_CLUSTERED,)

    circle_id: Mapped[int] = _circle_key()
    id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    # A listing's kind, or `draft` while an import is being written.
    kind: Mapped[str] = mapped_column(WORD)
    table_id: Mapped[int | None] = mapped_column(
        ForeignKey("tables.id", ondelete="SET NULL"), index=True
    )
    # The table's id again while this circle covers it: only one circle can.
    claim: Mapped[int | None] = mapped_column(
        ForeignKey("tables.id", ondelete="SET NULL"), unique=True
    )
    # The table's version that the summary was made of.
    seen: Mapped[int]
    agreed_at: Mapped[int | None] = mapped_column(BigInteger)
    counted_from: Mapped[int | None]
    elsewhere: Mapped[bool]
    owing: Mapped[bool]
    opened_at: Mapped[int] = mapped_column(BigInteger)
    year: Mapped[int]
    game: Mapped[str] = mapped_column(WORD)
    hands: Mapped[int]
    payments: Mapped[int]
    last_paid_at: Mapped[int | None] = mapped_column(BigInteger)
    tonight_until: Mapped[int | None] = mapped_column(BigInteger)
    link: Mapped[str] = mapped_column(SECRET)
    night: Mapped[str] = mapped_column(SECRET)


class SummaryRecord(Model):
    """The rest of a night, as JSON."""

    __tablename__ = "circle_summaries"
    __table_args__ = (_of_a_night(),)

    circle_id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    night_id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    body: Mapped[str] = mapped_column(Text)


class SeatRecord(Model):
    """One player of one night, for the database to add up."""

    __tablename__ = "circle_seats"
    __table_args__ = (
        _of_a_night(),
        Index(None, "circle_id", "night_id", "player", unique=True),
        _CLUSTERED,
    )

    circle_id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    key: Mapped[str] = mapped_column(WORD, primary_key=True)
    opened_at: Mapped[int] = mapped_column(BigInteger, primary_key=True, autoincrement=False)
    night_id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    player: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    # False while an import is being written.
    ready: Mapped[bool]
    brought: Mapped[int] = mapped_column(BigInteger)
    paid: Mapped[int] = mapped_column(BigInteger)
    # As 20250307. Null for a player who stays only because of a payment.
    day: Mapped[int | None]
    total: Mapped[int | None] = mapped_column(BigInteger)
    self_draws: Mapped[int | None]
    discards: Mapped[int | None]
    game: Mapped[str] = mapped_column(WORD)
    named: Mapped[bool]
    # As JSON, because a default name has a spelling in each language.
    name: Mapped[str] = mapped_column(Text)


class TickRecord(Model):
    """A payment. It is listed under the players of its first legs."""

    __tablename__ = "circle_ticks"

    circle_id: Mapped[int] = _circle_key()
    id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    at: Mapped[int] = mapped_column(BigInteger)
    amount: Mapped[int] = mapped_column(BigInteger)
    carried_for: Mapped[int | None]
    payer_night: Mapped[int]
    payer_player: Mapped[int]
    payee_night: Mapped[int]
    payee_player: Mapped[int]
    legs: Mapped[str] = mapped_column(Text)


class CircleEventRecord(Model):
    """The id of a request that a circle has accepted, so that a retry changes nothing."""

    __tablename__ = "circle_events"

    circle_id: Mapped[int] = _circle_key()
    event_id: Mapped[bytes] = mapped_column(LargeBinary, primary_key=True)
    outcome: Mapped[str] = mapped_column(WORD)
