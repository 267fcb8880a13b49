"""Random tables and events, for the suite that every game passes."""

from tests.games.sampling import AMOUNTS, NAMES, maybe, switches


def opening(chance):
    rules = {stake: chance.choice(AMOUNTS) for stake in ("kong", "win", "horse")}
    rules |= switches(chance, "discarder_pays_all", "multi_win", "chase", "horses_on_discard")
    rules |= {
        "max_horses": chance.choice([0, 4, 12]),
        "cap": chance.choice([None, None, *AMOUNTS[1::3]]),
        "kong_shares": {kind: chance.randrange(10) for kind in ("exposed", "added", "concealed")},
        "multipliers": [
            {"name": f"牌{number}", "times": chance.randint(2, 16)}
            for number in range(chance.choice([0, 3, 8]))
        ],
    }
    return {"players": NAMES[: chance.choice([3, 4])], "rules": rules}


def events(chance, player, view):
    ticked = maybe(chance, multipliers=chance.choices(range(4), k=chance.randrange(3)))
    horses, amount = chance.choice([0, 0, 1, 2, 5, 12]), chance.choice(AMOUNTS)
    winners = [player() for _ in range(chance.choice([1, 1, 2]))]
    kong = chance.choice(["exposed", "added", "concealed"])
    chase = chance.choice(["chase", "chased", "landlord", "landlorded"])
    other = chance.choice([None, player()])
    return [
        {"type": "self_draw", "winner": player(), "horses": horses, "payer": other, **ticked},
        {"type": "discard_win", "winners": winners, "discarder": player()}
        | maybe(chance, horses=horses)
        | ticked,
        {"type": "kong", "player": player(), "kind": kong, "discarder": other},
        {"type": "chase", "player": player(), "kind": chase, "target": other, "amount": amount},
        {"type": "false_win", "player": player()} | maybe(chance, amount=amount),
        {"type": "draw"},
        {"type": "dealer", "player": player()},
    ]
