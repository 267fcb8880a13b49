"""Random tables and events, for the suite that every game passes."""

from tests.games.sampling import AMOUNTS, NAMES, maybe

KINDS = ["concealed_kong", "flower_set", "mixed_flowers", "triple_dice", "followed"]


def opening(chance):
    rules = {
        "base": chance.choice(AMOUNTS[:-1]),
        "unit": chance.choice([1, 30, 100, 2000, 5_000_000]),
        "dealer_bonus": chance.random() < 0.8,
        "pull": chance.random() < 0.85,
    }
    return {"players": NAMES[:4], "rules": rules}


def events(chance, player, view):
    def win(winner):
        return {"winner": winner, "faan": chance.randrange(25)}

    # Left to chance, a debt would seldom grow, be halved or be cut.
    debt = chance.choice(view["debts"] or [{"debtor": player(), "creditor": player()}])
    debtor, creditor = debt["debtor"], debt["creditor"]
    again = {"type": "discard_win", "discarder": debtor, "wins": [win(creditor)]}
    wins = [win(player()) for _ in range(chance.choice([1, 2, 3]))]
    amount = chance.choice(AMOUNTS)
    return [
        *[again] * 4,
        {"type": "self_draw", **win(creditor)},
        {"type": "self_draw", **win(player())},
        {"type": "discard_win", "discarder": creditor, "wins": [win(debtor)]},
        {"type": "discard_win", "discarder": player(), "wins": wins},
        *[{"type": "cut", "debtor": debtor, "creditor": creditor}] * 2,
        {"type": "instant", "player": player(), "kind": chance.choice(KINDS), "amount": amount},
        {"type": "false_win", "player": player(), "amount": amount},
        {"type": "draw"},
        {"type": "dealer", "player": player()} | maybe(chance, round=chance.randrange(4)),
    ]
