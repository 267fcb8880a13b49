"""Every event, mixed with undo, redo, replays, copies, export and import, against a model."""

from random import Random

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from tests.tables.model import SCORING, SEATING, ModelTable, parts

AMOUNTS = st.sampled_from([0, 1, 10, 50, 2000, 100_000_000])
RULE_CHANGES = st.fixed_dictionaries(
    {"chase": st.just(True)},
    optional={
        **dict.fromkeys(["kong", "win", "horse"], AMOUNTS),
        **dict.fromkeys(["discarder_pays_all", "multi_win"], st.booleans()),
        "max_horses": st.integers(0, 12),
    },
)
CHANCE = st.integers().map(Random)


def scoring_entry(chance, then):
    player, *others = chance.sample(then.seats, len(then.seats))
    winners = others[: chance.randint(1, len(others)) if then.rules["multi_win"] else 1]
    one_or_all = chance.choice([None, others[0]])
    horses = chance.randint(0, then.rules["max_horses"])
    entries = [
        {"type": "self_draw", "winner": player, "horses": horses, "payer": one_or_all},
        {"type": "discard_win", "winners": winners, "discarder": player},
        {"type": "kong", "player": player, "kind": "exposed", "discarder": others[0]},
        {"type": "kong", "player": player, "kind": chance.choice(["added", "concealed"])},
        {"type": "false_win", "player": player, "amount": chance.randrange(5000)},
        {"type": "draw"},
    ]
    payee, *payers = chance.sample(range(len(then.names)), 3)
    entries.append({"type": "adjustment", "payers": payers, "payees": [payee], "amount": 250})
    if then.rules["chase"]:
        kind = chance.choice(["chase", "chased", "landlord", "landlorded"])
        chase = {"type": "chase", "player": player, "kind": kind, "target": one_or_all}
        entries.append({**chase, "amount": chance.randrange(5000)})
    return chance.choice(entries)


