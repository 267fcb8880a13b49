"""Random tables and events, for the suite that every game passes."""

from tests.games.sampling import AMOUNTS, NAMES


def opening(chance):
    rules = {"title": chance.choice(["", "十三張", "{X}"]), "stake": chance.choice(AMOUNTS[:-1])}
    return {"players": NAMES[: chance.choice([2, 5, 9, 10])], "rules": rules}


def events(chance, player, view):
    points = [chance.choice([0, 1, -1, 12, -30, 435, -1000]) for _ in view["seats"][1:]]
    points.append(chance.choice([0] * 12 + [1, -7]) - sum(points))
    return [{"type": "round", "points": points[chance.choice([0] * 19 + [1]) :]}]
