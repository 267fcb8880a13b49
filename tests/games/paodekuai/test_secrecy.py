"""Searches everything that a device is sent for what it must not know."""

import json
import re
from contextlib import ExitStack

import pytest

from tests.games.paodekuai.online import (
    AVATARS,
    NAMES,
    claim_seat,
    deal_known_cards,
    open_online,
    play_one,
    seat_code,
    seated,
)
from tests.servers import Client, Server

SUITS = {"♠": "S", "♥": "H", "♣": "C", "♦": "D"}
RANK = "(10|[5-9JQKA])"
GETS = ("", "/history", "/history/1/setup", "/settlement", "/export.json", "/export.csv")


def cards_in(text):
    """Cards in either spelling. Links and ids are longer words, so they never match."""
    spelled = re.findall(rf"(?<![\w-]){RANK}([SHCD])(?![\w-])", text)
    drawn = re.findall(rf"([♠♥♣♦]){RANK}", text)
    return {"".join(card) for card in spelled} | {rank + SUITS[suit] for suit, rank in drawn}


def readable(body):
    """With JSON's escapes undone, so that a name cannot hide in them."""
    text = body.decode(errors="replace")
    escapes = r"(?:\\u[0-9a-fA-F]{4})+"
    return re.sub(escapes, lambda found: json.loads(f'"{found[0]}"'), text)


def everything_for(table):
    """Every answer that a holder of the link can get, copies of the table included."""
    client = table.phone.client
    replies = [table.get(suffix) for suffix in GETS]
    replies += [client.get(f"/t/{table.token}"), table.get("/hands/1")]
    replies += [table.send(type="play", cards=[]), table.post("/rematch"), table.post("/next")]
    replies += [
        table.post("/seats/1/code"),
        table.get("/seats/1/code"),
        claim_seat(table, "000000"),
    ]
    replies.append(table.send(type="play_for", seat=0))
    replies.append(client.get(table.post("/result").json["url"]))
    copy = table.phone.took(table.post("/fork"))
    replies += [copy.get(), copy.get("/export.json")]
    assert all(reply.status_code < 500 for reply in replies)
    return "\n".join(f"{reply.headers}{readable(reply.data)}" for reply in replies)


def state_of(app, table):
    return app.extensions["paumajai"].tables.load(table.token).fold.setup


@pytest.mark.parametrize(
    ("seats", "rules"),
    [(2, {}), (4, {"face_down": True, "anonymous": True, "show_counts": False})],
)
def test_no_route_tells_a_device_an_unplayed_card_a_hidden_name_or_a_device(
    app, phone, seats, rules
):
    tables = seated(phone, seats, **rules)
    devices = [*tables, phone().at(tables[0].token)]
    tables[0].record(type="deal")

    def search():
        match = state_of(app, tables[0])
        has_had_turn = {match.hand.seat_to_play}
        for move in match.hand.moves:
            has_had_turn |= {move.seat, *move.passed}
        played = {card for move in match.hand.moves for card in move.cards}
        for seat, table in enumerate(devices):
            received = everything_for(table)
            may_look = seat < seats and (seat in has_had_turn or not rules)
            own = set(match.hand.dealt[seat]) if may_look else set()
            # The rules themselves name these two, in their drawn spelling.
            found = cards_in(received.replace("♠5", "").replace("♥10", ""))
            assert found - own <= played
            assert own <= found or match.abandoned
            assert not any(occupant.device in received for occupant in match.occupants)
            known = {seat} if match.hides_names else set(range(seats))
            for marks in (NAMES, AVATARS):
                assert {n for n in range(seats) if marks[n] in received} == known - {seats}

    while min(state_of(app, tables[0]).hand.counts) > 5:
        tables_turn = tables[tables[0].view["play"]["turn"]]
        tables_turn.record(type="play", cards=tables_turn.view["play"]["legal"][0])
        if len(state_of(app, tables[0]).hand.moves) == 1:
            # The phone that the seat leaves becomes the watcher.
            assert claim_seat(devices[-1], seat_code(tables[0], 1)).status_code == 200
            devices[1], devices[-1] = devices[-1], devices[1]
            tables[1] = devices[1]
            search()
    tables[0].record(type="abandon")
    search()


