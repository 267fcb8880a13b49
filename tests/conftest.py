import signal

import pytest
from click.testing import CliRunner

from paumajai.cli import main
from paumajai.config import Config, postgres_url, sqlite_url
from paumajai.store.migrate import migrate
from paumajai.web.app import create_app
from tests.phones import Phone
from tests.postgres import Postgres

# A plugin, so that each game's folder can hold its own browser tests.
pytest_plugins = ["tests.browser.fixtures"]


def pytest_configure():
    # A run that is told to end still tears down its fixtures, and so leaves no server behind.
    signal.signal(signal.SIGTERM, signal.default_int_handler)


def pytest_generate_tests(metafunc):
    marked = metafunc.definition.get_closest_marker("both_databases")
    if "database" in metafunc.fixturenames and marked:
        metafunc.parametrize("database", ["sqlite", "postgresql"])


@pytest.fixture(scope="session")
def postgres():
    """Shared by the tests. One that stops PostgreSQL runs a `Postgres` of its own."""
    with Postgres() as running:
        yield running


@pytest.fixture
def empty_postgres(postgres):
    url = postgres.new_database()
    yield url
    postgres.drop_database(url)


@pytest.fixture
def database():
    return "sqlite"


@pytest.fixture
def config(database, tmp_path, request):
    if database == "postgresql":
        url = postgres_url(request.getfixturevalue("empty_postgres"))
    else:
        url = sqlite_url(tmp_path / "test.sqlite3")
    return Config(tmp_path, url, rate_limits=False)


@pytest.fixture
def command(config):
    """Runs a `paumajai` command in this process, on the app's database or on another."""

    def run(*arguments, database_url=config.database_url):
        environment = {"PAUMAJAI_DATABASE_URL": database_url}
        return CliRunner().invoke(
            main, map(str, arguments), env=environment, catch_exceptions=False
        )

    return run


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
