"""Random tables and events, for the suite that every game passes."""

from tests.games.sampling import AMOUNTS, NAMES, maybe


def opening(chance):
    starts = sorted(chance.sample(range(1, 19), chance.randrange(6)))
    rules = {
        "stake": chance.choice([*AMOUNTS[:-1], 1_000_000]),
        "pays": chance.choice(["pairs", "winner"]),
        "tiers": [{"from": cards, "times": chance.choice([2, 3, 4, 16])} for cards in starts],
    }
    return {"players": NAMES[: chance.choice([3, 4])], "rules": rules}


def events(chance, player, view):
    left = [chance.choice([*range(15), 18]) for _ in view["seats"]]
    left[chance.randrange(len(left))] = chance.choice([0] * 9 + [1])
    return [{"type": "hand", "cards_left": left, **maybe(chance, liable=player())}]
