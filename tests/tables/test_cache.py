from sqlalchemy import delete, update

from paumajai.store.models import EventRecord, TableRecord
from paumajai.tables.cache import ROWS_OF_AN_EMPTY_TABLE, TableCache


def test_the_least_used_table_leaves_a_full_shelf_and_comes_back_whole(app, phone):
    tables = [phone().open() for _ in range(3)]
    tables[1].record(type="draw")
    cache = TableCache(app.extensions["paumajai"].store, capacity=2 * ROWS_OF_AN_EMPTY_TABLE + 1)
    for index in (0, 1, 0, 2):
        cache.load(tables[index].token)
    assert [cache.peek(table.token) is not None for table in tables] == [True, False, True]
    assert cache.load(tables[1].token).fold.timeline.tally.hand == 2


def test_the_database_wins_when_it_is_behind_the_cache(app, table):
    table.record(type="draw")
    table.record(type="draw")

    def go_back_one_row(connection):
        connection.execute(delete(EventRecord).where(EventRecord.seq == 2))
        connection.execute(update(TableRecord).values(version=1, revision=1))

    app.extensions["paumajai"].store.database.write(go_back_one_row)
    assert table.view["hand"] == 2
