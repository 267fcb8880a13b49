import pytest

from paumajai.tables import clock
from tests.games.paodekuai.online import deal_known_cards, seated


@pytest.fixture
def after_a_bomb(app, phone):
    """Three players. The host has played a bomb that nobody could beat, and leads again."""
    tables = seated(phone)
    deal_known_cards(app, tables[0])
    tables[0].record(type="play", cards=["5S", "5H", "5C"])
    return tables


@pytest.fixture
def let_pass(monkeypatch):
    """Stops the clock, and moves it on by so many seconds."""
    now = [clock.now()]
    monkeypatch.setattr(clock, "now", lambda: now[0])
    return lambda seconds: now.__setitem__(0, now[0] + round(seconds * 1000))