class Night(RuleBasedStateMachine):
    def __init__(self, host):
        super().__init__()
        self.host = host

    @initialize(seats=st.sampled_from([3, 4]), resting=st.sampled_from([[], ["X"], ["X", "Y"]]))
    def open(self, seats, resting):
        self.model = ModelTable(list("ABCD"[:seats]), resting)
        self.table = self.host.open(
            players=self.model.names, resting=resting, time_zone="Asia/Kathmandu"
        )

    @property
    def now(self):
        return self.model.state()

    def record(self, event=None, /, **fields):
        event = event or fields
        self.table.record(event)
        self.model.record(event)

    def scoring_seqs(self):
        return [seq for seq, event in self.model.entries if not event or event["type"] in SCORING]

    @rule(chance=CHANCE)
    def score(self, chance):
        if self.now.closed:
            assert self.table.send(scoring_entry(chance, self.now)).status_code == 409
        else:
            for _ in range(chance.randint(1, 3)):
                self.record(scoring_entry(chance, self.now))

    @rule(changes=RULE_CHANGES)
    def change_settings(self, changes):
        self.record(type="settings", rules=changes)

    @rule(chance=CHANCE)
    def move_people(self, chance):
        now = self.now
        name, roster = f"P{self.model.version}", range(len(now.names))
        seat = chance.randrange(min(len(now.seats) + 1, 4))
        events = [
            {"type": "rename", "player": chance.choice(roster), "name": name},
            {
                "type": "reseat",
                "seats": chance.sample(roster, min(chance.randint(3, 4), len(roster))),
            },
            {"type": "dealer", "player": chance.choice(now.seats)},
            {"type": "substitute", "seat": seat, "name": name},
            {"type": "join", "name": name},
        ]
        if resting := sorted(set(roster) - set(now.seats)):
            events.append({"type": "substitute", "seat": seat, "player": chance.choice(resting)})
        self.record(chance.choice(events))

    @rule()
    def draw_seats(self):
        drawn = self.table.record(type="draw_seats")["seats"]
        assert sorted(drawn) == sorted(self.now.seats)
        self.model.record({"type": "draw_seats", "seats": drawn})

    @precondition(lambda self: self.model.entries and len(self.now.names) < 20)
    @rule(chance=CHANCE)
    def swap_late(self, chance):
        now = self.now
        seat = chance.randrange(min(len(now.seats) + 1, 4))
        resting = [{"player": each} for each in range(len(now.names)) if each not in now.seats]
        newcomer = chance.choice([{"name": f"P{self.model.version}"}, *resting])
        passed = self.model.entries[-chance.randint(1, 5) :]
        self.record(type="substitute", seat=seat, **newcomer)
        move = {"type": "move_substitute", "target": self.model.version, "before": passed[0][0]}
        if not now.closed:
            self.record(scoring_entry(chance, self.now))
        if any(event and event["type"] in SEATING for _, event in passed):
            assert self.table.send(move).status_code == 422
        else:
            self.record(move)

    @rule(chance=CHANCE)
    def spend(self, chance):
        roster = range(len(self.now.names))
        sharers = chance.sample(roster, chance.randint(1, len(roster)))
        expense = {
            "type": "expense",
            "label": "房租",
            "payer": chance.choice(roster),
            "amount": chance.randint(1, 100_000),
            "shares": [{"player": each, "weight": chance.randint(1, 3)} for each in sharers],
        }
        events = [expense]
        for seq in self.now.expenses:
            events += [{**expense, "replaces": seq}, {"type": "cancel_expense", "target": seq}]
        self.record(chance.choice(events))

    @rule(chance=CHANCE)
    def wind_up(self, chance):
        payer, payee = chance.sample(range(len(self.now.names)), 2)
        events = [
            {"type": "reopen" if self.now.closed else "close"},
            {"type": "note", "player": payee, "note": f"FPS {chance.random()}"},
            {"type": "payment", "from": payer, "to": payee, "amount": chance.randint(1, 9000)},
            *({"type": "cancel_payment", "target": seq} for seq in self.now.paid),
        ]
        self.record(chance.choice(events))

    @precondition(lambda self: self.scoring_seqs())
    @rule(chance=CHANCE)
    def amend(self, chance):
        target = chance.choice(self.scoring_seqs())
        entry = scoring_entry(chance, self.model.state(before=target))
        self.record(type="amend", target=target, event=chance.choice([entry, entry, None]))

    @precondition(lambda self: self.model.entries and not self.now.closed)
    @rule(chance=CHANCE)
    def insert(self, chance):
        before, _ = chance.choice(self.model.entries)
        then = self.model.state(before)
        event = {"type": "insert", "before": before, "event": scoring_entry(chance, then)}
        if then.closed:
            assert self.table.send(event).status_code == 422
        else:
            self.record(event)

    @rule(direction=st.sampled_from(["undo", "redo"]), times=st.integers(1, 4))
    def step(self, direction, times):
        for _ in range(times):
            if self.model.past if direction == "undo" else self.model.future:
                self.record(type=direction)
            else:
                assert self.table.send(type=direction).status_code == 409

    @precondition(lambda self: self.model.past)
    @rule()
    def undo_then_redo_changes_nothing(self):
        before = self.table.view["players"], self.table.history
        self.record(type="undo")
        self.record(type="redo")
        assert (self.table.view["players"], self.table.history) == before

    @rule()
    def a_replay_equals_the_cached_state(self):
        cached = self.table.view, self.table.history
        self.host.client.application.extensions["paumajai"].tables.cache.forget(self.table.token)
        assert (self.table.view, self.table.history) == cached

    @rule(by_file=st.booleans())
    def carry_on_in_a_copy(self, by_file):
        history = self.table.history
        if by_file:
            reply = self.host.client.post("/api/import", data=self.table.get("/export.json").data)
        else:
            reply = self.table.post("/fork")
        self.table = self.host.took(reply)
        assert self.table.history == history

    @invariant()
    def the_view_agrees(self):
        view, now = self.table.view, self.now
        before_last, last = now.at_hand_ends[-2:]
        assert [(each["name"], each["total"], each["last"]) for each in view["players"]] == [
            (name, now.totals[player], last[player] - before_last[player])
            for player, name in enumerate(now.names)
        ]
        assert now.rules.items() <= view["rules"].items()
        for field in ("seats", "closed", "hand"):
            assert view[field] == getattr(now, field)
        assert view["version"] == self.model.version
        assert (view["can_undo"], view["can_redo"]) == (
            bool(self.model.past),
            bool(self.model.future),
        )

    @invariant()
    def the_history_agrees_and_every_entry_sums_to_zero(self):
        history = self.table.get("/history?limit=500").json["entries"]
        assert [(entry["seq"], entry["event"]) for entry in reversed(history)] == [
            (seq, event) for seq, event in self.model.entries if event
        ]
        assert all(sum(entry["deltas"]) == 0 for entry in history)
        assert all(entry["at"].endswith("+05:45") for entry in history)

    @invariant()
    def paying_every_transfer_leaves_everyone_level(self):
        now, settlement = self.now, self.table.get("/settlement").json
        assert {
            each["seq"]: {part["player"]: part["amount"] for part in each["parts"]}
            for each in settlement["expenses"]
        } == {seq: parts(expense) for seq, expense in now.expenses.items()}
        for expense in now.expenses.values():
            now.totals[expense["payer"]] += expense["amount"]
            now.totals.subtract(parts(expense))
        for transfer in (*now.paid.values(), *settlement["transfers"]):
            now.totals[transfer["from"]] += transfer["amount"]
            now.totals[transfer["to"]] -= transfer["amount"]
        assert not any(now.totals.values())
        assert settlement["notes"] == [
            now.notes.get(player, "") for player in range(len(now.names))
        ]


def test_any_night_agrees_with_the_model(phone):
    run_state_machine_as_test(
        lambda: Night(phone()),
        settings=settings(
            max_examples=15,
            stateful_step_count=40,
            derandomize=True,
            deadline=None,
            phases=[Phase.generate],  # Shrinking a whole night takes many minutes.
            suppress_health_check=list(HealthCheck),
        ),
    )
