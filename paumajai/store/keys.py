"""Keys, kept as hashes. One moves all that its device hosts or organises to whoever claims it."""

from contextlib import suppress
from typing import NamedTuple

from sqlalchemy import Connection, delete, exc, insert, select, update

from paumajai.store.circles.models import CircleRecord, OrganiserRecord
from paumajai.store.database import Database
from paumajai.store.models import CodeRecord, KeyRecord, TableRecord


class Claim(NamedTuple):
    is_own: bool
    """The key's own device claimed it, so nothing moved and it still works."""
    belongings: str | None
    moved_tables: list[int]


class Keys:
    def __init__(self, database: Database) -> None:
        self._database = database

    def issue(self, device: str, digest: str, belongings: str | None) -> None:
        """It replaces the device's last key."""

        def write(connection: Connection) -> None:
            connection.execute(delete(KeyRecord).filter_by(device=device))
            key = {"digest": digest, "device": device, "belongings": belongings}
            connection.execute(insert(KeyRecord), key)

        while True:
            with suppress(exc.IntegrityError):  # Another tab's key came in between.
                return self._database.write(write)

    def cancel(self, device: str) -> None:
        statement = delete(KeyRecord).filter_by(device=device)
        self._database.write(lambda connection: connection.execute(statement).close())

    def is_held_by(self, device: str) -> bool:
        find = select(KeyRecord.digest).filter_by(device=device)
        return self._database.read(lambda connection: connection.scalar(find)) is not None

    def claim(self, digest: str, device: str) -> Claim | None:
        """None unless this device wins the key now or has won it before."""
        find = select(KeyRecord.device, KeyRecord.winner, KeyRecord.belongings)

        def write(connection: Connection) -> Claim | None:
            key = connection.execute(find.filter_by(digest=digest).with_for_update()).first()
            if key is None or key.winner not in (None, device):
                return None
            if key.device in (None, device):
                return Claim(key.device == device, key.belongings, [])
            spend = update(KeyRecord).filter_by(digest=digest).values(device=None, winner=device)
            connection.execute(spend)
            _move_circles(connection, key.device, device)
            return Claim(False, key.belongings, _move_tables(connection, key.device, device))

        return self._database.write(write)

    def drop_delivered_belongings(self) -> None:
        delivered = KeyRecord.winner.is_not(None) & KeyRecord.belongings.is_not(None)
        statement = update(KeyRecord).where(delivered).values(belongings=None)
        self._database.write(lambda connection: connection.execute(statement).close())


def _move_tables(connection: Connection, old: str, new: str) -> list[int]:
    hosted = select(TableRecord.id).filter_by(host=old)
    moved = list(connection.scalars(hosted.with_for_update()))
    # A code that the old phone gave out would take a table from the new one.
    connection.execute(delete(CodeRecord).where(CodeRecord.table_id.in_(hosted)))
    moving = update(TableRecord).filter_by(host=old)
    connection.execute(moving.values(host=new, revision=TableRecord.revision + 1))
    return moved


def _move_circles(connection: Connection, old: str, new: str) -> None:
    organised = select(OrganiserRecord.circle_id).filter_by(device=old)
    # First, so that a write which saw the old phone as an organiser has to look again.
    raising = update(CircleRecord).where(CircleRecord.id.in_(organised))
    connection.execute(raising.values(revision=CircleRecord.revision + 1))
    connection.execute(raising.filter_by(owner=old).values(owner=new))
    connection.execute(delete(CodeRecord).where(CodeRecord.circle_id.in_(organised)))
    twice = delete(OrganiserRecord).filter_by(device=new)
    connection.execute(twice.where(OrganiserRecord.circle_id.in_(organised)))
    connection.execute(update(OrganiserRecord).filter_by(device=old).values(device=new))
