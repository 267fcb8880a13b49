"""A circle's link, owner, nights and people."""

import json
from dataclasses import replace

import pytest

from paumajai.ledger.circle import limits, merging
from paumajai.tables.tokens import hashed
from paumajai.web.http import rate_limits
from tests.circles import CircleOnPhone, open_circle, owing, played, tick_at
from tests.phones import Phone, refusal

PAST = {"type": "add_past_night", "date": "2025-03-07", "results": [{"name": "A", "total": 0}]}


@pytest.fixture
def owner(phone):
    return phone()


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


def test_a_restarted_server_reads_and_ticks_a_circle_without_reading_a_log(
    new_app, owner, monkeypatch
):
    circle = open_circle(owner, played(owner, ("Ann", "Bob", 100)))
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


def test_a_merge_joins_two_spellings_on_later_nights_too_until_it_is_undone(owner):
    first = played(owner, ("Ann", "Ken", 100), players=("Ann", "Ken", "Cat"))
    second, third = (
        played(owner, ("Kenny", "Ann", 30), players=("Ann", "Kenny", "Cat")) for _ in range(2)
    )
    circle = open_circle(owner, first, second)
    (merge,) = circle.merge("Kenny", into="Ken").json["merges"]
    assert (merge["name"], merge["into"], merge["applies"]) == ("Kenny", "Ken", True)
    circle.add(third)
    assert circle.totals == {"Ken": 40, "Cat": 0, "Ann": -40}
    circle.record(type="cancel_merge", target=merge["id"])
    assert circle.totals == {"Ken": 100, "Cat": 0, "Ann": -40, "Kenny": -60}


@pytest.mark.parametrize("names", [("East (night 2)", "Ken"), ("Ken", "East (night 2)")])
def test_a_default_named_player_can_be_given_to_a_person(owner, names):
    first = played(owner, ("Ann", "Ken", 100), players=("Ann", "Ken", "Cat"))
    second = played(owner, ("Ann", "", 20), players=("", "Ann", "Cat"))
    circle = open_circle(owner, first, second)
    circle.merge(*names)
    assert circle.totals == {"Ken": 120, "Cat": 0, "Ann": -120}


def test_two_players_of_one_night_never_become_one_person(owner):
    first = played(owner, players=("Ann", "Bob", "Cat"))
    second = played(owner, players=("Annie", "Bobby", "Cat"))
    circle = open_circle(owner, first, second)
    assert refusal(circle.merge("Ann", into="Bob")) == (422, "same_night")
    assert refusal(circle.merge("Ann", into="Ann")) == (422, "invalid")
    circle.merge("Annie", into="Ann")
    assert refusal(circle.merge("Bobby", into="Ann")) == (422, "same_night")
    view = circle.add(played(owner, players=("Ann", "Annie", "Cat")))
    assert [merge["applies"] for merge in view["merges"]] == [False]
    assert {"Ann", "Annie"} <= circle.totals.keys()


def test_a_merge_into_someone_whose_nights_have_left_can_still_be_undone(owner):
    tables = [played(owner, players=(name, "Bob", "Cat")) for name in ("Ken", "Kenny", "Kenneth")]
    circle = open_circle(owner, *tables)
    for spelling in ("Kenny", "Kenneth"):
        circle.merge(spelling, into="Ken")
    owner.client.delete(tables[0].path)
    assert len(circle.totals) == 3
    circle.record(type="cancel_merge", target=circle.view["merges"][0]["id"])
    assert {"Kenny", "Kenneth"} <= circle.totals.keys()


@pytest.mark.parametrize("renamed", [0, 1])
def test_a_merge_holds_when_either_spelling_is_renamed_at_its_table(owner, renamed):
    tables = [
        played(owner, ("Ann", name, 10), players=(name, "Ann", "Cat")) for name in ("Ken", "Kenny")
    ]
    circle = open_circle(owner, *tables)
    (merge,) = circle.merge("Kenny", into="Ken").json["merges"]
    for name in ("Keneth", "Kenneth"):
        tables[renamed].record(type="rename", player=0, name=name)
        assert circle.totals == {(name, "Ken")[renamed]: 20, "Cat": 0, "Ann": -20}
    (shown,) = circle.view["merges"]
    assert (shown["name"], shown["into"]) == [("Kenny", "Kenneth"), ("Kenneth", "Ken")][renamed]
    circle.record(type="cancel_merge", target=merge["id"])
    assert circle.totals == {"Kenneth": 10, ("Kenny", "Ken")[renamed]: 10, "Cat": 0, "Ann": -20}


def test_a_merged_player_who_is_renamed_to_someone_else_in_the_circle_becomes_them(owner):
    names = ("Ken", "Kenny", "May")
    tables = [played(owner, ("Ann", name, 10), players=(name, "Ann", "Cat")) for name in names]
    circle = open_circle(owner, *tables)
    circle.merge("Kenny", into="Ken")
    tables[1].record(type="rename", player=0, name="May")
    assert circle.totals == {"May": 20, "Ken": 10, "Cat": 0, "Ann": -30}


def test_names_hidden_at_an_online_table_stay_hidden_and_match_nobody(owner, phone):
    online = owner.open(
        game="paodekuai", mode="online", players=["Secret", ""], rules={"anonymous": True}
    )
    phone().at(online.token).post("/seats", {"name": "Ann"})
    circle = open_circle(owner, played(owner), online)
    assert "Secret" not in json.dumps(circle.view)
    assert [person["nights"] for person in circle.view["people"]] == [1] * 6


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


def test_the_whatsapp_text_has_standings_and_transfers_and_formats_no_name(owner):
    table = played(
        owner, ("*Ann*", "Bob", 150), ("Cat", "Bob", 50), players=("*Ann*", "Bob", "Cat")
    )
    circle = open_circle(owner, table, name="_Fri_")
    assert circle.pay("Cat", "Bob", 50)["text"].replace("\n\n", "\n").splitlines()[:-1] == [
        "🀄 *＿Fri＿*",
        "1 night",
        "1. Bob  +2",
        "2. Cat  −0.5",
        "3. ＊Ann＊  −1.5",
        "*Who pays whom* · 1 transfer settles it",
        "👉 ＊Ann＊ pays Bob  1.5",
        "✅ Cat pays Bob  0.5 (paid)",
    ]


def test_an_impossible_change_names_its_field_and_changes_nothing(owner):
    circle = open_circle(owner, played(owner))
    before = circle.view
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
    monkeypatch.setattr(limits, "MAX_TICKS", 0)
    monkeypatch.setattr(merging, "MAX_MERGES", 0)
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
