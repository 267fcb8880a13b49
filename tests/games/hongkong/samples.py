"""Random tables and events, for the suite that every game passes."""

from tests.games.sampling import AMOUNTS, NAMES, maybe, switches


def opening(chance):
    most = chance.choice([3, 8, 13])
    rules = switches(chance, "draw_keeps_dealer", "multi_win") | {
        "base": chance.choice([0, 2, 50, 200]),
        "rise": chance.choice(["half", "full"]),
        "portions": chance.choice([None, chance.choices(AMOUNTS, k=most + 1)]),
        "min_faan": chance.choice([0, 1, 3]),
        "max_faan": most,
        "discarder_pays": chance.choice(["all", "half", "half"]),
    }
    return {"players": NAMES[:4], "rules": rules}


def events(chance, player, view):
    def win(*more):
        patterns = chance.sample(["dragon", "dragon", "half_flush", *more], chance.randrange(4))
        return {"winner": player(), "faan": chance.randrange(16)} | maybe(chance, patterns=patterns)

    wins = [win() for _ in range(chance.choice([1, 1, 2, 3]))]
    discard = {"type": "discard_win", "discarder": player(), "wins": wins}
    return [
        {"type": "self_draw", **win("self_draw")} | maybe(chance, payer=player()),
        discard,
        discard | {"liable": chance.random() < 0.5},
        {"type": "false_win", "player": player(), "amount": chance.choice(AMOUNTS)},
        {"type": "draw"},
        {"type": "dealer", "player": player()} | maybe(chance, round=chance.randrange(4)),
        chance.choice(
            [
                {"type": "self_draw", "winner": player(), "faan": 13, "patterns": ["heavenly"]},
                discard | {"wins": [{"winner": player(), "faan": 13, "patterns": ["earthly"]}]},
            ]
        ),
    ]
