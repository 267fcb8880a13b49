"""再開一枱 after a match."""

import pytest

from paumajai.store.models import DELETED
from tests.games.paodekuai.online import AVATARS, NAMES, names, seated
from tests.phones import refusal


@pytest.fixture
def finished(after_a_bomb):
    after_a_bomb[0].record(type="note", player=2, note="FPS 123")
    after_a_bomb[0].record(type="close")
    return after_a_bomb


def test_only_those_who_played_open_the_next_table_and_only_at_the_end(after_a_bomb, phone):
    host, second, _ = after_a_bomb
    assert refusal(second.post("/next")) == (409, "match_not_over")
    assert (second.view["finished"], second.view["seated"]) == (False, True)
    host.record(type="abandon")
    watcher = phone().at(host.token)
    assert (watcher.view["finished"], watcher.view["seated"]) == (True, False)
    assert refusal(watcher.post("/next")) == (403, "not_seated")
    url = second.post("/next").json["url"]
    assert [each.view["next_url"] for each in (*after_a_bomb, watcher)] == [url] * 3 + [None]


def test_each_seat_is_kept_until_it_is_taken_or_freed(finished, phone):
    first, again = finished[1].post("/next"), finished[0].post("/next")
    assert (first.status_code, again.status_code) == (201, 200)
    assert (first.json["role"], first.json["play"]["you"]) == ("host", 1)
    assert (again.json["token"], again.json["role"]) == (first.json["token"], "viewer")
    assert (again.json["play"]["you"], again.json["play"]["kept_for_you"]) == (None, 0)
    old_host, host, third, stranger = (
        each.at(first.json["token"]) for each in (*(table.phone for table in finished), phone())
    )
    assert refusal(stranger.post("/seats", {"name": "Amy"})) == (409, "full")
    assert refusal(host.send(type="add_bot")) == (409, "full")
    assert refusal(host.send(type="deal")) == (409, "empty_seat")
    assert host.post("/seats/2/code").status_code == 409
    taken = third.post("/seats", {})
    assert (taken.status_code, taken.json["play"]["you"], names(taken.json)) == (201, 2, NAMES[:3])
    assert [seat["avatar"] for seat in taken.json["play"]["seats"]] == AVATARS[:3]
    assert "FPS 123" in host.get("/settlement").text
    old_host.record(type="free_seat", seat=0)
    assert stranger.post("/seats", {"name": "Amy"}).json["play"]["you"] == 0
    assert (host.record(type="deal")["play"]["phase"], host.totals) == ("playing", [0, 0, 0])


@pytest.mark.both_databases
def test_two_players_who_ask_at_once_get_one_table(finished, app, new_app, monkeypatch):
    tables = app.extensions["paumajai"].tables
    rival = finished[2].phone.through(new_app()).at(finished[2].token)
    open_table, replies = tables.open, []

    def open_while_the_rival_does(*arguments):
        replies.append(rival.post("/next"))
        return open_table(*arguments)

    monkeypatch.setattr(tables, "open", open_while_the_rival_does)
    replies.append(finished[1].post("/next"))
    assert [reply.status_code for reply in replies] == [201, 200]
    assert replies[0].json["token"] == replies[1].json["token"]
    with tables.store.database.engine.connect() as connection:
        hosts = connection.exec_driver_sql("SELECT host FROM tables").scalars().all()
    assert len([host for host in hosts if host != DELETED]) == 2


def test_a_new_link_is_not_told_to_the_old_table_and_a_deleted_table_is_opened_again(finished):
    host, second, _ = finished
    following = host.phone.took(host.post("/next"))
    assert second.view["next_url"]
    token = following.post("/rotate").json["token"]
    assert second.view["next_url"] is None
    assert refusal(second.post("/next")) == (404, "link_replaced")
    assert host.post("/next").json["token"] == token
    host.phone.client.delete(f"/api/tables/{token}")
    assert second.post("/next").status_code == 201


def test_bots_rules_and_the_time_zone_come_along_and_a_host_needs_no_seat(phone):
    opener = phone().open(
        game="paodekuai", mode="online", players=2, rules={"hands": 10}, time_zone="Europe/London"
    )
    opener.record(type="add_bot", level="strong")
    opener.record(type="close")
    host = phone().at(opener.token)
    host.post("/handoff/claim", {"code": opener.post("/handoff").json["code"]})
    following = host.phone.took(host.post("/next"))
    view = following.view
    assert (view["role"], view["play"]["you"], view["rules"]["hands"]) == ("host", None, 10)
    assert [(seat["kept"], seat["bot"]) for seat in view["play"]["seats"]] == [
        (True, None),
        (False, "strong"),
    ]
    assert following.get("/export.json").json["table"]["time_zone"] == "Europe/London"


def test_an_anonymous_table_hides_who_is_who_again(phone):
    seats = set()
    for _ in range(40):
        host = seated(phone, 2, anonymous=True)[0]
        host.record(type="close")
        reply = host.post("/next")
        assert NAMES[1] not in reply.text + host.phone.took(reply).get("/history").text
        seats.add(reply.json["play"]["you"])
        if len(seats) == 2:
            break
    assert seats == {0, 1}
