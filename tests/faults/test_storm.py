from paumajai.games.catalog import GAMES
from tests.faults.storm import weather_a_storm
from tests.postgres import Postgres


def test_nothing_is_lost_on_sqlite_while_workers_and_servers_are_killed(tmp_path):
    tally = weather_a_storm(tmp_path, None, faults=3, each=1, seed=1)
    assert tally["workers killed"] == tally["servers killed"] == 1
    assert all(tally[f"entries acknowledged at {game.name} ({game.mode})"] for game in GAMES)


def test_nothing_is_lost_on_postgresql_while_it_crashes_and_servers_are_killed(tmp_path):
    with Postgres() as postgres:
        tally = weather_a_storm(tmp_path, postgres, faults=5, each=1, seed=2)
    assert tally["PostgreSQL crashes"] == tally["servers killed"] == 1
