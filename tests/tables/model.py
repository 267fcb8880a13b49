"""A slow, plain 跑馬仔 table that shares no code with the product.

It keeps whole copies of the entry list for undo, and scores everything again for every question.
"""

from collections import Counter
from fractions import Fraction
from types import SimpleNamespace

DEFAULT_RULES = {
    "kong": 1000,
    "win": 2000,
    "horse": 2000,
    "max_horses": 4,
    "discarder_pays_all": False,
    "multi_win": False,
    "chase": False,
}
ENDS_HAND = {"self_draw", "discard_win", "draw", "false_win"}
SCORING = ENDS_HAND | {"kong", "chase", "adjustment"}
NAMING = {"rename", "join"}
SEATING = {"substitute", "reseat", "draw_seats"}
WITH_ROLES = SCORING - {"adjustment"} | {"dealer"}


class ModelTable:
    def __init__(self, names, resting):
        self.names, self.resting = names, resting
        self.version = 0
        self.entries = []
        self.past, self.future = [], []

    def record(self, event):
        self.version += 1
        if event["type"] == "undo":
            self.future.append(self.entries)
            self.entries = self.past.pop()
            return
        if event["type"] == "redo":
            self.past.append(self.entries)
            self.entries = self.future.pop()
            return
        self.past, self.future = [*self.past, self.entries][-40:], []
        entries = list(self.entries)
        seqs = [seq for seq, _ in entries]
        if event["type"] == "amend":
            entries[seqs.index(event["target"])] = (event["target"], event["event"])
        elif event["type"] == "insert":
            entries.insert(seqs.index(event["before"]), (self.version, event["event"]))
        elif event["type"] == "move_substitute":
            first, last = seqs.index(event["before"]), seqs.index(event["target"])
            passed = list(self._replayed(first, last))
            naming = [(seq, each) for seq, each in passed if each and each["type"] in NAMING]
            others = [entry for entry in passed if entry not in naming]
            entries[first : last + 1] = [*naming, entries[last], *others]
        else:
            entries.append((self.version, event))
        self.entries = entries

    def _replayed(self, first, last):
        seq, swap = self.entries[last]
        then = self.state(before=seq)
        newcomer = swap.get("player", len(then.names))
        role = dict.fromkeys(then.seats[swap["seat"] : swap["seat"] + 1], newcomer)
        for seq, event in self.entries[first:last]:
            changed = event and dict(event)
            if event and event["type"] in WITH_ROLES:
                for field in {"winner", "payer", "discarder", "player", "target"} & set(event):
                    changed[field] = role.get(event[field], event[field])
                if "winners" in event:
                    changed["winners"] = [role.get(each, each) for each in event["winners"]]
            yield seq, changed

    def state(self, before=None):
        now = SimpleNamespace(
            names=[*self.names, *self.resting],
            seats=list(range(len(self.names))),
            rules=dict(DEFAULT_RULES),
            closed=False,
            hand=1,
            totals=Counter(),
            at_hand_ends=[Counter(), Counter()],
            paid={},
            notes={},
            expenses={},
        )
        for seq, event in self.entries:
            if seq == before:
                break
            if event and event["type"] in SCORING:
                _score(now, event)
            elif event:
                _arrange(now, seq, event)
        return now


def _score(now, event):
    for payer, payee, amount in _payments(now, SimpleNamespace(**event)):
        now.totals[payer] -= amount
        now.totals[payee] += amount
    if event["type"] in ENDS_HAND:
        now.hand += 1
        now.at_hand_ends.append(now.totals.copy())


def _payments(now, event):
    rules = SimpleNamespace(**now.rules)
    player = getattr(event, "winner", getattr(event, "player", None))
    others = [other for other in now.seats if other != player]
    match event.type, getattr(event, "kind", None):
        case "self_draw", _:
            share = rules.win + event.horses * rules.horse
            return [
                (other if event.payer is None else event.payer, player, share) for other in others
            ]
        case "discard_win", _:
            amount = rules.win * (len(now.seats) - 1 if rules.discarder_pays_all else 1)
            return [(event.discarder, winner, amount) for winner in event.winners]
        case "kong", "exposed":
            return [(event.discarder, player, 3 * rules.kong)]
        case "kong", kind:
            return [(other, player, rules.kong * (1 if kind == "added" else 2)) for other in others]
        case "chase", kind:
            amount = -event.amount if kind.endswith("ed") else event.amount
            return [(other, player, amount) for other in others if event.target in (None, other)]
        case "false_win", _:
            return [(player, other, event.amount) for other in others]
        case "adjustment", _:
            return [(one, other, event.amount) for one in event.payers for other in event.payees]
    return []


def parts(expense):
    """Each hundredth left over goes to whoever is furthest below their exact share."""
    whole = sum(share["weight"] for share in expense["shares"])
    exact = {
        share["player"]: Fraction(expense["amount"] * share["weight"], whole)
        for share in expense["shares"]
    }
    owed = {player: int(share) for player, share in exact.items()}
    while sum(owed.values()) < expense["amount"]:
        owed[max(owed, key=lambda player: exact[player] - owed[player])] += 1
    return owed


def _arrange(now, seq, event):
    match event:
        case {"type": "settings", "rules": rules}:
            now.rules |= rules
        case {"type": "rename", "player": player, "name": name}:
            now.names[player] = name
        case {"type": "substitute", "seat": seat, "name": name}:
            now.seats[seat : seat + 1] = [len(now.names)]
            now.names.append(name)
        case {"type": "substitute", "seat": seat, "player": player}:
            now.seats[seat : seat + 1] = [player]
        case {"type": "reseat" | "draw_seats", "seats": seats}:
            now.seats = list(seats)
        case {"type": "join", "name": name}:
            now.names.append(name)
        case _:
            _wind_up(now, seq, event)


def _wind_up(now, seq, event):
    match event:
        case {"type": "expense"}:
            now.expenses.pop(event.get("replaces"), None)
            now.expenses[seq] = event
        case {"type": "cancel_expense", "target": target}:
            del now.expenses[target]
        case {"type": "close" | "reopen" as kind}:
            now.closed = kind == "close"
        case {"type": "note", "player": player, "note": note}:
            now.notes[player] = note
        case {"type": "payment"}:
            now.paid[seq] = event
        case {"type": "cancel_payment", "target": target}:
            del now.paid[target]
