import pytest

from paumajai.tables import clock


@pytest.fixture
def owner(phone):
    return phone()


@pytest.fixture
def wait(monkeypatch):
    """Moves the server's clock on by some hours."""
    now, waited = clock.now, []
    monkeypatch.setattr(clock, "now", lambda: now() + int(sum(waited) * 3_600_000))
    return waited.append
