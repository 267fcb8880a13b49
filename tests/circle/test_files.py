"""A spreadsheet comes into a circle whole or not at all, and goes out again."""

import pytest
from sqlalchemy import func, select

from paumajai.ledger.circle import limits
from paumajai.ledger.phrases import say
from paumajai.ledger.refusals import Unavailable
from paumajai.store.circles import drafts
from paumajai.store.circles.models import SeatRecord
from tests.circles import open_circle, played
from tests.phones import refusal

SHEET = "日期,阿明,Ken,May\n2025/3/14,,200,-200\n2025/3/7,120,-120,0\n2025/3/7,120,-120,0\n"


@pytest.fixture
def circle(phone):
    return open_circle(phone())


def send(circle, sheet, **query):
    return circle.post("/import", data=sheet, query_string={"lang": "en", **query})


def test_a_preview_stores_nothing_and_an_import_adds_only_what_is_new(circle, phone):
    circle.add_past("2025-03-07", 阿明=12000, ken=-12000, May=0)
    before = circle.view
    assert refusal(send(circle.on(phone()), SHEET, preview=1)) == (403, "not_owner")
    preview = send(circle, SHEET + "2025/3/21,1,,-1\n", preview=1)
    assert (preview.status_code, preview.json["added"], circle.view) == (200, 3, before)
    reply = send(circle, SHEET, game="paumajai")
    assert (reply.status_code, reply.json["added"], reply.json["warnings"]) == (201, 2, [])
    assert [night["new"] for night in reply.json["nights"]] == [False, True, True]
    assert reply.json["nights"][2] == {
        "date": "2025-03-14",
        "results": [{"name": "Ken", "total": 20000}, {"name": "May", "total": -20000}],
        "new": True,
    }
    assert (circle.totals, circle.transfers) == ({"阿明": 24000, "Ken": -4000, "May": -20000}, [])
    assert circle.get(game="paumajai").json["night_count"] == 2
    assert send(circle, SHEET).json["added"] == 0
    other = send(circle, "Date,Ken,May,Zoe\n2025-03-14,5,-5,\n2025-04-01,1,,-1", preview=1).json
    assert (other["added"], len(other["warnings"])) == (2, 1)
    assert [(each["name"], each["known"]) for each in other["people"]][1:] == [
        ("May", True),
        ("Zoe", False),
    ]


def test_a_night_with_other_totals_leads_the_warnings_and_is_replaced_skipped_or_added(circle):
    circle.add(played(circle.phone, ("Ann", "Bob", 100), players=("Ann", "Bob", "Cat")))
    today = circle.view["nights"][0]["date"]
    send(circle, "Date,Ken,May\n2025-03-07,1,-1\n2025-03-14,2,-2\n2025-03-21,3,-3")
    before = circle.totals
    file = (
        "Date,Ken,May,Ann,Bob,Cat\n2025-03-07,10,-11\n2025-03-14,20,-20\n2025-03-21,30,-30\n"
        f"{today},,,9,-9,0"
    )
    preview = send(circle, file, preview=1).json
    first, second, third, _ = (each["id"] for each in preview["rivals"])
    assert [each["replaceable"] for each in preview["rivals"]] == [True, True, True, False]
    assert preview["warnings"][0].startswith("Row 2: the circle has a night on 2025-03-07")
    assert (preview["added"], preview["serious"]) == (4, 5)
    choices = {"other_totals": "replace", "rivals": f"{second}:skip,{third}:add"}
    assert [send(circle, file, **choices).json["added"] for _ in range(2)] == [2, 0]
    assert circle.totals == before | {"Ken": 4500, "May": -4600}
    assert first not in [night["id"] for night in circle.view["nights"]]
    latest = max(each["id"] for each in circle.view["imports"])
    circle.record(type="cancel_import", target=latest)
    assert circle.totals == before


