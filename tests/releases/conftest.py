import json
import shutil
from pathlib import Path

import pytest

from paumajai.store.migrate import sqlite_file

RELEASES = sorted(file.parent for file in Path(__file__).parent.glob("*/expected.json"))


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    return request.param


@pytest.fixture
def expected(release):
    return json.loads((release / "expected.json").read_bytes())


@pytest.fixture
def old_database(release, config, command):
    """A SQLite file is upgraded where it lies; PostgreSQL is filled from it as a backup."""
    if file := sqlite_file(config.database_url):
        shutil.copyfile(release / "paumajai.sqlite3", file)
    else:
        assert command("restore", release / "paumajai.sqlite3").exit_code == 0
