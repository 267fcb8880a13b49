"""`paumajai check` finds a circle whose rows do not agree."""

from paumajai.store.migrate import opened
from tests.circles import open_circle, played

DAMAGE = [
    ("UPDATE circle_seats SET brought = brought + 1", "its balances do not match its nights"),
    ("DELETE FROM circle_ticks", "night 1 does not match its payments"),
    ("UPDATE circle_summaries SET body = '{'", "a night or a payment cannot be read"),
]


def test_each_kind_of_damage_is_named(phone, command, config):
    owner = phone()
    open_circle(owner, played(owner, ("Ann", "Bob", 100))).pay("Ann", "Bob", 40)
    assert "no damage" in command("check").output
    for statement, finding in DAMAGE:
        with opened(config.database_url) as database:
            database.write(lambda it, statement=statement: it.exec_driver_sql(statement))
        assert f"Circle 1: {finding}" in command("check").output
