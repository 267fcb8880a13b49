"""What one device is told about a table. An allow-list: nothing is sent and then hidden."""

from collections.abc import Iterable
from itertools import islice
from typing import Any

from pydantic_core import to_json

from paumajai.games.protocol import Game, Reader
from paumajai.games.score_table import ScoreTable
from paumajai.ledger.amounts import padded
from paumajai.ledger.roster import MAX_PLAYERS
from paumajai.ledger.timeline import UNDO_STEPS, Edit, Step
from paumajai.tables.reading.narrator import Narrator
from paumajai.tables.table import Table

STEPS_AHEAD = 5
MAX_VIEWS_KEPT = 16


def view_json(table: Table, reader: Reader, site: str) -> str:
    """Written out once for all the devices that read alike."""
    if reader.is_host:  # One device, and the largest view: not worth its memory on an idle table.
        return to_json(view(table, reader, site)).decode()
    key = (reader, site)
    if (text := table.views.get(key)) is None:
        if len(table.views) >= MAX_VIEWS_KEPT:
            table.views.clear()
        text = table.views[key] = to_json(view(table, reader, site)).decode()
    return text


def view(table: Table, reader: Reader, site: str) -> dict[str, Any]:
    fold, head = table.fold, table.head
    game, setup, timeline = fold.game, fold.setup, fold.timeline
    tally = timeline.tally
    narrator = Narrator(fold, reader)
    own = game.view(setup, tally.marks, reader)
    takes_back = game.online is None
    latest = next((entry for entry in reversed(timeline.entries) if not entry.struck), None)
    shown = {
        "token": head.token,
        "url": f"{site}/t/{head.token}",
        "game": game.name,
        "mode": game.mode,
        **_abilities(game, reader),
        "name": setup.name,
        "version": fold.version,
        # The fold runs ahead of the head while a long table is being added up.
        "revision": head.revision + fold.version - head.version,
        "role": "host" if reader.is_host else "viewer",
        "closed": setup.closed,
        "hand": tally.hand,
        "rules": setup.rules,
        "seats": setup.seats,
        "can_undo": takes_back and bool(timeline.undoable),
        "can_redo": takes_back and bool(timeline.redoable),
        "players": [
            {
                "name": narrator.names[index],
                "named": player.named,
                "total": tally.totals[index],
                "last": tally.last_hand[index],
                "this_hand": tally.this_hand[index],
                **own.players[index],
            }
            for index, player in enumerate(setup.players)
        ],
        "latest": narrator.entry(latest) if latest else "",
        "recent": [
            {
                "seq": row.seq,
                "id": row.id,
                "event": game.shown(event, setup, reader),
                "deltas": padded(step.effect.deltas, len(setup.players)),
                "text": narrator.step(step),
            }
            for row, event, step in fold.recent
        ],
        **own.table,
    }
    if reader.is_host and takes_back:
        shown["payouts"] = game.payouts(setup)
        shown["undo_steps"] = _steps(narrator, reversed(timeline.undoable), undoing=True)
        shown["redo_steps"] = _steps(narrator, reversed(timeline.redoable), undoing=False)
    return shown


def _abilities(game: Game, reader: Reader) -> dict[str, Any]:
    """What this kind of table does, whoever is asking, and within which limits."""
    scored = game.online is None
    can = dict.fromkeys(("undo", "correct", "close", "settings", "people"), scored)
    limits = {"undo_steps": UNDO_STEPS, "players": MAX_PLAYERS}
    names = []
    if isinstance(game, ScoreTable):
        names = [reader.words(name) for name in game.seating.default_names]
        limits |= {"fewest_seats": game.seating.fewest, "most_seats": len(names)}
    return {"can": {**can, "take_seats": not scored}, "limits": limits, "default_names": names}


def _steps(narrator: Narrator, edits: Iterable[Edit], *, undoing: bool) -> list[dict[str, Any]]:
    """What the next undos or redos would do, so that a phone with no signal can show it."""
    steps = []
    for edit in islice(edits, STEPS_AHEAD):
        effect = edit.reversed() if undoing else edit
        steps.append(
            {
                "deltas": padded(effect.deltas, len(narrator.names)),
                "hands": effect.hands,
                "text": narrator.step(Step("do", edit)),
                "scoring": edit.new is not None and edit.new.score is not None,
            }
        )
    return steps
