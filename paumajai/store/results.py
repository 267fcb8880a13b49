"""Published results. Reading one never touches its table's log."""

from contextlib import suppress
from hashlib import sha256

from sqlalchemy import delete, exc, insert, select

from paumajai.store.database import Database
from paumajai.store.models import DELETED, ResultRecord, TableRecord


class Results:
    def __init__(self, database: Database) -> None:
        self._database = database

    def publish(self, table_id: int, version: int, body: str, token: str) -> str | None:
        """The token under which this result stands: `token`, unless it was published before.

        None if the table is gone. One version can have several editions, because a payment made
        elsewhere changes who still owes what.
        """
        key = {
            "table_id": table_id,
            "version": version,
            "edition": sha256(body.encode()).hexdigest(),
        }
        find = select(ResultRecord.token).filter_by(**key)
        if published := self._database.read(lambda connection: connection.scalar(find)):
            return published
        add = insert(ResultRecord).values(token=token, body=body, **key)
        with suppress(exc.IntegrityError):  # Another request was first, or deleted the table.
            self._database.write(lambda connection: connection.execute(add).close())
        return self._database.read(lambda connection: connection.scalar(find))

    def delete(self, token: str) -> bool:
        statement = delete(ResultRecord).where(ResultRecord.token == token)
        return self._database.write(lambda connection: connection.execute(statement).rowcount == 1)

    def body(self, token: str) -> str | None:
        find = (
            select(ResultRecord.body)
            .join(TableRecord)
            .where(ResultRecord.token == token, TableRecord.host != DELETED)
        )
        return self._database.read(lambda connection: connection.scalar(find))
