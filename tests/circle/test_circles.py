"""A circle's link, owner, nights and limits."""

import json
from dataclasses import replace

import pytest

from paumajai.ledger.circle import limits
from paumajai.tables.tokens import hashed
from paumajai.web.http import rate_limits
from tests.circles import CircleOnPhone, finished, open_circle, owing, played, tick_at
from tests.phones import Phone, refusal

PAST = {"type": "add_past_night", "date": "2025-03-07", "results": [{"name": "A", "total": 0}]}


def test_a_new_circle_is_empty_and_belongs_to_the_phone_that_started_it(owner, phone):
    circle = open_circle(owner, name="\u3000星期五 ")
    view = circle.view
    assert (view["name"], view["role"], view["version"]) == ("星期五", "owner", 0)
    assert view["people"] == view["nights"] == view["transfers"] == []
    assert view["url"].endswith(f"/c/{circle.token}")
    assert CircleOnPhone(phone(), circle.token).view["role"] == "viewer"


def test_only_the_owner_changes_or_deletes_a_circle(owner, phone):
    table = played(owner)
    guest = CircleOnPhone(phone(), open_circle(owner).token)
    assert refusal(guest.send(type="add_night", table=table.token, base=9)) == (403, "not_owner")
    assert refusal(guest.phone.client.delete(guest.path)) == (403, "not_owner")
    assert guest.view["version"] == 0


def test_deleting_a_circle_leaves_its_tables(owner):
    table = played(owner, ("Ann", "Bob", 100))
    circle = open_circle(owner, table)
    assert owner.client.delete(circle.path).status_code == 204
    assert refusal(owner.client.get(circle.path)) == (404, "not_found")
    assert table.totals == [-100, 100, 0, 0]


def test_nights_of_both_games_add_up_by_name_in_the_order_of_play(owner, phone):
    mahjong = played(phone(), ("Ann", "Bob", 300))
    cards = phone().open(game="paodekuai", players=["ａｎｎ", "Eve", "Bob"])
    cards.record(type="bomb", player=0, size=3)
    circle = open_circle(owner, cards, mahjong)
    assert circle.totals == {"ａｎｎ": 700, "Cat": 0, "Dan": 0, "Bob": -200, "Eve": -500}
    view = circle.view
    assert [night["game"] for night in view["nights"]] == ["paumajai", "paodekuai"]
    ann = view["trend"]["people"].index(circle.id_of("ａｎｎ"))
    assert [totals[ann] for totals in view["trend"]["totals"]] == [0, -300, 700]
    assert [person["nights"] for person in view["people"]] == [2, 1, 1, 2, 1]


def test_a_correction_and_a_new_link_at_the_table_reach_every_server(owner, new_app):
    table = played(owner, ("Ann", "Bob", 100))
    circle = open_circle(owner, table)
    elsewhere = CircleOnPhone(owner.through(new_app()), circle.token)
    assert elsewhere.totals["Bob"] == 100
    table = owner.at(table.post("/rotate").json["token"])
    table.record(type="amend", target=1, event=owing(0, 1, 250))
    assert elsewhere.totals["Bob"] == circle.totals["Bob"] == 250


def test_a_restarted_server_reads_and_pays_in_a_circle_without_reading_a_log(
    new_app, owner, monkeypatch
):
    circle = open_circle(owner, finished(owner, ("Ann", "Bob", 100)))
    restarted = new_app()
    monkeypatch.delattr(restarted.extensions["paumajai"].tables.cache.__class__, "at")
    assert circle.on(owner.through(restarted)).pay("Ann", "Bob", 100)["transfers"] == []


def test_a_retry_changes_nothing_and_reports_the_same_outcome(owner):
    circle = open_circle(owner)
    add = {"id": "once\0", "base": 0, "type": "add_night", "table": played(owner).token}
    replies = [circle.send(add) for _ in range(2)]
    assert [(each.status_code, each.json["outcome"]) for each in replies] == [
        (201, "added"),
        (200, "added"),
    ]
    assert circle.view["version"] == 1


