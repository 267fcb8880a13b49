"""Nobody can hold up a match."""

from paumajai.games.paodekuai.online.events import Played
from tests.games.paodekuai.online import (
    BOMB_FIRST,
    NAMES,
    claim_seat,
    deal_known_cards,
    names,
    play_one,
    seat_code,
    seated,
)
from tests.phones import refusal

NOT_HOST = (403, "not_host")


def test_after_a_minute_on_turn_a_player_can_put_that_seat_on_auto_play(
    let_pass, after_a_bomb, phone, new_app
):
    host, second, third = after_a_bomb
    let_pass(59.999)
    host.record(type="settings", name="Nothing else restarts the minute")
    assert refusal(second.send(type="play_for", seat=0)) == (409, "too_soon")
    let_pass(0.001)
    assert refusal(phone().at(host.token).send(type="play_for", seat=0)) == (403, "not_seated")
    assert refusal(second.send(type="play_for", seat=2)) == (409, "too_soon")
    assert [refusal(second.send(type=kind)) for kind in ("close", "abandon")] == [NOT_HOST] * 2
    restarted = third.phone.through(new_app()).at(host.token)
    seat = restarted.record(type="play_for", seat=0)["play"]["seats"][0]
    assert (seat["auto"], seat["absent"]) == (True, True)
    seat = host.record(type="auto_play", on=False)["play"]["seats"][0]
    assert (seat["auto"], seat["absent"]) == (False, False)
    assert refusal(host.send(type="auto_play", on=True)) == (422, "invalid")


def test_a_player_gets_an_absent_seats_code_which_ends_when_its_holder_is_back(
    let_pass, after_a_bomb, phone
):
    host, second, _ = after_a_bomb
    new_phone = phone().at(host.token)
    let_pass(60)
    assert refusal(second.post("/seats/0/code")) == NOT_HOST
    second.record(type="play_for", seat=0)
    assert refusal(new_phone.post("/seats/0/code")) == (403, "not_seated")
    code = seat_code(second, 0)
    host.record(type="auto_play", on=False)
    assert refusal(claim_seat(new_phone, code)) == (403, "wrong_code")
    second.record(type="play_for", seat=0)
    view = claim_seat(new_phone, seat_code(second, 0)).json
    assert (view["role"], view["play"]["cards"]) == ("viewer", BOMB_FIRST[0][3:])
    assert not view["play"]["seats"][0]["auto"]
    assert refusal(host.send(type="play_for", seat=0)) == (403, "not_seated")


def test_a_minute_after_a_hand_a_player_can_deal_or_close_and_names_are_shown(let_pass, app, phone):
    host, second, third = tables = seated(phone, anonymous=True)
    watcher = phone().at(host.token)
    let_pass(600)
    assert refusal(second.send(type="deal")) == NOT_HOST
    deal_known_cards(app, host)
    for kind in ("deal", "close"):
        while play_one(tables)["play"]["phase"] == "playing":
            pass
        let_pass(59)
        assert refusal(second.send(type=kind)) == NOT_HOST
        assert (second.view["wait"]["allows"], watcher.view["wait"]) == (["deal", "close"], None)
        let_pass(1)
        assert refusal(watcher.send(type=kind)) == NOT_HOST
        assert second.record(type=kind)["role"] == "viewer"
    assert names(third.view) == names(third.post("/fork").json) == NAMES[:3]
    for event in (
        {"type": "reopen"},
        {"type": "settings", "name": "Mine"},
        {"type": "payment", "from": 1, "to": 0, "amount": 100},
        {"type": "expense", "payer": 1, "amount": 100, "shares": [{"player": 0, "weight": 1}]},
    ):
        assert refusal(second.send(event)) == NOT_HOST


def test_while_the_host_is_absent_the_players_deal_at_once(let_pass, after_a_bomb):
    host, second, _ = after_a_bomb
    let_pass(60)
    second.record(type="play_for", seat=0)
    host.record(type="play", cards=BOMB_FIRST[0][3:])
    assert second.view["wait"]["seconds"] == 0
    assert second.record(type="deal")["play"]["phase"] == "playing"


def test_a_seat_that_times_out_is_absent_so_it_has_a_code_and_nobody_waits_to_deal(
    app, after_a_bomb, phone
):
    host, second, _ = after_a_bomb
    tables = app.extensions["paumajai"].tables
    late = Played(type="play", cards=BOMB_FIRST[0][3:], player=0, timed_out=True)
    assert tables.append(tables.load(host.token), late)
    assert second.record(type="deal")["play"]["seats"][0]["absent"]
    view = claim_seat(phone().at(host.token), seat_code(second, 0)).json
    assert (view["play"]["you"], view["role"]) == (0, "viewer")


def test_a_host_who_moves_their_own_seat_takes_the_role_along(after_a_bomb, phone):
    host = after_a_bomb[0]
    new_phone, code = phone().at(host.token), seat_code(host, 0)
    view = claim_seat(new_phone, code).json
    assert (view["role"], view["play"]["you"], host.view["role"]) == ("host", 0, "viewer")
    assert claim_seat(new_phone, code).json == view


def test_before_the_first_deal_and_after_the_last_a_player_can_take_over(let_pass, phone):
    host, second, third = seated(phone)
    watcher, too_soon = phone().at(host.token), (409, "too_soon")
    assert [each.view["takeover"] is None for each in (host, second, watcher)] == [
        True,
        False,
        True,
    ]
    let_pass(59.999)
    assert refusal(second.post("/host")) == too_soon
    let_pass(0.001)
    assert refusal(watcher.post("/host")) == (403, "not_seated")
    view = second.post("/host").json
    assert (view["role"], host.view["role"]) == ("host", "viewer")
    assert view["recent"][-1]["event"] == {"type": "take_host", "player": 1}
    assert (second.post("/host").json, refusal(third.post("/host"))) == (view, too_soon)

    second.record(type="deal")
    let_pass(600)
    assert (third.view["takeover"], refusal(third.post("/host"))) == (None, too_soon)
    second.record(type="close")
    let_pass(60)
    assert third.post("/host").json["role"] == "host"
    third.record({"type": "payment", "from": 1, "to": 0, "amount": 100})
    assert third.post("/fork").status_code == 201


def test_whoever_takes_over_can_neither_erase_the_match_nor_shut_the_others_out(let_pass, phone):
    host, second, _ = seated(phone)
    address, not_first = f"/api/tables/{host.token}", (403, "not_first_host")
    let_pass(60)
    assert second.post("/host").json["role"] == "host"
    assert refusal(second.post("/rotate")) == not_first
    assert refusal(second.phone.client.delete(address)) == not_first
    let_pass(60)
    assert host.post("/host").json["role"] == "host"
    assert host.phone.client.delete(address).status_code == 204
