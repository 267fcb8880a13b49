"""A key moves all that one device hosts or organises to another."""

import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from paumajai.live.hub import Viewer
from paumajai.serving.logs import without_secrets
from paumajai.store.schema import SCHEMA
from paumajai.tables.tokens import is_token, new_token
from paumajai.translations import words_for
from paumajai.web.http.rate_limits import PER_MINUTE
from tests.circles import open_circle
from tests.phones import Phone, refusal

WRONG = (403, "wrong_key")


def key_of(phone, **body):
    reply = phone.client.post("/api/keys", json=body)
    assert reply.status_code == 201, reply.json
    return reply.json["key"]


def claim(phone, key):
    return phone.client.post("/api/keys/claim", json={"key": key})


def mine(phone):
    listed = phone.client.get("/api/mine").json
    return {item["token"] for item in listed["tables"] + listed["circles"]}, listed["has_key"]


def invite(circle, phone):
    code = circle.post("/organisers/code").json["code"]
    assert circle.on(phone).post("/organisers/claim", {"code": code}).status_code == 200


def everything_stored(app):
    def read(connection):
        return str([connection.execute(model.select()).all() for model in SCHEMA.sorted_tables])

    return app.extensions["paumajai"].store.database.read(read)


@pytest.mark.both_databases
def test_everything_moves_and_the_old_phone_only_watches(phone):
    old, new, friend = phone(), phone(), phone()
    key = key_of(old)
    table, circle = old.open(), open_circle(old)  # Made after the key.
    table.record(type="draw")
    shared, own, others = open_circle(old), new.open(), friend.open()
    invite(shared, new)
    invite(shared, friend)

    reply = claim(new, key)

    assert reply.status_code == 200
    assert reply.json.items() >= new.client.get("/api/mine").json.items()
    assert mine(new) == ({table.token, circle.token, shared.token, own.token}, False)
    assert mine(old) == (set(), False)
    assert mine(friend) == ({others.token, shared.token}, False)
    assert refusal(table.send(type="draw")) == (403, "not_host")
    assert circle.send(type="settings", name="x").status_code == 403
    assert new.at(table.token).record(type="draw")["hand"] == 3
    assert circle.on(new).record(type="settings", name="雀友")["name"] == "雀友"
    assert shared.on(new).view["organisers"] == 2


@pytest.mark.both_databases
def test_only_the_winner_can_repeat_a_claim_and_that_moves_nothing_more(table, phone):
    key, new = key_of(table.phone), phone()
    assert claim(new, key).status_code == 200
    later = table.phone.open()
    assert claim(new, key).status_code == 200
    assert mine(new)[0] == {table.token}
    assert later.view["role"] == "host"
    assert refusal(claim(phone(), key)) == refusal(claim(table.phone, key)) == WRONG


@pytest.mark.both_databases
def test_of_phones_that_claim_at_once_one_gets_everything(table, phone):
    key, rivals = key_of(table.phone), [phone() for _ in range(4)]
    with ThreadPoolExecutor() as pool:
        statuses = list(pool.map(lambda rival: claim(rival, key).status_code, rivals))
    assert sorted(statuses) == [200, 403, 403, 403]
    assert [200 if mine(rival)[0] else 403 for rival in rivals] == statuses


def test_a_key_lasts_until_it_is_replaced_or_ended(table, phone):
    old = table.phone
    assert mine(old)[1] is False
    first, second = key_of(old), key_of(old)
    assert refusal(claim(phone(), first)) == WRONG
    assert claim(old, second).json["is_own_key"]  # Trying it at home does not use it up.
    assert mine(old) == ({table.token}, True)
    assert old.client.delete("/api/keys").status_code == 204
    assert refusal(claim(phone(), second)) == WRONG
    assert mine(old) == ({table.token}, False)