def test_a_change_from_an_older_version_is_refused(owner):
    circle = open_circle(owner, played(owner))
    assert refusal(circle.send(type="settings", name="x", base=0)) == (409, "stale")
    assert circle.record(type="settings", name="x")["name"] == "x"


def test_a_night_counts_once_however_it_was_copied(owner):
    table = played(owner, ("Ann", "Bob", 100))
    fork = owner.took(table.post("/fork"))
    fork.record(owing(0, 1, 50))
    imported = owner.took(owner.client.post("/api/import", data=fork.get("/export.json").data))
    imported.record(owing(0, 1, 5))
    circle = open_circle(owner, table)
    assert circle.add(table)["outcome"] == "already_added"
    assert (circle.add(fork)["outcome"], circle.totals["Bob"]) == ("replaced", 150)
    assert (circle.add(imported)["outcome"], circle.totals["Bob"]) == ("replaced", 155)
    assert len(circle.view["nights"]) == 1
    assert circle.add(owner.took(table.post("/rematch")))["outcome"] == "added"


def test_default_names_are_never_matched_and_are_shown_with_their_night(owner):
    tables = [played(owner, players=("", "南家", "Ann")) for _ in range(2)]
    assert set(open_circle(owner, *tables).totals) == {
        "Ann",
        *(f"{wind} (night {number})" for wind in ("East", "South") for number in (1, 2)),
    }


def test_names_hidden_at_an_online_table_stay_hidden_and_match_nobody(owner, phone):
    online = owner.open(
        game="paodekuai", mode="online", players=["Secret", ""], rules={"anonymous": True}
    )
    phone().at(online.token).post("/seats", {"name": "Ann"})
    circle = open_circle(owner, played(owner), online)
    assert "Secret" not in json.dumps(circle.view)
    assert len(circle.view["people"]) == 6


def test_nothing_in_a_circle_leads_to_a_table_a_device_or_a_note(owner):
    table = played(owner, ("Ann", "Bob", 100), ("Cat", "Bob", 50))
    table.record(type="note", player=1, note="FPS 91234567")
    tick_at(table, "Cat", "Bob", 50)
    circle = open_circle(owner)
    answers = [circle.add(table), circle.pay("Ann", "Bob", 40), circle.view]
    shown = json.dumps(answers) + owner.client.get(f"/c/{circle.token}").text
    cookie = owner.client.get_cookie("device").value
    for secret in (table.token, cookie, hashed(cookie), "91234567"):
        assert secret not in shown
    assert circle.token not in table.get("/settlement").text