def test_the_query_names_the_encoding_year_and_columns_and_a_preview_can_explain(circle):
    file = "日期,嫲嫲,Ken,Tea\n7/3,5,-5,3".encode("big5hkscs")
    assert refusal(send(circle, file)) == (400, "encoding")
    assert refusal(send(circle, file, encoding="latin-9")) == (422, "invalid")
    assert refusal(send(circle, file, encoding="big5", explain=1)) == (422, "no_year")
    asked = send(circle, file, encoding="big5", explain=1, preview=1).json
    assert (asked["problem"]["code"], asked["nights"]) == ("no_year", [])
    tea = asked["sheets"][0]["columns"][3]["id"]
    send(circle, file, encoding="big5", year=2025, date_order="mdy", columns=f"{tea}:left_out")
    assert circle.totals == {"嫲嫲": 500, "Ken": -500}
    assert circle.view["nights"][0]["date"] == "2025-07-03"


def test_an_export_reads_back_as_the_same_nights_here_and_in_another_circle(circle):
    names = ("=1+1", "", "Kenny", "Total")
    table = played(circle.phone, ("=1+1", "", 150), players=names, resting=["Eats"])
    circle.add(table)
    send(circle, SHEET)
    circle.merge("Kenny", into="Ken")
    export = circle.phone.client.get(f"{circle.path}/export.csv?lang=yue").data
    assert ",'=1+1," in export.decode()
    assert send(circle, export).json["added"] == 0
    other = open_circle(circle.phone)
    assert send(other, export).json["added"] == 4
    assert other.phone.client.get(f"{other.path}/export.csv?lang=yue").data == export


def test_a_file_that_is_wrong_or_does_not_fit_imports_nothing(circle, monkeypatch):
    before = circle.add_past("2024-01-01", Ann=1, Bob=-1)["nights"]
    bad = send(circle, SHEET + "2025/3/21,12O,-120,\n")
    assert bad.status_code == 422
    assert "12O" in bad.json["error"]["message"]
    assert send(circle, b"x" * (2**21 + 1)).status_code == 413
    for limit, value in (("MAX_NIGHTS", 3), ("MAX_PEOPLE", 4)):
        with monkeypatch.context() as patch:
            patch.setattr(limits, limit, value)
            assert refusal(send(circle, SHEET)) == (409, "full")
    assert circle.view["nights"] == before


@pytest.mark.both_databases
def test_nobody_sees_half_an_import_and_two_at_once_add_each_night_once(
    app, new_app, circle, monkeypatch
):
    other_server, seen = circle.on(circle.phone.through(new_app())), []
    batches = drafts._batches

    def interrupted(nights):
        monkeypatch.setattr(drafts, "_batches", batches)
        yield nights[:1]
        seen.append((other_server.view["people"], send(other_server, SHEET).json["added"]))
        yield nights[1:]

    monkeypatch.setattr(drafts, "SEATS_PER_WRITE", 1)
    monkeypatch.setattr(drafts, "_batches", interrupted)
    assert send(circle, SHEET).json["added"] == 0
    assert (seen, len(circle.view["nights"])) == ([([], 3)], 3)
    database = app.extensions["paumajai"].store.database
    assert database.read(lambda it: it.scalar(select(func.count()).select_from(SeatRecord))) == 8


def test_an_import_that_loses_its_database_half_way_adds_nothing(circle, monkeypatch):
    def failing(nights):
        yield nights[:1]
        raise Unavailable(say("There is no circle at this link."))

    with monkeypatch.context() as patch:
        patch.setattr(drafts, "_batches", failing)
        assert send(circle, SHEET).status_code == 503
    assert circle.view["nights"] == []
    assert send(circle, SHEET).json["added"] == 3


def test_an_import_is_never_on_the_tab_and_can_be_taken_back(circle):
    circle.add_past("2020-01-01", Zoe=0)
    send(circle, SHEET)
    view = circle.view
    [done], night = view["imports"], view["nights"][-1]
    assert (done["nights"], night["imported"], circle.balances) == (3, True, {})
    edit = {"date": night["date"], "results": [{"name": "Zoe", "total": 0}], "tab": True}
    reply = circle.send(edit, type="edit_past_night", target=night["id"])
    assert (reply.status_code, reply.json["error"]["field"]) == (422, "tab")
    view = circle.record(type="cancel_import", target=done["id"])
    assert (view["imports"], view["night_count"], list(view["names"].values())) == ([], 1, ["Zoe"])
