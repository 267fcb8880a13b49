"""Notices alone, with no sweep to cover for them."""

import os
from queue import SimpleQueue

import pytest

from paumajai.live.notices import notices_for
from paumajai.live.notices_pipes import PipeNotices
from tests.postgres import Postgres
from tests.servers import PATIENCE


class Process:
    def __init__(self, url):
        self.changes, self.gaps = SimpleQueue(), SimpleQueue()
        self.notices = notices_for(url)
        self.notices.start(self.changes.put, lambda: self.gaps.put(None))
        if url.startswith("postgresql"):
            self.gaps.get(timeout=PATIENCE)  # It is listening now.

    def hears(self):
        return self.changes.get(timeout=PATIENCE)


@pytest.fixture
def process(config):
    started = []

    def start(url=config.database_url):
        started.append(Process(url))
        return started[-1]

    yield start
    for each in started:
        each.notices.stop()


@pytest.mark.both_databases
def test_a_notice_reaches_every_other_process_and_not_its_sender(process):
    first, second, third = process(), process(), process()
    first.notices.announce(7)
    assert second.hears() == third.hears() == 7
    second.notices.announce(8)
    assert first.hears() == 8


@pytest.mark.both_databases
def test_a_burst_of_notices_all_arrive(process):
    sender, listener = process(), process()
    table_ids = set(range(10**9, 10**9 + 1500))
    for table_id in table_ids:
        sender.notices.announce(table_id)
    assert {listener.hears() for _ in table_ids} == table_ids


@pytest.mark.parametrize("written", ["two words+1", "two%20words%2B1"])
def test_a_password_may_hold_a_space(process, postgres, written):
    user = f"user{len(written)}"
    postgres.execute(f"CREATE USER {user} PASSWORD 'two words+1'")
    url = f"postgresql+psycopg://{user}:{written}@127.0.0.1:{postgres.port}/postgres"
    sender, listener = process(url), process(url)
    sender.notices.announce(7)
    assert listener.hears() == 7


def test_notices_resume_after_postgresql_restarts_and_the_gap_is_reported(process):
    with Postgres() as postgres:
        sender, listener = process(postgres.url()), process(postgres.url())
        postgres.crash()
        postgres.start()
        listener.gaps.get(timeout=PATIENCE)
        sender.notices.announce(7)
        assert listener.hears() == 7


def test_the_pipe_of_a_killed_process_is_cleared_away(tmp_path):
    os.mkfifo(tmp_path / "killed.pipe")
    PipeNotices(tmp_path).announce(7)
    assert list(tmp_path.iterdir()) == []
