"""What is large is read in the pool, and must come out as it would from the worker."""

import gzip

import pytest

from paumajai.pool import in_pool
from paumajai.tables.settling import publishing
from paumajai.web.api.circles import views
from paumajai.web.http import pooled
from tests.circles import open_circle
from tests.phones import refusal


@pytest.fixture
def make_large(monkeypatch):
    """Gives the list of the jobs that then go to the pool."""

    def make():
        jobs = []

        def noted(*job):
            jobs.append(job)
            return in_pool(*job)

        monkeypatch.setattr(views, "MOST_ROWS_IN_THE_WORKER", 0)
        monkeypatch.setattr(publishing, "MOST_CHARACTERS_IN_THE_WORKER", 0)
        monkeypatch.setattr(publishing, "MOST_SHARES_IN_THE_WORKER", -1)
        monkeypatch.setattr(pooled, "in_pool", noted)
        monkeypatch.setattr(publishing, "in_pool", noted)
        return jobs

    return make


def test_each_reader_gets_the_same_reply_from_the_pool(phone, table, make_large):
    table.record(type="discard_win", winners=[0], discarder=1)
    circle = open_circle(table.phone, table)
    person = f"/people/{circle.view['people'][0]['id']}"
    result = f"/r/{table.post('/result').json['url'].rpartition('/')[2]}"
    paths = [base + rest for base in (circle.path, f"/c/{circle.token}") for rest in ("", person)]
    readers = [(table.phone, "en"), (phone(), "yue")]
    readers[1][0].client.get("/")

    def read(reader, language, path):
        reply = reader.client.get(f"{path}?lang={language}", headers={"Accept-Encoding": "gzip"})
        body = gzip.decompress(reply.data) if reply.content_encoding else reply.data
        headers = [(name, value.partition("; Expires")[0]) for name, value in reply.headers]
        return reply.status_code, body, headers

    def replies():
        return [read(*reader, path) for reader in readers for path in (*paths, result)]

    here = replies()
    jobs = make_large()
    assert replies() == here
    assert [status for status, _, _ in here] == [200] * len(jobs)


@pytest.mark.both_databases
def test_the_pool_sees_the_latest_entry_and_its_refusals_are_answered(table, make_large):
    circle = open_circle(table.phone, table)
    jobs = make_large()
    table.record(type="discard_win", winners=[0], discarder=1)
    assert max(circle.totals.values()) == table.totals[0] > 0
    assert circle.get("/people/nobody").status_code == 404
    assert refusal(circle.get(year="x")) == (422, "invalid")
    assert len(jobs) == 3


def test_a_result_written_in_the_pool_is_the_same_result(table, make_large):
    table.record(type="discard_win", winners=[0], discarder=1)
    table.record(type="expense", label="飯", payer=2, amount=10_000, shares="winners")
    first = table.post("/result").json
    jobs = make_large()
    assert table.post("/result").json == first
    assert len(jobs) == 1
