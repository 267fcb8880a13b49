import csv

import pytest

from paumajai.ledger.expenses import MAX_EXPENSES
from tests.phones import refusal


def expense(payer=0, amount=10000, sharers=(0, 1, 2), **fields):
    shares = [{"player": player, "weight": 1} for player in sharers]
    usual = {"type": "expense", "label": "食飯", "payer": payer, "amount": amount, "shares": shares}
    return usual | fields


def payment(**fields):
    return {"type": "payment", "from": 1, "to": 0, "amount": 2000} | fields


def parts(table):
    [only] = table.get("/settlement").json["expenses"]
    return {part["player"]: part["amount"] for part in only["parts"]}


def test_a_treat_follows_the_totals_through_later_hands_and_corrections(phone):
    table = phone().open(resting=["表妹"])
    table.record(expense(amount=10100, shares="winners", unit=100))
    assert parts(table) == {0: 2600, 1: 2500, 2: 2500, 3: 2500}
    won = table.record(type="discard_win", winners=[1], discarder=0)["version"]
    assert parts(table) == {1: 10100}
    corrected = {"type": "discard_win", "winners": [2], "discarder": 1}
    table.record(type="amend", target=won, event=corrected)
    for _ in range(2):
        table.record(type="discard_win", winners=[3], discarder=1)
    assert parts(table) == {2: 3400, 3: 6700}
    settlement = table.get("/settlement").json
    assert (settlement["shares"], settlement["units"]) == ({"1": "winners"}, {"1": 100})


def test_a_payment_keeps_its_date_and_note_and_the_public_never_sees_the_note(table):
    table.record(type="discard_win", winners=[0], discarder=1)
    details = {"date": "2025-03-07", "note": "生日快樂", "forgiven": True}
    assert table.record(payment(**details))["recent"][-1]["text"] == "東家唔使南家找 20"
    settlement = table.get("/settlement").json
    assert settlement["payments"] == [{"seq": 2, "from": 1, "to": 0, "amount": 2000, **details}]
    assert settlement["transfers"] == []
    assert "生日快樂" not in str(settlement["report"])


def test_one_transfer_can_clear_a_score_and_an_expense_after_closing(phone):
    table = phone().open(resting=["表妹"])
    table.record(type="discard_win", winners=[0], discarder=1)
    table.record(type="close")
    table.record(expense(payer=1, amount=4001, sharers=(4, 0), label=" 食飯\u3000"))
    settlement = table.get("/settlement").json
    parts = [{"player": 4, "amount": 2001}, {"player": 0, "amount": 2000}]
    assert settlement["expenses"] == [
        {"seq": 3, "label": "食飯", "payer": 1, "amount": 4001, "parts": parts}
    ]
    assert settlement["transfers"] == [{"from": 4, "to": 1, "amount": 2001}]
    assert table.totals == [2000, -2000, 0, 0, 0]
    assert settlement["report"]["trend"][-1]["totals"] == table.totals
    ranks, sums = settlement["text"].split("*使費*")
    assert "表妹" not in ranks
    assert "表妹  0 −20.01 = −20.01" in sums


def test_a_changed_expense_keeps_its_place_and_its_old_seq_no_longer_stands(table):
    table.record(expense())
    table.record(expense(label="房租"))
    table.record(expense(amount=5, replaces=1))
    listed = table.get("/settlement").json["expenses"]
    assert [(each["seq"], each["amount"]) for each in listed] == [(3, 5), (2, 10000)]
    assert table.send(type="cancel_expense", target=1).status_code == 422


@pytest.mark.parametrize(
    ("event", "cause"),
    [
        (expense(sharers=()), "at least one person to share it"),
        (expense(shares=[{"player": 0, "weight": 0}]), "“shares.0.weight” must be at least 1"),
        (expense(amount=100_000_001), "at most 1,000,000 points"),
        (expense(sharers=(1, 1)), "South is listed twice"),
        (expense(sharers=(4,)), "no player 4"),
        (expense(payer=7), "no player 7"),
        (expense(label="長" * 41), "at most 40 characters"),
        (expense(replaces=0), "not an expense"),
        (expense(shares="losers"), "“shares” must be one of 'winners'"),
        (expense(shares=7), "“shares” must be a list"),
        (expense(amount=10050, unit=100), "100.5 cannot be split into whole units of 1"),
        (expense(unit=0), "“unit” must be at least 1"),
        (payment(date="2025-02-30"), "must be a real day"),
        (payment(note="長" * 61), "at most 60 characters"),
    ],
)
def test_an_impossible_expense_or_payment_is_refused_with_its_cause(table, event, cause):
    reply = table.post("/events?lang=en", {"id": "x", "base": 0, **event})
    assert reply.status_code == 422
    assert cause in reply.json["error"]["message"]
    assert table.view["version"] == 0


def test_only_the_host_adds_one_and_a_full_list_can_still_be_changed(table, phone):
    assert phone().at(table.token).send(expense()).status_code == 403
    for base in range(MAX_EXPENSES):
        table.post("/events", {"id": f"{base}", "base": base, **expense()})
    assert refusal(table.send(expense())) == (409, "full")
    table.record(expense(replaces=1))


def test_an_online_table_takes_expenses_and_its_copies_keep_those_that_stand(phone):
    host = phone()
    table = host.open(game="paodekuai", mode="online", players=2, time_zone="America/Vancouver")
    table.record(type="add_bot")
    first = table.record(expense(sharers=(0, 1)))["version"]
    table.record(expense(sharers=(1,), amount=700, replaces=first))
    table.record(type="cancel_expense", target=table.record(expense(sharers=(1,)))["version"])
    imported = host.client.post("/api/import", data=table.get("/export.json").data)
    for copy in (table, host.took(imported), host.took(table.post("/fork"))):
        assert copy.get("/settlement").json["transfers"] == [{"from": 1, "to": 0, "amount": 700}]
        assert copy.view["time_zone"] == "America/Vancouver"


def test_the_csv_shows_expenses_and_totals_only_when_asked(phone):
    table = phone().open()
    table.record(type="discard_win", winners=[3], discarder=0)
    table.record(expense(amount=99900))
    table.record(expense(replaces=2))

    def rows(query=""):
        return list(csv.reader(table.get(f"/export.csv{query}").text.splitlines()))[1:]

    won, zeros, spent = ["-20", "0", "0", "20"], ["0"] * 4, ["66.66", "-33.33", "-33.33", "0"]
    assert [row[3:] for row in rows()] == [won, zeros, zeros]
    with_totals = rows("?totals=1")
    assert [row[3:] for row in with_totals[:3]] == [won, zeros, spent]
    assert [row[2:] for row in with_totals[3:]] == [
        ["輸贏", *won],
        ["使費", *spent],
        ["合計", "46.66", "-33.33", "-33.33", "20"],
    ]


def test_a_newcomer_who_is_in_an_expense_before_any_seat_is_a_guest_until_they_sit(phone):
    def guests(view):
        return [player["name"] for player in view["players"] if player.get("guest")]

    table = phone().open(resting=["Waits"])
    for name in ("Eats", "Pays", "Played", "Late"):
        table.record(type="join", name=name)
    table.record(type="substitute", seat=0, player=7)
    table.record(type="substitute", seat=0, player=0)
    assert guests(table.record(expense(payer=6, sharers=(0, 4, 5, 7)))) == ["Eats", "Pays"]
    assert guests(table.record(type="substitute", seat=1, player=5)) == ["Pays"]
