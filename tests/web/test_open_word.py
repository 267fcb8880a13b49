from dataclasses import replace
from urllib.parse import quote

import pytest

from paumajai.web.http.rate_limits import PER_MINUTE
from tests.phones import Phone, refusal

WORD = "十三么 Go"


@pytest.fixture
def app(config, new_app):
    return new_app(replace(config, open_word=WORD, rate_limits=True))


def saying(word):
    return {"X-Paumajai-Word": word.encode().decode("latin-1")}


def try_opening(phone, headers=None):
    return phone.client.post("/api/tables", headers=headers)


@pytest.fixture
def table(phone):
    host = phone()
    return host.took(try_opening(host, saying(WORD)))


def test_every_route_that_creates_something_needs_the_word(table):
    client = table.phone.client
    circle = client.post("/api/circles", json={"name": "星期五"}).json["token"]
    requests = {
        "/api/tables": b"",
        "/api/import": table.get("/export.json").data,
        f"{table.path}/fork": b"",
        f"{table.path}/rematch": b"",
        "/api/circles": b'{"name": "Friday"}',
        f"/api/circles/{circle}/nights": b"",
    }
    for path, body in requests.items():
        client.delete_cookie("word")
        assert refusal(client.post(path, data=body)) == (403, "word_needed"), path
        assert client.post(path, data=body, headers=saying(WORD)).status_code == 201, path


def test_the_word_is_asked_once_however_a_phone_types_it(phone):
    for typed in (saying(WORD), saying(" 十三么\u3000ｇｏ"), {"X-Paumajai-Word": quote(WORD)}):
        friend = phone()
        assert refusal(try_opening(friend, saying("十三 Go"))) == (403, "word_needed")
        assert [try_opening(friend, each).status_code for each in (typed, None)] == [201, 201]
        assert friend.client.get_cookie("word").http_only


def test_watching_and_taking_over_need_no_word(table, phone):
    guest = phone().at(table.token)
    assert guest.phone.client.get(f"/t/{table.token}").status_code == 200
    guest.post("/handoff/claim", {"code": table.post("/handoff").json["code"]})
    assert guest.record(type="draw")["hand"] == 2
    assert guest.post("/result").status_code == 200


def test_the_cookie_holds_on_every_server_until_the_word_changes(table, config, new_app):
    for word, status in ((WORD, 201), ("another", 403)):
        moved = Phone(new_app(replace(config, open_word=word)))
        moved.client.set_cookie("word", table.phone.client.get_cookie("word").value)
        assert try_opening(moved).status_code == status


def test_guessing_is_limited_and_does_not_lock_out_a_phone_that_knows(table, phone):
    stranger = phone()
    for number in range(PER_MINUTE["words"]):
        assert try_opening(stranger, saying(str(number))).status_code == 403
    assert refusal(try_opening(stranger, saying(WORD))) == (429, "too_fast")
    assert try_opening(table.phone).status_code == 201

    stranger.client.set_cookie("word", "made up")
    statuses = [try_opening(stranger).status_code for _ in range(PER_MINUTE["words"] + 1)]
    assert statuses[-2:] == [403, 429]
