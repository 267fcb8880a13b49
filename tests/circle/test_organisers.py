"""Tonight's table, further organisers, payees' notes and a new link."""

import re
from dataclasses import replace

import pytest

from paumajai.ledger.circle import limits
from paumajai.ledger.circle.money import DAY_MS
from paumajai.tables import clock
from tests.circles import CircleOnPhone, agree, hand_over, listings, open_circle, owing, played
from tests.phones import Phone, refusal


@pytest.fixture
def circle(owner):
    return open_circle(owner, name="Fri")


def start(circle, **opening):
    return circle.phone.took(circle.post("/nights", opening))


def join(circle, phone):
    code = circle.post("/organisers/code").json["code"]
    assert circle.on(phone).post("/organisers/claim", {"code": code}).json["role"] == "owner"
    return circle.on(phone)


def test_tonight_opens_in_the_circle_and_gives_next_time_its_rules(circle, phone):
    assert circle.view["last_time"] is None
    opening = {"players": ["Ann", "Bob", "Cat", ""], "resting": ["Eve"], "rules": {"chase": True}}
    table = start(circle, name="Tonight", **opening)
    table.record(owing(0, 1, 100))
    assert (table.view["role"], listings(table)) == ("host", [("Fri", True)])
    view = circle.on(phone()).view
    assert view["tonight"] == [{"name": "Tonight", "url": f"http://localhost/t/{table.token}"}]
    last = view["last_time"]
    assert (last["players"], last["rules"]) == (["Ann", "Bob", "Cat", "Eve"], table.view["rules"])
    assert start(circle, game=last["game"], mode=last["mode"], rules=last["rules"]).view["rules"][
        "chase"
    ]


def test_tonight_ends_with_the_table_its_link_or_a_day_without_an_entry(circle, monkeypatch):
    def in_play():
        return circle.get("/revision").json["tonight"]

    circle.add(played(circle.phone))
    table, opened = start(circle), clock.now()
    table.record(type="close")
    assert in_play() == 0
    monkeypatch.setattr(clock, "now", lambda: opened + DAY_MS - 1000)
    table.record(type="reopen")
    monkeypatch.setattr(clock, "now", lambda: opened + DAY_MS + 1000)
    assert in_play() == 1
    monkeypatch.setattr(clock, "now", lambda: opened + 2 * DAY_MS)
    assert in_play() == 0
    table.record(type="draw")
    assert in_play() == 1
    token = table.post("/rotate").json["token"]
    assert (in_play(), len(circle.view["nights"])) == (0, 2)
    assert token not in circle.get().text


def test_an_online_match_that_is_over_is_not_still_playing(circle):
    table = start(circle, game="paodekuai", mode="online", players=2)
    table.record(type="add_bot")
    table.record(type="deal")
    assert len(circle.view["tonight"]) == 1
    assert not table.record(type="abandon")["closed"]
    view = circle.view
    assert (view["tonight"], view["nights"][0]["closed"]) == ([], True)


def test_a_refused_tonight_leaves_no_table(circle, phone, monkeypatch):
    assert refusal(circle.on(phone()).post("/nights", {})) == (403, "not_owner")
    assert circle.post("/nights", {"players": ["A", "A", "B"]}).status_code == 422
    monkeypatch.setattr(limits, "MAX_NIGHTS", 0)
    assert refusal(circle.post("/nights", {})) == (409, "full")
    assert circle.phone.client.get("/api/mine").json["tables"] == []


def test_a_circle_and_its_tonight_need_the_open_word(new_app, config, circle):
    guarded = new_app(replace(config, open_word="sesame"))
    assert refusal(Phone(guarded).client.post("/api/circles")) == (403, "word_needed")
    circle = circle.on(circle.phone.through(guarded))
    assert refusal(circle.post("/nights", {})) == (403, "word_needed")
    assert circle.post("/nights", {}, headers={"X-Paumajai-Word": "sesame"}).status_code == 201


@pytest.mark.both_databases
def test_a_code_adds_one_organiser_and_removes_nobody(circle, phone, monkeypatch):
    guest, late = circle.on(phone()), circle.on(phone())
    assert refusal(guest.post("/organisers/code")) == (403, "not_owner")
    code = {"code": circle.post("/organisers/code").json["code"]}
    assert circle.get("/organisers/code").json["state"] == "live"
    assert [guest.post("/organisers/claim", code).status_code for _ in range(2)] == [200, 200]
    assert refusal(late.post("/organisers/claim", code)) == (403, "wrong_code")
    for organiser in (circle, guest):
        assert organiser.record(type="settings", name="Sat")["organisers"] == 2
    code = {"code": guest.post("/organisers/code").json["code"]}
    circle.phone.client.delete(f"{circle.path}/organisers/code")
    assert refusal(late.post("/organisers/claim", code)) == (403, "wrong_code")
    monkeypatch.setattr(limits, "MAX_ORGANISERS", 2)
    assert refusal(circle.post("/organisers/code")) == (409, "full")


