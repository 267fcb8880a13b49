from datetime import datetime

import pytest

from paumajai.store.deleting import free_hidden_tables
from paumajai.tables import clock
from tests.phones import refusal


def issue(table):
    return table.post("/handoff").json["code"]


def claim(device, code):
    return device.post("/handoff/claim", {"code": code})


def other_than(code):
    return f"{(int(code) + 1) % 10**6:06}"


@pytest.fixture
def friend(table, phone):
    return phone().at(table.token)


@pytest.mark.both_databases
def test_a_code_moves_the_scoring_and_the_undo_history_to_another_phone(table, friend):
    table.record(type="draw", id="before")
    assert claim(friend, issue(table)).json["role"] == "host"
    assert (table.view["role"], table.view["version"]) == ("viewer", 1)
    assert refusal(table.send(type="draw")) == (403, "not_host")
    assert table.send(type="draw", id="before").status_code == 200
    assert friend.record(type="undo")["hand"] == 1


@pytest.mark.both_databases
def test_an_old_host_cannot_write_through_a_server_that_missed_the_handoff(table, friend, new_app):
    code = issue(table)
    friend.phone.open()
    assert claim(friend.phone.through(new_app()).at(table.token), code).status_code == 200
    reply = table.post("/events", {"type": "draw", "id": "late", "base": 0})
    assert refusal(reply) == (403, "not_host")


@pytest.mark.both_databases
def test_a_code_works_once_but_its_winner_may_repeat_it(table, friend, phone):
    code = issue(table)
    assert [claim(friend, code).status_code for _ in range(7)] == [200] * 7
    for loser in (table, phone().at(table.token)):
        assert refusal(claim(loser, code)) == (403, "wrong_code")


@pytest.mark.parametrize(("wrong_tries", "status"), [(4, 200), (5, 403)])
@pytest.mark.both_databases
def test_five_wrong_tries_from_any_phones_end_a_code(table, friend, phone, wrong_tries, status):
    code = issue(table)
    for _ in range(wrong_tries):
        assert claim(phone().at(table.token), other_than(code)).status_code == 403
    assert claim(friend, code).status_code == status


@pytest.mark.parametrize(("seconds", "status"), [(599, 200), (600, 403)])
def test_a_code_lasts_ten_minutes(table, friend, monkeypatch, seconds, status):
    issued_at = clock.now()
    monkeypatch.setattr(clock, "now", lambda: issued_at)
    handoff = table.post("/handoff").json
    expires_at = clock.from_moment(datetime.fromisoformat(handoff["expires_at"]))
    assert expires_at == issued_at + 600_000
    monkeypatch.setattr(clock, "now", lambda: issued_at + seconds * 1000)
    assert claim(friend, handoff["code"]).status_code == status


def test_a_new_code_ends_the_last_one(table, friend):
    old = new = issue(table)
    while new == old:
        new = issue(table)
    assert [claim(friend, code).status_code for code in (old, new)] == [403, 200]


def test_the_host_sees_a_code_die_and_can_cancel_it(table, friend, monkeypatch):
    now = clock.now()
    monkeypatch.setattr(clock, "now", lambda: now)
    assert table.get("/handoff").json["state"] == "none"
    code = issue(table)
    claim(friend, other_than(code))
    assert table.get("/handoff").json == {"state": "live", "seconds_left": 600, "tries_left": 4}
    for _ in range(4):
        claim(friend, other_than(code))
    assert table.get("/handoff").json["state"] == "exhausted"
    issue(table)
    now += 600_000
    assert table.get("/handoff").json["state"] == "expired"
    code = issue(table)
    assert table.phone.client.delete(f"{table.path}/handoff").status_code == 204
    assert table.get("/handoff").json["state"] == "none"
    assert refusal(claim(friend, code)) == (403, "wrong_code")


def test_a_code_is_read_as_a_chinese_keyboard_types_it(table, friend):
    wide = "".join(chr(ord(digit) + 0xFEE0) for digit in issue(table))
    assert claim(friend, f" {wide[:3]}\u3000{wide[3:]}\n").status_code == 200


def test_what_cannot_be_a_code_uses_no_try(table, friend):
    code = issue(table)
    for typed in ("", "12345", "1234567", "一二三四五六", "٠١٢٣٤٥", 123456):
        assert refusal(claim(friend, typed)) == (422, "invalid")
    assert claim(friend, code).status_code == 200


def test_only_the_host_issues_a_code_replaces_the_link_or_deletes(table, friend):
    replies = (
        friend.post("/handoff"),
        friend.get("/handoff"),
        friend.phone.client.delete(f"{table.path}/handoff"),
        friend.post("/rotate"),
        friend.phone.client.delete(table.path),
    )
    assert [refusal(reply) for reply in replies] == [(403, "not_host")] * 5


@pytest.mark.both_databases
def test_a_replaced_link_is_dead_except_for_the_hosts_retry(table, friend):
    table.record(type="draw")
    code = issue(table)
    view = table.post("/rotate").json
    assert view["token"] != table.token
    assert table.post("/rotate").json == view
    late = table.post("/events", {"type": "draw", "id": "late", "base": 1})
    assert [reply.status_code for reply in (table.get(), late, friend.post("/rotate"))] == [404] * 3
    assert claim(friend.phone.at(view["token"]), code).status_code == 403
    assert table.phone.at(view["token"]).record(type="undo")["hand"] == 1


@pytest.mark.both_databases
def test_deleting_removes_the_link_the_log_and_the_results(table, app, new_app):
    table.record(type="draw")
    elsewhere = table.phone.through(new_app()).at(table.token)
    issue(table)
    result = elsewhere.post("/result").json
    assert table.phone.client.delete(table.path).status_code == 204
    for url in (table.path, f"/t/{table.token}", result["url"], result["image_url"]):
        assert elsewhere.phone.client.get(url).status_code == 404
    free_hidden_tables(app.extensions["paumajai"].store.database)
    with app.extensions["paumajai"].store.database.engine.connect() as connection:
        for name in ("tables", "events", "results", "codes"):
            assert connection.exec_driver_sql(f"SELECT count(*) FROM {name}").scalar() == 0
