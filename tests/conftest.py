import pytest

from paumajai.config import Config
from paumajai.store.migrate import migrate
from paumajai.web.app import create_app
from tests.phones import Phone


@pytest.fixture
def config(tmp_path):
    return Config(tmp_path, f"sqlite:///{tmp_path / 'test.sqlite3'}", rate_limits=False)


@pytest.fixture
def new_app(config):
    """Each app is another server process on the same database, with a cache of its own."""
    migrate(config.database_url)
    apps = []

    def start(settings=config):
        apps.append(create_app(settings))
        apps[-1].testing = True
        return apps[-1]

    yield start
    for app in apps:
        app.extensions["paumajai"].store.database.engine.dispose()


@pytest.fixture
def app(new_app):
    return new_app()


@pytest.fixture
def phone(app):
    """Makes devices, each with its own cookie."""
    return lambda: Phone(app)


@pytest.fixture
def table(phone):
    """A default table, on its host's phone."""
    return phone().open()