def test_a_new_link_ends_the_code_and_leaves_one_organiser(circle, phone):
    table = start(circle)
    second = join(circle, phone())
    code = {"code": circle.post("/organisers/code").json["code"]}
    assert refusal(circle.on(phone()).post("/rotate")) == (403, "not_owner")
    token = second.post("/rotate").json["token"]
    assert second.post("/rotate").json["token"] == token != circle.token
    assert circle.get().status_code == circle.post("/rotate").status_code == 404
    assert CircleOnPhone(second.phone, token).view["organisers"] == 1
    former = CircleOnPhone(circle.phone, token)
    assert refusal(former.post("/organisers/claim", code)) == (403, "wrong_code")
    assert (former.view["role"], listings(table)) == ("viewer", [("Fri", True)])


def test_a_note_is_the_organisers_and_stays_out_of_the_export(circle, phone):
    def notes():
        return {each["name"]: each["note"] for each in circle.view["people"] if each["note"]}

    circle.add_past("2025-03-07", Ken=100, Ann=-100)
    circle.add_past("2025-03-14", Kenny=100, Ann=-100)
    note = {"type": "note", "person": circle.id_of("Kenny"), "note": " FPS 91234567 "}
    assert refusal(circle.on(phone()).send(note)) == (403, "not_owner")
    assert refusal(circle.send(note, note="x" * 61)) == (422, "too_long")
    circle.record(note)
    circle.merge("Kenny", into="Ken")
    assert notes() == {"Ken": "FPS 91234567"}
    assert "91234567" not in circle.get("/export.csv").text
    circle.record(note, person=circle.id_of("Ken"), note="")
    assert notes() == {}


def take_over(circle, place=0):
    return circle.post(f"/nights/{circle.view['nights'][place]['id']}/host")


@pytest.mark.both_databases
def test_an_organiser_takes_over_a_table_of_the_circle_on_the_same_link(circle, phone):
    table = hand_over(start(circle, rules={"chase": True}), phone())
    code = {"code": table.post("/handoff").json["code"]}
    assert refusal(take_over(circle.on(phone()))) == (403, "not_owner")
    assert circle.view["nights"][0]["can_host"]
    for _ in range(2):
        view = take_over(circle).json
        assert (view["token"], view["role"]) == (table.token, "host")
    assert phone().at(table.token).view["taken_over_at"] == view["taken_over_at"] is not None
    assert refusal(table.send(owing(0, 1, 100))) == (403, "not_host")
    assert table.post("/handoff/claim", code).status_code == 403
    circle.phone.at(table.token).record(owing(0, 1, 100))


def test_the_page_offers_only_another_phones_table_and_a_finished_one_quietly(circle, phone):
    def offers():
        html = circle.phone.client.get(f"/c/{circle.token}").text
        return re.findall(r'class="button ([^"]*)" data-action="host"', html)

    table = start(circle)
    assert offers() == []
    table = hand_over(table, phone())
    assert offers() == ["quiet"]
    table.record(type="close")
    assert offers() == ["quiet seldom"]


def test_a_table_that_was_only_added_or_has_a_new_link_cannot_be_taken_over(circle, phone):
    added = played(phone())
    circle.add(added)
    agree(added, "Fri")
    hand_over(start(circle), phone()).post("/rotate")
    circle.add_past("2099-01-01", Ann=0)
    for place in range(3):
        assert refusal(take_over(circle, place)) == (403, "not_host")
    assert not any(night["can_host"] for night in circle.view["nights"])
    assert circle.post(f"/nights/{10**30}/host").status_code == 403


def test_a_hosts_rematch_and_a_copy_that_is_switched_in_can_be_taken_over(circle, phone):
    added = played(phone())
    circle.add(added)
    agree(added, "Fri")
    again = added.phone.took(added.post("/rematch", {"circle": True}))
    assert circle.view["tonight"] == []
    friend = phone()
    fork = friend.took(friend.at(again.token).post("/fork"))
    circle.add(fork)
    assert take_over(circle, 1).json["token"] == fork.token
    assert again.view["role"] == "host"
