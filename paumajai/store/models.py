"""The schema. Every time is in milliseconds since the epoch."""

from flask_sqlalchemy import SQLAlchemy
from sqlalchemy import (
    BigInteger,
    ForeignKey,
    LargeBinary,
    MetaData,
    SmallInteger,
    String,
    Text,
    UniqueConstraint,
)
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column

SECRET = String(64)
# In place of a table's host, whose hash never reads like these.
UNFINISHED = "unfinished"
DELETED = "deleted"


class Model(DeclarativeBase):
    # SQLite can only drop a constraint that has a name.
    metadata = MetaData(
        naming_convention={
            "pk": "pk_%(table_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
            "ix": "ix_%(table_name)s_%(column_0_N_name)s",
        }
    )


db = SQLAlchemy(model_class=Model)


class TableRecord(Model):
    __tablename__ = "tables"
    # An id that came back after a deletion would meet the old table in a worker's cache.
    __table_args__ = ({"sqlite_autoincrement": True},)

    id: Mapped[int] = mapped_column(primary_key=True)
    token: Mapped[str] = mapped_column(SECRET, unique=True)
    previous_token: Mapped[str | None] = mapped_column(SECRET, index=True)
    host: Mapped[str] = mapped_column(SECRET, index=True)
    night: Mapped[str] = mapped_column(SECRET)
    version: Mapped[int]
    revision: Mapped[int]
    changed_at: Mapped[int] = mapped_column(BigInteger)
    # The table at which an online match's players meet again. No foreign key, as ids never recur.
    next_id: Mapped[int | None] = mapped_column(index=True)
    next_token: Mapped[str | None] = mapped_column(SECRET)
    scorers_until: Mapped[int | None] = mapped_column(BigInteger)
    sequel: Mapped[str | None] = mapped_column(Text)
    # The table whose sequel announces this one.
    announced_at_id: Mapped[int | None]


class CodeRecord(Model):
    """The latest six-digit code of a table, a seat or a circle. It leaves with its owner."""

    __tablename__ = "codes"

    purpose: Mapped[str] = mapped_column(String(16), primary_key=True)
    owner_id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    seat: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    table_id: Mapped[int | None] = mapped_column(
        ForeignKey("tables.id", ondelete="CASCADE"), index=True
    )
    circle_id: Mapped[int | None] = mapped_column(
        ForeignKey("circles.id", ondelete="CASCADE"), index=True
    )
    digest: Mapped[str] = mapped_column(SECRET)
    expires_at: Mapped[int] = mapped_column(BigInteger)
    basis: Mapped[int]
    tries: Mapped[int]
    winner: Mapped[str | None] = mapped_column(SECRET)


class EventRecord(Model):
    """One row of a table's log. It is never updated, and leaves only with its table."""

    __tablename__ = "events"
    __table_args__ = (UniqueConstraint("table_id", "event_id"), {"sqlite_with_rowid": False})

    table_id: Mapped[int] = mapped_column(
        ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True
    )
    seq: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    # Bytes, because an id may be any string and PostgreSQL's text cannot hold a NUL.
    event_id: Mapped[bytes] = mapped_column(LargeBinary)
    at: Mapped[int] = mapped_column(BigInteger)
    body: Mapped[str] = mapped_column(Text)
    # Null where nobody is known to have sent the row.
    by_host: Mapped[bool | None]
    by_player: Mapped[int | None] = mapped_column(SmallInteger)


class ResultRecord(Model):
    __tablename__ = "results"
    __table_args__ = (UniqueConstraint("table_id", "version", "edition"),)

    token: Mapped[str] = mapped_column(SECRET, primary_key=True)
    table_id: Mapped[int] = mapped_column(ForeignKey("tables.id", ondelete="CASCADE"))
    version: Mapped[int]
    edition: Mapped[str] = mapped_column(SECRET)
    body: Mapped[str] = mapped_column(Text)


class KeyRecord(Model):
    """A used key stays, so that a winner whose reply was lost can ask again."""

    __tablename__ = "device_keys"

    digest: Mapped[str] = mapped_column(SECRET, primary_key=True)
    # Whose tables it moves, until it is used.
    device: Mapped[str | None] = mapped_column(SECRET, unique=True)
    winner: Mapped[str | None] = mapped_column(SECRET)
    # JSON that the old phone left for the new one.
    belongings: Mapped[str | None] = mapped_column(Text)
