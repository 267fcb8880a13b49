"""Nobody can hold up a match."""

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
