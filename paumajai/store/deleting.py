"""A deleted table is hidden at once. Its bulk is freed later, in writes that hold nobody up."""

from functools import partial

from sqlalchemy import ColumnElement, Connection, delete, select, update

from paumajai.pacing import pause_between_writes
from paumajai.store.database import Database
from paumajai.store.models import DELETED, EventRecord, ResultRecord, TableRecord
from paumajai.store.schema import SCHEMA
from paumajai.store.sequels import withdraw_notice

ROWS_PER_WRITE = 100

_BULK = (EventRecord.__table__, ResultRecord.__table__)


def hide_table(connection: Connection, table_id: int, condition: ColumnElement[bool]) -> bool:
    """If the condition holds. Whatever else refers to the table is left as if it had gone."""
    hiding = update(TableRecord).where(TableRecord.id == table_id, condition)
    hidden = hiding.values(
        host=DELETED,
        token=f"{DELETED} {table_id}",
        previous_token=None,
        revision=TableRecord.revision + 1,
    )
    if connection.execute(hidden).rowcount != 1:
        return False
    for model in SCHEMA.sorted_tables:
        for key in model.foreign_keys:
            if key.references(SCHEMA.tables[TableRecord.__tablename__]) and model not in _BULK:
                leaves = key.ondelete == "CASCADE"
                letting_go = delete(model) if leaves else update(model).values({key.parent: None})
                connection.execute(letting_go.where(key.parent == table_id))
    withdraw_notice(connection, table_id)
    earlier = update(TableRecord).where(TableRecord.next_id == table_id)
    connection.execute(
        earlier.values(next_id=None, next_token=None, revision=TableRecord.revision + 1)
    )
    return True


def free_hidden_tables(database: Database) -> None:
    """Several processes may do this at once, and any may stop half-way."""
    hidden = select(TableRecord.id).filter_by(host=DELETED).limit(1)
    while table_id := database.read(lambda connection: connection.scalar(hidden)):
        database.write(partial(_free_some, table_id))
        pause_between_writes()


def _free_some(table_id: int, connection: Connection) -> None:
    result = select(ResultRecord.token).filter_by(table_id=table_id).limit(1)
    rows = select(EventRecord.seq).filter_by(table_id=table_id).order_by(EventRecord.seq)
    for statement in (
        delete(ResultRecord).where(ResultRecord.token.in_(result)),
        delete(EventRecord)
        .filter_by(table_id=table_id)
        .where(EventRecord.seq.in_(rows.limit(ROWS_PER_WRITE))),
        delete(TableRecord).filter_by(id=table_id),
    ):
        if connection.execute(statement).rowcount:
            return
