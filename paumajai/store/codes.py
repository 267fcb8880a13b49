"""Handoff codes. Tries are counted in the table's own row, so they hold across servers."""

from enum import Enum, auto

from sqlalchemy import Connection, select, update

from paumajai.store.database import Database
from paumajai.store.heads import Head, still_hosted, still_linked
from paumajai.store.models import TableRecord

MAX_TRIES = 5
_USED = -1  # in place of the expiry


class Claim(Enum):
    WON = auto()
    WRONG = auto()
    DEAD = auto()


class Codes:
    def __init__(self, database: Database) -> None:
        self._database = database

    def issue(self, head: Head, code: str, expires_at: int) -> bool:
        """False if the link or the host has changed since `head` was read."""
        statement = (
            update(TableRecord)
            .where(still_hosted(head))
            .values(code=code, code_expires_at=expires_at, code_tries=0)
        )
        return self._database.write(lambda connection: connection.execute(statement).rowcount == 1)

    def claim(self, head: Head, code: str, device: str, now: int) -> Claim:
        table = still_linked(head)
        matches = table & (TableRecord.code == code)
        count_try = (
            update(TableRecord)
            .where(table, TableRecord.code_expires_at > now, TableRecord.code_tries < MAX_TRIES)
            .values(code_tries=TableRecord.code_tries + 1)
        )
        win = (
            update(TableRecord)
            .where(matches)
            .values(
                host=device,
                code_expires_at=_USED,
                revision=TableRecord.revision + 1,
                changed_at=now,
            )
        )
        already_won = select(TableRecord.id).where(
            matches, TableRecord.code_expires_at == _USED, TableRecord.host == device
        )

        def write(connection: Connection) -> Claim:
            # Counting comes first and locks the row, so guesses sent at once cannot share a try.
            if connection.execute(count_try).rowcount == 1:
                return Claim.WON if connection.execute(win).rowcount == 1 else Claim.WRONG
            return Claim.WON if connection.execute(already_won).first() else Claim.DEAD

        return self._database.write(write)