def test_a_watcher_gains_and_ends_nothing(table, phone, app):
    circle, key = open_circle(table.phone, table), key_of(table.phone)
    watcher, accomplice = phone(), phone()
    for page in (f"/t/{table.token}", f"/c/{circle.token}", table.path, circle.path):
        assert key not in watcher.client.get(page).text
    assert watcher.client.get("/api/keys").json == {"has_key": False, "has_cookie": True}
    assert phone().client.get("/api/keys").json == {"has_key": False, "has_cookie": False}
    for guess in (table.token, circle.token, "", "字\0"):
        assert refusal(claim(watcher, guess)) == WRONG
    assert claim(accomplice, key_of(watcher)).status_code == 200
    assert mine(accomplice) == mine(watcher) == (set(), False)
    for stranger in (watcher, phone()):
        assert stranger.client.delete("/api/keys").status_code == 204
    assert mine(table.phone) == ({table.token, circle.token}, True)


def test_a_host_who_is_tricked_into_claiming_gives_nothing_away(table, phone):
    trickster, own_key = phone(), key_of(table.phone)
    assert claim(table.phone, key_of(trickster)).status_code == 200
    assert mine(trickster) == (set(), False)
    assert claim(table.phone, own_key).json["is_own_key"]
    foreign = {"Origin": "https://elsewhere.example"}
    for method, path in (("POST", ""), ("DELETE", ""), ("POST", "/claim")):
        reply = table.phone.client.open(f"/api/keys{path}", method=method, headers=foreign)
        assert refusal(reply) == (403, "foreign_origin")


def test_codes_that_the_old_phone_gave_out_end_with_the_move(table, phone):
    circle, thief = open_circle(table.phone), phone()
    handoff, organiser = table.post("/handoff").json, circle.post("/organisers/code").json
    claim(phone(), key_of(table.phone))
    thief.at(table.token).post("/handoff/claim", {"code": handoff["code"]})
    circle.on(thief).post("/organisers/claim", {"code": organiser["code"]})
    assert mine(thief)[0] == set()


def test_the_old_phones_open_page_is_told_at_once(table, phone, app):
    services = app.extensions["paumajai"]
    head = services.tables.cache.head(table.token)
    services.hub.join(head.id, viewer := Viewer(head, head.host, words_for("en"), ""))
    claim(phone(), key_of(table.phone))
    assert json.loads(viewer.take_view())["role"] == "viewer"


def test_the_key_is_in_no_request_line_row_or_log(table, phone, app):
    issued = table.phone.client.post("/api/keys").json
    key = issued["key"]
    assert is_token(key)
    assert issued["url"] == f"http://localhost/new-phone#{key}"
    assert key not in everything_stored(app) + without_secrets(json.dumps(issued))


def test_opening_the_link_changes_nothing(table, phone, app):
    url = table.phone.client.post("/api/keys").json["url"]
    before = everything_stored(app)
    assert phone().client.get(url).status_code == 200
    assert everything_stored(app) == before


def test_belongings_reach_the_winner_and_are_then_dropped(table, phone, app):
    keys, new = app.extensions["paumajai"].store.keys, phone()
    belongings = {"whose-phone": {"name": "嫲嫲\0"}}
    key = key_of(table.phone, belongings=belongings)
    keys.drop_delivered_belongings()
    assert claim(new, key).json["belongings"] == claim(new, key).json["belongings"] == belongings
    keys.drop_delivered_belongings()
    assert "嫲嫲" not in everything_stored(app)


def test_guessing_is_limited_and_does_not_shut_out_the_owner(config, new_app):
    app = new_app(replace(config, rate_limits=True))
    guesser, key = Phone(app), key_of(Phone(app))
    answers = [refusal(claim(guesser, new_token())) for _ in range(PER_MINUTE["keys"] + 2)]
    assert (answers[0], answers[-1]) == (WRONG, (429, "too_fast"))
    assert claim(guesser, key).status_code == 429
    owner = Phone(app)
    owner.client.get("/new-phone")
    assert claim(owner, key).status_code == 200


def test_a_new_circle_offers_a_key_to_an_organiser_who_has_none(phone):
    organiser = phone()
    page = f"/c/{open_circle(organiser).token}"
    assert "key-offer" in organiser.client.get(page).text
    assert "key-offer" not in phone().client.get(page).text
    key_of(organiser)
    assert "key-offer" not in organiser.client.get(page).text
