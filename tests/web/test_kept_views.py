"""A view put together from kept pieces says what a view written afresh says."""

import json
from random import Random

import pytest

from paumajai.tables.reading import pieces

WINS = {
    "paumajai": lambda winner: {"type": "self_draw", "winner": winner, "horses": 1},
    "hongkong": lambda winner: {"type": "self_draw", "winner": winner, "faan": 3},
}


@pytest.mark.parametrize("game", WINS)
def test_nothing_stale_is_shown_whatever_happens_at_the_table(app, phone, monkeypatch, game):
    chance, table = Random(1), phone().open(game=game)
    watcher, stored = phone().at(table.token), app.extensions["paumajai"].tables.load(table.token)

    def views():
        return [table.view, watcher.view, watcher.get("?lang=en").json, table.get("/steps").json]

    for number in range(1, 121):
        win, earlier = WINS[game](chance.randrange(4)), chance.randint(max(1, number - 9), number)
        rare = [
            {"type": "undo"},
            {"type": "undo"},
            {"type": "redo"},
            {"type": "amend", "target": earlier, "event": chance.choice([win, None])},
            {"type": "insert", "before": earlier, "event": win},
            {"type": "rename", "player": 0, "name": str(number)},
            {"type": "adjustment", "label": str(number), "payers": [0], "payees": [1], "amount": 5},
        ]
        if table.send(chance.choice(rare) if number % 12 > 7 else win).status_code != 201:
            table.record(win)
        if chance.random() < 0.8:
            kept = views()
            with monkeypatch.context() as afresh:
                afresh.setattr(pieces, "_by_fold", Forgetful())
                stored.views.clear()
                assert kept == views()


@pytest.mark.parametrize(
    "opening",
    [{"game": game} for game in (*WINS, "paodekuai")] + [{"game": "paodekuai", "mode": "online"}],
)
def test_no_two_pieces_name_the_same_field(phone, opening):
    names = [
        name for name, _ in json.loads(phone().open(**opening).get().data, object_pairs_hook=list)
    ]
    assert len(names) == len(set(names))


class Forgetful:
    def setdefault(self, _fold, default):
        return default
