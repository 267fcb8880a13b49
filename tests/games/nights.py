"""Random nights of any game in the catalog, played through the API."""

import json
import re
import subprocess
from importlib import import_module
from pathlib import Path
from random import Random
from typing import NamedTuple

from paumajai.games.catalog import GAMES
from paumajai.translations import browser_translations
from tests.games.sampling import AMOUNTS

SCORE_TABLES = {game.name: game for game in GAMES if game.online is None}
# The page may wrap a right-to-left name more than once, which reads the same.
ISOLATES = re.compile("[\u2068\u2069]")


class Turn(NamedTuple):
    before: dict
    """The host's view, with every step."""
    event: dict
    after: dict | None
    """None if the event was refused."""


def any_event(chance, samples, view):
    def player():
        roster = range(len(view["players"]))
        return chance.choice(view["seats"] if chance.random() < 0.95 else roster)

    own = chance.choice(samples.events(chance, player, view))
    if chance.random() < 0.55:
        return own
    if view["can_redo"] and chance.random() < 0.4:
        return {"type": "redo"}
    earlier = chance.choice([step["seq"] for step in view["undo_steps"] if step["scoring"]] or [1])
    seat, anyone = chance.randrange(len(view["seats"]) + 1), chance.randrange(len(view["players"]))
    some = chance.choice([None, None, -1])
    payees = [player() for _ in range(chance.choice([0, 1, 1, 1, 2]))]
    adjustment = {"label": chance.choice(["", "跟莊"]), "amount": chance.choice(AMOUNTS)}
    return chance.choice(
        [
            *[{"type": "undo"}] * 4,
            {"type": "redo"},
            {"type": "amend", "target": earlier, "event": own},
            {"type": "amend", "target": earlier, "event": chance.choice([own, None])},
            {"type": "insert", "before": earlier, "event": own},
            {"type": "adjustment", "payers": [player()], "payees": payees, **adjustment},
            {"type": "substitute", "seat": seat, "name": f" 客{chance.randrange(9)}"},
            {"type": "substitute", "seat": seat, "player": anyone},
            {"type": "reseat", "seats": chance.sample(view["seats"], len(view["seats"]))[:some]},
            chance.choice(
                [
                    {"type": "join", "name": f"客{chance.randrange(9)}"},
                    {"type": "draw_seats"},
                    {"type": "settings", "rules": samples.opening(chance)["rules"]},
                ]
            ),
        ]
    )


def play(host, game, seed, language, events=120):
    """The table, and each turn at it."""
    chance, samples = Random(f"{game} {seed}"), import_module(f"tests.games.{game}.samples")
    table = host.open(game=game, **samples.opening(chance))
    view, turns = table.get(f"/steps?lang={language}").json, []
    for number in range(events):
        event = any_event(chance, samples, view)
        body = {"id": str(number), "base": view["version"], **event}
        reply = table.post(f"/events?lang={language}", body)
        assert reply.status_code in (201, 409, 422), reply.json
        after = table.get(f"/steps?lang={language}").json if reply.status_code == 201 else None
        turns.append(Turn(view, event, after))
        view = after or view
    return table, turns


def on_the_phone(game, language, turns):
    """What a phone with no signal makes of each turn: see `phone-step.js`."""
    question = {
        "game": game,
        "language": language,
        "embedded": {
            "words": browser_translations(language),
            "options": SCORE_TABLES[game].option_choices(),
        },
        "turns": [(turn.before, turn.event) for turn in turns],
    }
    script = Path(__file__).with_name("phone-step.js")
    run = subprocess.run(
        ["node", script], input=json.dumps(question), capture_output=True, text=True, check=False
    )
    assert run.returncode == 0, run.stderr
    return json.loads(run.stdout)


def call_of(table, event):
    """What the voice says, on an English page, as this event is entered."""
    view = table.get("?lang=en").json
    (answer,) = on_the_phone(view["game"], "en", [Turn(view, event, None)])
    return answer["call"]
