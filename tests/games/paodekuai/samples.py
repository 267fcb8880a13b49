"""Random tables and events, for the suite that every game passes."""

from paumajai.games.paodekuai.bonuses import BONUSES
from tests.games.sampling import NAMES, maybe, switches


def opening(chance):
    rules = switches(chance, "bird") | {"bonus": chance.choice([1000, 2000])}
    if rules["bird"]:
        rules |= switches(chance, "bird_doubles_bonuses")
    return {"players": NAMES[: chance.choice([2, 3, 4])], "rules": rules}


def events(chance, player, view):
    seats = len(view["seats"])
    left = [chance.randrange(11) for _ in range(seats)]
    left[chance.randrange(seats)] = chance.choice([0, 0, 0, 0, 1])
    bonuses = [chance.choices(BONUSES[:7], k=chance.choice([0, 0, 1, 2])) for _ in range(seats)]
    bird = maybe(chance, bird=player()) if view["rules"]["bird"] else {}
    hand = {"type": "hand", "cards_left": left, **bird}
    return [
        hand,
        hand | {"bonuses": bonuses},
        {"type": "bomb", "player": player(), "size": chance.choice([3, 4])},
        {"type": "abandon"},
    ]
