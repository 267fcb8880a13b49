"""What one device is told about a table. An allow-list: nothing is sent and then hidden."""

from typing import Any

from pydantic_core import to_json

from paumajai.games.protocol import Game, Reader
from paumajai.games.score_table import ScoreTable
from paumajai.ledger.amounts import padded
from paumajai.ledger.roster import MAX_PLAYERS
from paumajai.ledger.timeline import UNDO_STEPS
from paumajai.tables.fold import Checked, Fold
from paumajai.tables.online.views import online_fields
from paumajai.tables.reading.narrator import Narrator
from paumajai.tables.reading.steps import steps_ahead
from paumajai.tables.table import Table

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


def view(table: Table, reader: Reader, site: str, *, all_steps: bool = False) -> dict[str, Any]:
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
        "time_zone": setup.time_zone,
        "date": fold.started_at.date().isoformat(),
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
        "recent": [_recent_row(checked, fold, reader, narrator) for checked in fold.recent],
        **own.table,
        **online_fields(table, reader, site),
    }
    if reader.is_host and takes_back:
        shown["payouts"] = game.payouts(setup)
        shown["adjustment_labels"] = fold.adjustment_labels
        shown |= steps_ahead(fold, reader, narrator, whole=all_steps)
    return shown


def _recent_row(checked: Checked, fold: Fold, reader: Reader, narrator: Narrator) -> dict[str, Any]:
    row, event, step = checked
    corrected = narrator.corrected(step.edit)
    is_new = step.direction == "do" and not corrected
    return {
        "seq": row.seq,
        "id": row.id,
        "event": fold.game.shown(event, fold.setup, reader),
        "deltas": padded(step.effect.deltas, len(narrator.names)),
        "text": narrator.step(step),
        "hand": fold.timeline.hand_at(step.edit.position),
        "scoring": is_new and step.edit.added[0].score is not None,
        "corrected": corrected,
    }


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
