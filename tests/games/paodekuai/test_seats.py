"""Seats that change hands: freed or renamed before the deal, and moved by a code."""

import pytest

from paumajai.ledger.phrases import say
from paumajai.ledger.refusals import Unavailable
from tests.games.paodekuai.online import (
    BOMB_FIRST,
    claim_seat,
    names,
    open_online,
    seat_code,
    seated,
)
from tests.phones import refusal

DEAD = (403, "wrong_code")


def story(table):
    return [entry["text"] for entry in reversed(table.get("/history?lang=en").json["entries"])]


def test_before_the_deal_a_seat_is_freed_or_renamed_by_its_holder_or_the_host(phone):
    host, second, third = seated(phone)
    watcher = phone().at(host.token)
    for event in ({"type": "free_seat", "seat": 1}, {"type": "rename", "player": 1, "name": "X"}):
        assert [refusal(each.send(event)) for each in (third, watcher)] == [(403, "not_host")] * 2
    assert refusal(host.send(type="free_seat", seat=0)) == (409, "host_seat")
    assert refusal(host.send(type="free_seat", seat=3)) == (422, "invalid")
    assert refusal(second.send(type="rename", player=1, name="肥仔")) == (422, "name_clash")
    host.record(type="note", player=1, note="FPS 123")
    second.record(type="rename", player=1, name="Ken")
    assert names(host.record(type="free_seat", seat=1)) == ["阿明", "玩家2", "肥仔"]
    assert (second.view["play"]["you"], host.view["play"]["can_deal"]) == (None, False)
    assert refusal(host.send(type="free_seat", seat=1)) == (409, "empty_seat")
    assert watcher.post("/seats", {"name": "Amy"}).json["play"]["you"] == 1
    assert "FPS 123" not in host.get("/settlement").text
    third.record(type="free_seat", seat=2)
    host.record(type="add_bot")
    assert story(host)[1:] == [
        "Kenneth takes a seat",
        "肥仔 takes a seat",
        "Amy’s payment details changed",
        "Kenneth is now called Ken",
        "Ken leaves the seat",
        "Amy takes a seat",
        "肥仔 leaves the seat",
        "Bot 3 takes a seat",
    ]
    host.record(type="deal")
    assert refusal(host.send(type="free_seat", seat=2)) == (409, "dealt")
    assert refusal(host.send(type="rename", player=0, name="X")) == (409, "dealt")


def test_nobody_inherits_an_expense_with_a_seat(phone):
    host, second, _ = seated(phone)
    host.record(type="expense", payer=0, amount=900, shares=[{"player": 1, "weight": 1}])
    assert refusal(second.send(type="free_seat", seat=1)) == (409, "seat_has_debts")


@pytest.mark.both_databases
def test_a_code_moves_a_seat_and_its_cards_and_everyone_is_told(after_a_bomb, phone, new_app):
    host, second, third = after_a_bomb
    code = seat_code(host, 1)
    other_browser = phone().at(host.token)
    assert refusal(claim_seat(third, code)) == (409, "already_seated")
    view = claim_seat(other_browser, code).json
    assert (view["role"], view["play"]["you"]) == ("viewer", 1)
    assert view["play"]["cards"] == BOMB_FIRST[1]
    elsewhere = other_browser.phone.through(new_app()).at(host.token)
    assert claim_seat(elsewhere, code).json == view
    assert (second.view["play"]["you"], second.view["play"]["cards"]) == (None, [])
    assert refusal(claim_seat(second, code)) == DEAD
    assert third.view["recent"][-1]["event"] == {"type": "move_seat", "seat": 1}
    assert third.view["play"]["seats"][1]["moved"] == [{"seq": view["version"], "hand": 1}]
    assert story(third)[-1] == "Kenneth’s seat moved to another phone"


def test_only_the_host_gets_a_code_and_only_for_a_person(phone):
    host = open_online(phone, 4)
    friend, watcher = phone().at(host.token), phone().at(host.token)
    friend.post("/seats", {})
    host.record(type="add_bot")
    asked = [host.post(f"/seats/{seat}/code").status_code for seat in (0, 1, 2, 3, 4, 10**30)]
    assert asked == [200, 200, 409, 409, 422, 422]
    for asker in (friend, watcher):
        for method in ("POST", "GET", "DELETE"):
            assert (
                asker.phone.client.open(f"{host.path}/seats/1/code", method=method).status_code
                == 403
            )
    assert refusal(phone().open().post("/seats/0/code")) == (422, "invalid")


def test_each_seat_has_its_own_code_apart_from_the_handoffs(after_a_bomb, phone):
    host = after_a_bomb[0]
    one, other, heir = (phone().at(host.token) for _ in range(3))
    handoff = host.post("/handoff").json["code"]
    first, second = seat_code(host, 1), seat_code(host, 2)
    assert refusal(claim_seat(one, handoff)) == DEAD
    assert refusal(heir.post("/handoff/claim", {"code": first})) == DEAD
    assert heir.post("/handoff/claim", {"code": handoff}).json["role"] == "host"
    assert claim_seat(one, first).json["play"]["you"] == 1
    assert claim_seat(other, second).json["play"]["you"] == 2


def test_a_code_ends_with_tries_time_a_cancel_a_new_holder_or_a_new_link(let_pass, phone):
    host, second, _ = seated(phone)
    stranger = phone().at(host.token)

    def guess_five_times():
        for step in range(1, 6):
            claim_seat(stranger, f"{(int(code) + step) % 10**6:06}")
        assert host.get("/seats/1/code").json["state"] == "exhausted"

    def change_holder():
        second.record(type="free_seat", seat=1)
        second.post("/seats", {})

    for end in (
        guess_five_times,
        lambda: let_pass(600),
        lambda: host.phone.client.delete(f"{host.path}/seats/1/code"),
        change_holder,
    ):
        code = seat_code(host, 1)
        end()
        assert refusal(claim_seat(stranger, code)) == DEAD
    code = seat_code(host, 1)
    assert refusal(claim_seat(stranger.phone.at(host.post("/rotate").json["token"]), code)) == DEAD


def test_a_claim_from_another_seats_network_is_refused_and_spends_nothing(phone):
    host = open_online(phone, 2, distinct_addresses=True)
    friend, other_browser = phone().at(host.token), phone().at(host.token)
    mobile_data = {"environ_base": {"REMOTE_ADDR": "192.0.2.7"}}
    friend.post("/seats", {}, **mobile_data)
    code = seat_code(host, 1)
    assert refusal(claim_seat(other_browser, code)) == (409, "same_address")
    assert other_browser.post("/seats/claim", {"code": code}, **mobile_data).status_code == 200


def test_a_claim_that_was_cut_off_is_finished_by_its_repeat(after_a_bomb, app, phone, monkeypatch):
    host = after_a_bomb[0]
    code, winner = seat_code(host, 1), phone().at(host.token)

    def fail(*_):
        raise Unavailable(say("The server cannot reach its storage just now. Try again shortly."))

    with monkeypatch.context() as outage:
        outage.setattr(app.extensions["paumajai"].store.log, "append", fail)
        assert claim_seat(winner, code).status_code == 503
    assert refusal(claim_seat(phone().at(host.token), code)) == DEAD
    assert claim_seat(winner, code).json["play"]["you"] == 1