def test_without_counts_only_a_last_card_is_announced(app, phone):
    tables = seated(phone, show_counts=False)
    deal_known_cards(app, tables[0])
    tables[0].record(type="play", cards=["5S", "5H", "5C"])
    tables[0].record(type="play", cards=["6S", "7S", "8S", "9S", "10S", "JS"])
    play = tables[2].view["play"]
    assert (play["counts"], play["last_card"], play["moves"][-1]["last_card"]) == (None, [0], True)
    assert '"cards_left":' not in everything_for(tables[2])


def test_face_down_cards_come_with_the_first_turn(app, phone):
    tables = seated(phone, face_down=True)
    deal_known_cards(app, tables[0])
    assert [len(table.view["play"]["cards"]) for table in tables] == [10, 0, 0]
    tables[0].record(type="play", cards=["5S"])
    assert [table.view["play"]["face_down"] for table in tables] == [False, False, True]


def test_face_down_cards_turn_up_for_a_player_who_is_passed(app, phone):
    tables = seated(phone, face_down=True)
    deal_known_cards(app, tables[0])
    tables[0].record(type="play", cards=["5S", "5H", "5C"])
    assert [len(table.view["play"]["cards"]) for table in tables] == [7, 10, 10]


def test_a_hidden_player_who_is_renamed_or_leaves_is_not_named(phone):
    host, second, third = seated(phone, anonymous=True)
    second.record(type="rename", player=1, name="Zoë")
    third.record(type="free_seat", seat=2)
    received = host.get().text + host.get("/history").text
    assert [name for name in NAMES if name in received] == NAMES[:1]


def test_taking_a_hidden_players_name_tells_nothing_until_the_end(phone):
    host = open_online(phone, anonymous=True)
    host.record(type="note", player=0, note="FPS 123")
    twin = phone().at(host.token)
    players = twin.post("/seats", {"name": NAMES[0]}).json["players"]
    assert [(player["name"], player["named"]) for player in players] == [
        ("玩家1", False),
        ("阿明", True),
        ("玩家3", False),
    ]
    assert "FPS 123" not in everything_for(twin)
    assert "阿明" not in twin.phone.client.get(twin.post("/result").json["url"]).text
    players = host.record(type="close")["players"]
    assert [player["name"] for player in players] == ["阿明", "阿明 2", "玩家3"]
    assert host.send(type="reopen").status_code == 409


def test_a_finished_hand_shows_nothing_of_the_undealt_ten(app, phone):
    tables = seated(phone, 2, bird=False)
    view = tables[0].record(type="deal")
    while view["play"]["phase"] == "playing":
        view = play_one(tables)
    dealt = {card for cards in state_of(app, tables[0]).hand.dealt for card in cards}
    assert cards_in(everything_for(tables[1]).replace("♠5", "").replace("♥10", "")) == dealt


def test_no_socket_tells_a_device_an_unplayed_card_or_a_hidden_name(tmp_path):
    with Server(tmp_path, workers=2) as server, ExitStack() as stack:
        *players, watcher = (Client(server.url) for _ in range(4))
        rules = {"anonymous": True, "face_down": True, "show_counts": False}
        view = players[0].open_table(
            game="paodekuai", mode="online", players=NAMES[:3], rules=rules
        )
        path = f"/api/tables/{view['token']}"
        for player, name in zip(players[1:], NAMES[1:], strict=False):
            view = player.post(f"{path}/seats", {"name": name}).json
        sockets = [stack.enter_context(each.watch(view["token"])) for each in (*players, watcher)]
        view = players[0].record(view, type="deal")
        dealt_at, plays = view["version"], []
        while (turn := view["play"]["turn"]) is not None:
            plays.append((turn, players[turn].get(path).json["play"]["legal"][0]))
            view = players[turn].record(view, type="play", cards=plays[-1][1])
        dealt = watcher.get(f"{path}/hands/1").json["dealt"]

        for seat, socket in enumerate(sockets):
            searched = 0
            while (seen := socket.view())["version"] < view["version"]:
                text, made = (
                    json.dumps(seen, ensure_ascii=False),
                    max(0, seen["version"] - dealt_at),
                )
                allowed = {card for _, cards in plays[:made] for card in cards}
                if seat in [turn for turn, _ in plays[: made + 1]]:
                    allowed |= set(dealt[seat])
                assert cards_in(text) <= allowed
                assert [name for name in NAMES[:3] if name in text] == NAMES[:3][seat : seat + 1]
                assert seen["play"]["counts"] is None
                searched += made > 0
            assert searched
