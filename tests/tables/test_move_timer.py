import time
from contextlib import contextmanager

import gevent
import pytest

from paumajai.live.hub import Viewer
from paumajai.pacing import give_way
from paumajai.tables import clock
from paumajai.translations import words_for
from tests.games.paodekuai.online import MANY_TRICKS, deal_known_cards, open_online, seated
from tests.servers import PATIENCE, Client, Server


def run_until(condition):
    """Timers run only while the test gives way to them."""
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        gevent.sleep(0.005)


@pytest.fixture
def started():
    """Starts an app's move_timer at a hundred times the pace, and lets its timers run out."""
    move_timers = []

    def start(app):
        services = app.extensions["paumajai"]
        services.move_timer.start(time_scale=0.01)
        move_timers.append(services.move_timer)
        return services

    yield start
    run_until(lambda: all(move_timer.is_idle for move_timer in move_timers))


@contextmanager
def watching(services, token):
    table_id = services.tables.load(token).head.id
    viewer = Viewer(services.tables.cache.head(token), "", words_for("en"), "")
    services.hub.join(table_id, viewer)
    try:
        yield
    finally:
        services.hub.leave(table_id, viewer)


def match_at(services, table):
    """Read from the store, which is not watching."""
    return services.tables.load(table.token).fold.setup


def playing_by_itself(app, phone):
    host = open_online(phone, auto_play=True)
    for level in ("basic", "strong"):
        host.record(type="add_bot", level=level)
    host.record(type="auto_play", on=True)
    deal_known_cards(app, host, MANY_TRICKS)
    return host


def test_play_stops_while_nobody_watches_and_resumes_for_the_next_viewer(app, phone, started):
    host, services = playing_by_itself(app, phone), started(app)
    with watching(services, host.token):
        run_until(lambda: match_at(services, host).hand.moves)
    run_until(lambda: services.move_timer.is_idle)
    assert match_at(services, host).phase == "playing"
    with watching(services, host.token):
        run_until(lambda: match_at(services, host).phase == "finished")


def test_a_client_that_polls_counts_as_watching(app, phone, started):
    host = playing_by_itself(app, phone)
    started(app)
    run_until(lambda: host.view["play"]["phase"] == "finished")


def test_a_silent_player_is_played_for_and_can_take_over_again(app, phone, started):
    tables = seated(phone, auto_play=True)
    deal_known_cards(app, tables[0])
    services = started(app)
    with watching(services, tables[0].token):
        run_until(lambda: match_at(services, tables[0]).hand.moves)
    first = next(entry for entry in reversed(tables[1].history) if entry["event"]["type"] == "play")
    assert (first["event"]["player"], first["event"]["timed_out"]) == (0, True)
    assert tables[1].view["play"]["seats"][0]["auto"]
    assert not tables[0].record(type="auto_play", on=False)["play"]["seats"][0]["auto"]


def test_nobody_is_timed_out_without_the_option(app, phone, started):
    services, host = started(app), seated(phone)[0]
    with watching(services, host.token):
        host.record(type="deal")
        assert services.move_timer.is_idle


def test_a_seat_is_played_for_though_the_option_is_off(app, phone, started, monkeypatch):
    host, second, _ = seated(phone)
    deal_known_cards(app, host)
    later = clock.now() + 60_000
    monkeypatch.setattr(clock, "now", lambda: later)
    services = started(app)
    with watching(services, host.token):
        second.record(type="play_for", seat=0)
        run_until(lambda: match_at(services, host).hand.moves)
    assert second.view["play"]["seats"][0]["absent"]


def test_a_links_preview_starts_no_move(app, phone, started):
    host, services = playing_by_itself(app, phone), started(app)
    phone().client.get(f"/t/{host.token}")
    assert services.move_timer.is_idle


def test_two_servers_make_each_move_once(new_app, app, phone, started):
    host = playing_by_itself(app, phone)
    one, other = started(app), started(new_app())
    with watching(one, host.token), watching(other, host.token):
        run_until(lambda: match_at(one, host).phase == "finished")
    fresh = host.phone.through(new_app()).at(host.token)
    plays = [entry for entry in fresh.history if entry["event"]["type"] == "play"]
    assert len(plays) == len(match_at(other, host).hand.moves)
    assert fresh.view == host.view


def test_other_work_goes_on_while_a_strong_bot_thinks(app, phone, started):
    host = open_online(phone)
    for level in ("strong", "basic"):
        host.record(type="add_bot", level=level)
    deal_known_cards(app, host, MANY_TRICKS)
    host.record(type="play", cards=["5S"])
    services, turns_taken = started(app), 0
    table = services.tables.load(host.token)
    with watching(services, host.token):
        time.sleep(0.02)  # Blocks, so that the bot's timer has run out before the count begins.
        while len(table.fold.setup.hand.moves) == 1:
            give_way()
            turns_taken += 1
    assert turns_taken > 10


def test_a_replaced_link_does_not_stall_the_bots(app, phone, started):
    host, services = playing_by_itself(app, phone), started(app)
    host.get()
    host = host.phone.at(host.post("/rotate").json["token"])
    with watching(services, host.token):
        run_until(lambda: match_at(services, host).phase == "finished")


def test_a_hand_with_bots_survives_killing_the_server(tmp_path):
    with Server(tmp_path) as server:
        host = Client(server.url)
        view = host.open_table(game="paodekuai", mode="online")
        for level in ("basic", "strong"):
            view = host.record(view, type="add_bot", level=level)
        view = host.record(view, type="deal")
        dealt = view["play"]["cards"]
        server.kill()
        server.start()
        with host.watch(view["token"]) as socket:
            view = socket.view()
            assert view["play"]["cards"] == dealt
            while view["hand"] == 1 and not any(move["player"] for move in view["play"]["moves"]):
                if legal := view["play"]["legal"]:
                    host.record(view, type="play", cards=legal[view["play"]["hints"][0]])
                view = socket.view()
        assert "Traceback" not in server.log
