"""`paumajai check` finds a circle whose rows do not agree."""

from paumajai.store.migrate import opened
from tests.circles import finished, open_circle

DAMAGE = [
    ("DELETE FROM circle_items", "its balances do not match its nights and payments"),
    ("UPDATE circle_night_bodies SET body = '{'", "a night or a payment cannot be read"),
    ("UPDATE circles SET details = '{'", "its details cannot be read"),
]


def test_each_kind_of_damage_is_named(phone, command, config):
    owner = phone()
    open_circle(owner, finished(owner, ("Ann", "Bob", 100))).pay("Ann", "Bob", 40)
    assert "no damage" in command("check").output
    for statement, finding in DAMAGE:
        with opened(config.database_url) as database:
            database.write(lambda it, statement=statement: it.exec_driver_sql(statement))
        assert f"Circle 1: {finding}" in command("check").output
