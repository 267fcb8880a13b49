"""`paumajai stats` and `paumajai delete`, beside a running app."""

from urllib.parse import urlsplit

import pytest

from paumajai.tables import clock
from paumajai.upkeep.retention import DAY_MS
from tests.circles import open_circle, played


@pytest.mark.both_databases
def test_stats_count_what_is_stored_and_name_nothing(phone, command, monkeypatch):
    assert command("stats").output.split()[:2] == ["Tables:", "0"]
    tonight = phone().open(name="星期五")
    tonight.record(type="draw")
    tonight.record(type="draw")
    tonight.post("/result")
    open_circle(tonight.phone, tonight)
    last_week = clock.now() - 7 * DAY_MS
    with monkeypatch.context() as then:
        then.setattr(clock, "now", lambda: last_week)
        phone().open().record(type="draw")
    output = command("stats").output
    figures = [line.partition(":")[2].strip() for line in output.splitlines()]
    assert figures[:8] == ["2", "1", "1", "2", "3", "1", "1", "1"]
    assert float(figures[8].removesuffix(" MB")) > 0
    assert tonight.token not in output


@pytest.mark.parametrize("written", ["https://a.test/t/{}", " /t/{}?lang=en。", "{}"])
def test_a_table_is_deleted_by_its_link_with_its_results(table, phone, command, written):
    other, result = phone().open(), urlsplit(table.post("/result").json["url"]).path
    assert "Deleted table" in command("delete", written.format(table.token)).output
    entry = table.post("/events", {"type": "draw", "id": "a", "base": 0})
    assert entry.status_code == table.phone.client.get(result).status_code == 404
    assert other.record(type="draw")["hand"] == 2


def test_a_result_or_a_circle_goes_without_its_table(phone, command):
    owner = phone()
    night = played(owner, ("Ann", "Bob", 500))
    circle, links = open_circle(owner, night), night.post("/result").json
    assert "Deleted that result page" in command("delete", links["image_url"]).output
    assert "Deleted circle" in command("delete", owner.client.get(circle.path).json["url"]).output
    for gone in (circle.path, urlsplit(links["url"]).path):
        assert owner.client.get(gone).status_code == 404
    assert night.get("/settlement").json["transfers"]


def test_a_link_that_leads_nowhere_deletes_nothing(table, command):
    for link, status, cause in (
        (f"/t/{'A' * 22}", 1, "Nothing is at that link"),
        (f"/t/{table.token[:-1]}", 2, "whole link"),
    ):
        outcome = command("delete", link)
        assert (outcome.exit_code, cause in outcome.output) == (status, True)
    assert table.get().status_code == 200
