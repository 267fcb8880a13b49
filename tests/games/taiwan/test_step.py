import json
from collections import Counter
from pathlib import Path

import pytest

from tests.games.nights import call_of, play
from tests.games.taiwan.paper import Paper

CASES = json.loads(Path(__file__).with_name("cases.json").read_bytes())
PLAIN = {"base": 0, "dealer_bonus": False}
CUT = {"type": "cut", "debtor": 2, "creditor": 1}


def win(winner, discarder, faan):
    wins = [{"winner": winner, "faan": faan}]
    return {"type": "discard_win", "discarder": discarder, "wins": wins}


def facts(view, *names):
    known = view | {"totals": [player["total"] for player in view["players"]]}
    return {name: known[name] for name in names}


@pytest.fixture
def after(phone):
    def played(*events, **rules):
        table = phone().open(game="taiwan", players=["嫲嫲", "阿明", "Ken", "二家姐"], rules=rules)
        for event in events:
            table.record(event)
        return table

    return played


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["case"])
def test_worked_examples(after, case):
    expected = {name: case[name] for name in ("totals", "dealer", "dealer_streak", "debts")}
    assert facts(after(*case["events"], **case["rules"]).view, *expected) == expected


def test_random_nights_agree_with_a_paper_ledger_after_every_entry_and_correction(phone):
    seen = Counter()
    for seed in range(5):
        table, turns = play(phone(), "taiwan", seed, "en", events=150)
        # The entries that stand, kept here as an editor keeps text.
        standing, done, undone = [], [], []
        for _, _, view in filter(lambda turn: turn.after, turns):
            row = view["recent"][-1]
            standing = edited(standing, row, done, undone)
            paper = Paper(turns[0].before["rules"])
            for _, event in standing:
                if event:
                    paper.write(event)
            assert facts(view, *paper.facts()) == paper.facts(), (seed, row)
            seen.update(remark["kind"] for remark in row.get("remarks", []))
            seen.update([row["event"]["type"], "moved" if row.get("moved_later") else "still"])
        assert table.get("/settlement").json["nets"] == table.totals
    assert min(seen[what] for what in ("pull", "kick", "cut", "moved", "substitute")) >= 3, seen


def edited(standing, row, done, undone):
    event = row["event"]
    if event["type"] in ("undo", "redo"):
        source, target = (done, undone) if event["type"] == "undo" else (undone, done)
        target.append(standing)
        return source.pop()
    done.append(standing)
    undone.clear()
    if event["type"] == "amend":
        return [(seq, event["event"] if seq == event["target"] else old) for seq, old in standing]
    if event["type"] == "insert":
        place = [seq for seq, _ in standing].index(event["before"])
        return [*standing[:place], (row["seq"], event["event"]), *standing[place:]]
    return [*standing, (row["seq"], event)]


def test_correcting_an_early_hand_moves_later_ones_and_viewers_are_told(after, phone):
    table = after(win(1, 2, 21), win(1, 2, 10), win(1, 2, 15), CUT, **PLAIN)
    table.record(type="amend", target=2, event=win(3, 0, 10))
    viewer = phone().at(table.token)
    row = viewer.view["recent"][-1]
    assert (row["deltas"], row["moved_later"]) == ([-1000, -4200, 4200, 1000], True)
    assert row["text"].endswith("之後幾局嘅分都跟住變咗")
    # The cut has lost its debt of three 口, and so does nothing.
    assert viewer.view["debts"] == [{"debtor": 2, "creditor": 1, "amount": 1500, "count": 1}]
    assert viewer.history[0]["text"] == "Ken同阿明斬拉（嗰陣冇得斬）"
    last = table.record(type="amend", target=3, event=win(1, 2, 16))["recent"][-1]
    assert last["moved_later"] is False


def test_a_debt_at_the_limit_on_amounts_gets_no_more_half_shares(after):
    table = after(win(1, 2, 8), win(1, 2, 1), unit=10_000_000, **PLAIN)
    assert table.view["debts"][0]["amount"] == 130_000_000
    assert table.record(win(1, 2, 1))["debts"][0]["amount"] == 140_000_000


@pytest.mark.parametrize(
    ("event", "field", "cause"),
    [
        ({"type": "settings", "rules": {"unit": 0}}, "rules.unit", "one faan must be more than 0"),
        (CUT, "debtor", "Ken has no debt of 3 wins or more to 阿明"),
        (CUT | {"debtor": 3}, "debtor", "二家姐 has no debt"),
        ({"type": "insert", "before": 2, "event": CUT}, "debtor", "Ken has no debt"),
        (win(1, 1, 5), "discarder", "cannot both win and discard"),
        (win(1, 2, 999), "wins.0.faan", "a share of 1,998,005; the limit is 1,000,000"),
        ({"type": "self_draw", "winner": 0, "faan": 1000}, "faan", "at most 999"),
    ],
)
def test_bad_input_is_refused_by_its_cause_and_changes_nothing(after, event, field, cause):
    table = after(win(1, 2, 1), win(1, 2, 1), unit=200_000)
    view = table.view
    reply = table.post("/events?lang=en", {"id": "bad", "base": 2, **event})
    assert (reply.status_code, reply.json["error"]["field"]) == (422, field)
    assert cause in reply.json["error"]["message"]
    assert table.view == view


def test_the_line_and_the_call_say_when_a_debt_is_pulled_or_halved(after):
    table = after(win(1, 2, 21), **PLAIN)
    assert call_of(table, win(1, 2, 10)) == "阿明食糊，十番，Ken出銃，拉Ken兩口"
    assert table.record(win(1, 2, 10))["latest"] == "阿明食糊 10 番，Ken出銃（拉Ken 2 口加 11）"
    assert call_of(table, win(2, 1, 2)) == "Ken食糊，兩番，阿明出銃，Ken踢半"
    assert table.record(win(2, 1, 2))["latest"] == "Ken食糊 2 番，阿明出銃（Ken踢半減 21）"


def test_with_no_pull_a_faan_is_called_a_tai(after):
    table = after({"type": "self_draw", "winner": 0, "faan": 4}, pull=False)
    assert table.view["latest"] == "嫲嫲自摸 4 台"
    assert call_of(table, win(1, 2, 3)) == "阿明食糊，三台，Ken出銃"
