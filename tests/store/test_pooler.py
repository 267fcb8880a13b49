"""Through real PgBouncer in transaction mode."""

import psycopg

from tests.pgbouncer import pgbouncer
from tests.servers import Client, Server

NO_SWEEP = {"paumajai.live.hub.SWEEP_SECONDS": 3600}


def test_servers_share_a_night_through_a_pooler_and_leave_nothing_in_its_sessions(
    empty_postgres, command, tmp_path
):
    with pgbouncer(empty_postgres) as pooled:
        env = {"PAUMAJAI_DATABASE_URL": pooled, "PAUMAJAI_LISTEN_URL": empty_postgres}
        with (
            psycopg.connect(pooled) as first,
            psycopg.connect(pooled) as second,
            Server(tmp_path, env=env) as here,
            Server(tmp_path, env=env, constants=NO_SWEEP) as there,
        ):
            for connection in (first, second):  # Two at once make the pooler open two sessions.
                connection.execute("SELECT 1")
            first.commit()
            second.commit()
            host = Client(here.url)
            view = host.open_table()
            with Client(there.url).watch(view["token"]) as watcher:
                for _ in range(15):  # psycopg would prepare a statement at its sixth use.
                    view = host.record(view, type="draw")
                    watcher.view(version=view["version"])
            assert host.post(f"/api/tables/{view['token']}/fork").status == 201
            for connection in (first, second):
                assert connection.execute("SHOW lock_timeout").fetchone() == ("0",)
                assert not connection.execute("SELECT * FROM pg_prepared_statements").fetchall()
        assert "2 tables" in command("backup", tmp_path / "backup", database_url=pooled).output
