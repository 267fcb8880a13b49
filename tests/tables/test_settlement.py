import pytest

from tests.phones import refusal


def owed(table):
    transfers = table.get("/settlement").json["transfers"]
    return sorted((transfer["from"], transfer["to"], transfer["amount"]) for transfer in transfers)


def pay(table, payer, payee, amount):
    return table.send({"type": "payment", "from": payer, "to": payee, "amount": amount})


def test_tenths_leave_no_dust_and_a_level_player_no_transfer(phone):
    table = phone().open(rules={"kong": 10, "win": 20})
    table.record(type="kong", player=0, kind="exposed", discarder=1)
    table.record(type="discard_win", winners=[2], discarder=0)
    table.record(type="discard_win", winners=[0], discarder=2)
    assert owed(table) == [(1, 0, 30)]
    text = table.get("/settlement").json["text"]
    assert "0.3" in text
    assert "0.30" not in text
    assert "−0\n" not in text


def test_a_payment_stays_right_after_a_correction(table):
    table.record(type="self_draw", winner=0, horses=1)
    table.record(type="close")
    assert pay(table, 1, 0, 4000).status_code == 201
    assert owed(table) == [(2, 0, 4000), (3, 0, 4000)]
    table.record(type="amend", target=1, event={"type": "draw"})
    assert (table.totals, owed(table)) == ([0] * 4, [(0, 1, 4000)])


def test_a_tick_can_be_taken_back_once(table):
    table.record(type="discard_win", winners=[0], discarder=1)
    pay(table, 1, 0, 2000)
    (payment,) = table.get("/settlement").json["payments"]
    table.record(type="cancel_payment", target=payment["seq"])
    assert owed(table) == [(1, 0, 2000)]
    assert table.send(type="cancel_payment", target=payment["seq"]).status_code == 422


@pytest.mark.parametrize("payment", [(0, 0, 1), (0, 4, 1), (0, 1, 0), (0, 1, -1)])
def test_an_impossible_payment_is_refused(table, payment):
    assert refusal(pay(table, *payment)) == (422, "invalid")


def test_a_payment_passes_the_limit_of_an_amount_only_as_far_as_a_debt_does(table):
    assert "at most 1,000,000 points" in refused_in_english(table, 100_000_001)
    for _ in range(2):
        table.record(type="adjustment", label="", payers=[1], payees=[0], amount=100_000_000)
    assert "at most 2,000,000 points" in refused_in_english(table, 200_000_001)
    assert (pay(table, 1, 0, 200_000_000).status_code, owed(table)) == (201, [])


def refused_in_english(table, amount):
    table.phone.client.set_cookie("language", "en")
    reply = pay(table, 1, 0, amount)
    assert refusal(reply) == (422, "invalid")
    return reply.json["error"]["message"]


def test_a_note_is_in_the_text_but_not_on_the_public_page(table):
    table.record(type="self_draw", winner=0, horses=0)
    table.record(type="note", player=0, note="FPS 98765432")
    text = table.get("/settlement").json["text"]
    page = table.phone.client.get(table.post("/result").json["url"]).text
    assert "98765432" in text
    assert "98765432" not in page
    assert table.token not in text + page


def test_a_result_is_the_same_when_asked_twice_and_stays_frozen(table, phone):
    table.record(type="self_draw", winner=0, horses=2)
    first = table.post("/result").json
    assert phone().at(table.token).post("/result").json == first
    page = table.phone.client.get(first["url"]).text
    table.record(type="undo")
    assert table.post("/result").json != first
    assert table.phone.client.get(first["url"]).text == page


def test_the_story_counts_what_each_player_did(table):
    for event in (
        {"type": "kong", "player": 0, "kind": "concealed"},
        {"type": "self_draw", "winner": 0, "horses": 2},
        {"type": "discard_win", "winners": [0], "discarder": 1},
        {"type": "self_draw", "winner": 3, "horses": 4},
        {"type": "amend", "target": 4, "event": None},
        {"type": "kong", "player": 2, "kind": "added"},
    ):
        table.record(event)
    report = table.get("/settlement").json["report"]
    east, south = report["players"][:2]
    counts = dict(zip(report["count_labels"], east["counts"], strict=True))
    assert counts == {"食糊": 2, "自摸": 1, "出銃": 0, "槓": 1, "獎馬": 2}
    assert (east["best_hand"], east["titles"]) == (24000, ["自摸王", "馬王"]), "a tie for kongs"
    assert south["titles"] == ["出銃王"]
    assert [point["totals"][0] for point in report["trend"]] == [0, 24000, 26000, 25000]