def test_an_impossible_change_names_its_field_and_changes_nothing(owner):
    circle = open_circle(owner, played(owner))
    before, pay = circle.view, circle.payment("Ann", "Bob", 1)
    share = {"player": pay["from"], "weight": 1}
    spend = {"type": "expense", "payer": pay["from"], "amount": 150, "shares": [share]}
    season = {"type": "season", "name": "Spring", "from": "2025-03-01", "to": "2025-05-31"}
    for event, field in [
        ({"type": "draw"}, "type"),
        ({"type": "add_night", "table": "a" * 22}, "table"),
        ({"type": "add_night", "table": "\0"}, "table"),
        ({"type": "remove_night", "target": 10**30}, "target"),
        ({"type": "remove_night", "target": "1"}, "target"),
        ({"type": "cancel_payment", "target": 1}, "target"),
        ({"type": "cancel_merge", "target": 1}, "target"),
        ({"type": "payment", "from": "x", "to": "y", "amount": 1}, "from"),
        ({"type": "payment", "from": "x", "to": "y", "amount": 0}, "amount"),
        ({**pay, "to": pay["from"]}, "to"),
        ({**pay, "amount": 10**16}, "amount"),
        ({**pay, "date": "yesterday"}, "date"),
        ({**pay, "note": "x" * 61}, "note"),
        ({**spend, "payer": "x"}, "payer"),
        ({**spend, "unit": 100}, "unit"),
        ({**spend, "shares": []}, "shares"),
        ({**spend, "shares": [share, share]}, "shares"),
        ({**spend, "shares": "winners"}, "shares"),
        ({**spend, "replaces": 1}, "replaces"),
        ({**season, "name": " "}, "name"),
        ({**season, "to": "2025-02-28"}, "to"),
        *(
            ({"type": kind, "target": 10**30}, "target")
            for kind in ("cancel_expense", "cancel_season", "cancel_import", "confirm_claim")
        ),
        ({"type": "settings", "treasurer": "x"}, "treasurer"),
        ({**PAST, "tab": True, "results": [{"name": "A", "total": 1}]}, "results"),
        ({"type": "merge", "person": "x", "into": "y"}, "person"),
        ({"type": "settings", "name": "枱" * 41}, "name"),
        ({"type": "note", "person": "x", "note": ""}, "person"),
        ({**PAST, "date": "2025-02-30"}, "date"),
        ({**PAST, "date": "0001-01-01"}, "date"),
        ({**PAST, "game": "chess"}, "game"),
        ({**PAST, "results": []}, "results"),
        ({**PAST, "results": [{"name": " ", "total": 0}]}, "results.0.name"),
        ({**PAST, "results": [{"name": name, "total": 0} for name in "Aa"]}, "results.1.name"),
        ({**PAST, "results": [{"name": "A", "total": -(10**9)}]}, "results.0.total"),
        ({**PAST, "type": "edit_past_night", "target": 1}, "target"),
        ({"type": "settings", "name": "", "colour": "red"}, "colour"),
    ]:
        reply = circle.send(event)
        assert (reply.status_code, reply.json["error"]["field"]) == (422, field)
    assert circle.view == before


@pytest.mark.parametrize(
    ("limit", "value"), [("MAX_NIGHTS", 1), ("MAX_PEOPLE", 4), ("MAX_CHANGES", 1)]
)
def test_a_full_circle_names_its_limit(owner, monkeypatch, limit, value):
    circle = open_circle(owner, played(owner))
    monkeypatch.setattr(limits, limit, value)
    reply = circle.send(type="add_night", table=played(owner, players=("Ann", "Bob", "Eve")).token)
    assert refusal(reply) == (409, "full")
    assert f"at most {value} " in reply.json["error"]["message"]


def test_payments_and_merges_are_limited(owner, monkeypatch):
    tables = played(owner, ("Ann", "Bob", 100)), played(owner, players=("Eve", "Fay", "Gus"))
    circle = open_circle(owner, *tables)
    monkeypatch.setattr(limits, "MAX_PAYMENTS", 0)
    monkeypatch.setattr(limits, "MAX_MERGES", 0)
    assert refusal(circle.send(circle.payment("Ann", "Bob", 100))) == (409, "full")
    assert refusal(circle.merge("Eve", into="Ann")) == (409, "full")


def test_starting_circles_is_rate_limited(new_app, config):
    client = Phone(new_app(replace(config, rate_limits=True))).client
    refused = {"name": 7}  # Counted all the same, and quicker than storing hundreds of circles.
    tries = range(rate_limits.PER_MINUTE["openings"] + 1)
    statuses = [client.post("/api/circles", json=refused).status_code for _ in tries]
    assert (statuses[0], statuses[-1]) == (422, 429)


def test_the_preview_of_a_circles_link_shows_no_name(owner, phone):
    circle = open_circle(owner, played(owner, ("Ann", "Bob", 100)), name="Friday")
    page = phone().client.get(f"/c/{circle.token}")
    head, body = page.text.split("</head>")
    assert [name in head for name in ("Friday", "Bob")] == [False, False]
    assert "Friday" in body
    assert page.headers["Cache-Control"] == "private, no-store"
