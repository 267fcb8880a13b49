"""The schema of circles. Every time is in milliseconds since the epoch."""

from sqlalchemy import BigInteger, ForeignKey, LargeBinary, String, Text
from sqlalchemy.orm import Mapped, mapped_column

from paumajai.store.models import SECRET, Model


class CircleRecord(Model):
    __tablename__ = "circles"
    # A table's host detaches a circle by its id, which must not come to mean another.
    __table_args__ = ({"sqlite_autoincrement": True},)

    id: Mapped[int] = mapped_column(primary_key=True)
    token: Mapped[str] = mapped_column(SECRET, unique=True)
    owner: Mapped[str] = mapped_column(SECRET)
    version: Mapped[int]
    book: Mapped[str] = mapped_column(Text)
    changed_at: Mapped[int] = mapped_column(BigInteger)


class CircleLinkRecord(Model):
    """Ties a night in a circle's book to its table, and goes with either."""

    __tablename__ = "circle_links"

    circle_id: Mapped[int] = mapped_column(
        ForeignKey("circles.id", ondelete="CASCADE"), primary_key=True
    )
    listing: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    table_id: Mapped[int] = mapped_column(ForeignKey("tables.id", ondelete="CASCADE"), index=True)
    # The table's id again while this circle's payments count it: only one circle's can.
    claim: Mapped[int | None] = mapped_column(unique=True)


class CircleEventRecord(Model):
    """The id of a request that a circle has accepted, so that a retry changes nothing."""

    __tablename__ = "circle_events"

    circle_id: Mapped[int] = mapped_column(
        ForeignKey("circles.id", ondelete="CASCADE"), primary_key=True
    )
    event_id: Mapped[bytes] = mapped_column(LargeBinary, primary_key=True)
    outcome: Mapped[str] = mapped_column(String(16))
