import sqlite3
from contextlib import closing
from urllib.parse import urlsplit

import pytest
from sqlalchemy import func, select
from sqlalchemy.event import listen

from paumajai.store import deleting
from paumajai.store.models import CodeRecord, EventRecord, ResultRecord, TableRecord
from tests.servers import Client, Server, wait_for


@pytest.mark.both_databases
def test_a_deleted_table_is_hidden_at_once_and_freed_in_batches(app, phone, command, monkeypatch):
    def rows():
        counts = (select(func.count()).select_from(model) for model in models)
        return database.read(lambda connection: list(map(connection.scalar, counts)))

    models = (TableRecord, EventRecord, ResultRecord, CodeRecord)
    database = app.extensions["paumajai"].store.database
    kept, table = phone().open(), phone().open()
    old_link = table.token
    table = table.phone.at(table.post("/rotate").json["token"])
    for _ in range(5):
        table.record(type="draw")
    result = urlsplit(table.post("/result").json["url"]).path
    table.post("/handoff")

    client = table.phone.client
    assert client.delete(table.path).status_code == 204
    assert table.get().status_code == client.get(result).status_code == 404
    assert table.post("/events", {"id": "late", "base": 5, "type": "draw"}).status_code == 404
    assert table.phone.at(old_link).post("/rotate").status_code == 404
    assert client.get("/api/mine").json["tables"] == []
    assert "1 table with" in command("check").output
    assert rows() == [2, 7, 1, 0]

    commits = []
    listen(database.engine, "commit", commits.append)
    monkeypatch.setattr(deleting, "ROWS_PER_WRITE", 2)
    deleting.free_hidden_tables(database)
    assert (rows(), len(commits)) == ([1, 1, 0, 0], 5)
    assert kept.record(type="draw")["version"] == 1


def test_a_server_frees_a_deleted_table_by_itself(tmp_path):
    with (
        Server(tmp_path) as server,
        closing(sqlite3.connect(tmp_path / "paumajai.sqlite3")) as file,
    ):
        host = Client(server.url)
        token = host.record(host.open_table(), type="draw")["token"]
        assert host.request("DELETE", f"/api/tables/{token}").status == 204
        wait_for(lambda: not file.execute("SELECT * FROM tables").fetchall(), "the freeing", 30)
