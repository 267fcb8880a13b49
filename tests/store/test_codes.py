from concurrent.futures import ThreadPoolExecutor

import pytest
from alembic import command
from sqlalchemy import text

from paumajai.games.protocol import Start
from paumajai.store.migrate import _alembic_config, migrate, opened
from paumajai.tables import clock
from paumajai.tables.tables import opening_row
from paumajai.tables.tokens import hashed
from paumajai.web.app import create_app
from tests.phones import Phone

OLD_TABLE = text(
    "INSERT INTO tables (token, host, night, version, revision, changed_at, code, code_expires_at,"
    " code_tries) VALUES (:token, :host, :token, 0, 0, 0, :code, :expires_at, :tries)"
)
OPENINGS = text("INSERT INTO events SELECT id, 0, :id, 0, :body FROM tables")
LIVE, NEARLY_DEAD, USED, DELETED, HOST = (letter * 22 for letter in "ABCDH")


def store_as_the_first_release_did(connection):
    command.upgrade(_alembic_config(connection), "0002")
    soon = clock.now() + 600_000
    for token, expires_at, tries in (
        (LIVE, soon, 4),
        (NEARLY_DEAD, soon, 4),
        (USED, -1, 1),
        (DELETED, 0, 0),
    ):
        code = {"code": hashed("042917"), "expires_at": expires_at, "tries": tries}
        connection.execute(OLD_TABLE, {"token": token, "host": hashed(HOST), **code})
    connection.execute(text("DELETE FROM tables WHERE id = 4"))
    connection.execute(OPENINGS, {"id": b"", "body": opening_row(Start(), 0).body})


def claim(phone, token, code="042917"):
    return phone.at(token).post("/handoff/claim", {"code": code}).status_code


@pytest.mark.both_databases
def test_codes_their_tries_and_used_up_ids_survive_the_migration(config):
    with opened(config.database_url) as database:
        database.write(store_as_the_first_release_did)
    migrate(config.database_url)
    app = create_app(config)
    store = app.extensions["paumajai"].store
    friend, winner = Phone(app), Phone(app)
    winner.client.set_cookie("device", HOST)
    assert claim(friend, LIVE) == 200
    assert [claim(friend, NEARLY_DEAD, code) for code in ("000000", "042917")] == [403, 403]
    assert [claim(phone, USED) for phone in (friend, winner)] == [403, 200]
    assert store.heads.by_token(friend.open().token).id == 5
    store.database.engine.dispose()


@pytest.mark.both_databases
def test_of_claims_sent_at_once_one_wins(table, phone):
    code = table.post("/handoff").json["code"]
    rivals = [phone() for _ in range(4)]
    with ThreadPoolExecutor(4) as pool:
        statuses = pool.map(lambda rival: claim(rival, table.token, code), rivals)
    assert sorted(statuses) == [200, 403, 403, 403]
