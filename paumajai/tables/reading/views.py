"""What one device is told about a table. An allow-list: nothing is sent and then hidden."""

from typing import Any

from pydantic_core import from_json

from paumajai.games.protocol import Game, Reader
from paumajai.games.score_table import ScoreTable
from paumajai.ledger.amounts import padded
from paumajai.ledger.roster import MAX_PLAYERS
from paumajai.ledger.timeline import UNDO_STEPS
from paumajai.tables.fold import Checked, Fold
from paumajai.tables.online.views import online_fields
from paumajai.tables.reading.narrator import Narrator
from paumajai.tables.reading.pieces import members, objects, pieces_of
from paumajai.tables.reading.steps import steps_ahead
from paumajai.tables.table import Table

MAX_VIEWS_KEPT = 16


def view_json(table: Table, reader: Reader, site: str) -> str:
    """Written out once for all the devices that read alike."""
    if reader.is_host:  # One device, and the largest view: not worth its memory on an idle table.
        return _written(table, reader, site)
    key = (reader, site)
    if (text := table.views.get(key)) is None:
        if len(table.views) >= MAX_VIEWS_KEPT:
            table.views.clear()
        text = table.views[key] = _written(table, reader, site)
    return text


def view(table: Table, reader: Reader, site: str, *, all_steps: bool = False) -> dict[str, Any]:
    shown: dict[str, Any] = from_json(_written(table, reader, site, all_steps=all_steps))
    return shown


def _written(table: Table, reader: Reader, site: str, *, all_steps: bool = False) -> str:
    fold, head = table.fold, table.head
    pieces, narrator = pieces_of(fold, reader.words), Narrator(fold, reader)
    own = {
        "token": head.token,
        "url": f"{site}/t/{head.token}",
        "night": head.night,
        # The fold runs ahead of the head while a long table is being added up.
        "revision": head.revision + fold.version - head.version,
        "role": "host" if reader.is_host else "viewer",
        **online_fields(table, reader, site),
    }
    recent = [
        pieces.of_rows.members(checked.row.seq, _recent_row, checked, fold, reader, narrator)
        for checked in fold.recent
    ]
    parts = [
        members(own),
        pieces.of_setup.members("anyone", _settings, fold, reader),
        pieces.of_version.members("anyone", _scores, fold, reader, narrator),
        f'"recent":{objects(recent)}',
    ]
    if reader.is_host and fold.game.online is None:
        parts += [
            pieces.of_setup.members("host", lambda: {"payouts": fold.game.payouts(fold.setup)}),
            members({"adjustment_labels": fold.adjustment_labels}),
            steps_ahead(fold, reader, narrator, pieces, whole=all_steps),
        ]
    return f"{{{','.join(parts)}}}"


def _settings(fold: Fold, reader: Reader) -> dict[str, Any]:
    """Only what follows from the setup: it is kept until that changes."""
    game, setup = fold.game, fold.setup
    return {
        "game": game.name,
        "mode": game.mode,
        **_abilities(game, reader),
        "name": setup.name,
        "time_zone": setup.time_zone,
        "date": fold.started_at.date().isoformat(),
        "closed": setup.closed,
        "rules": setup.rules,
        "seats": setup.seats,
    }


def _scores(fold: Fold, reader: Reader, narrator: Narrator) -> dict[str, Any]:
    """On a score table this is the same for the host and for those who watch."""
    setup, timeline = fold.setup, fold.timeline
    tally = timeline.tally
    own = fold.game.view(setup, tally.marks, reader)
    takes_back = fold.game.online is None
    latest = next((entry for entry in reversed(timeline.entries) if not entry.struck), None)
    return {
        "version": fold.version,
        "hand": tally.hand,
        "can_undo": takes_back and bool(timeline.undoable),
        "can_redo": takes_back and bool(timeline.redoable),
        "players": [
            {
                "name": narrator.names[index],
                "named": player.named,
                **({"guest": True} if player.guest else {}),
                "total": tally.totals[index],
                "last": tally.last_hand[index],
                "this_hand": tally.this_hand[index],
                **own.players[index],
            }
            for index, player in enumerate(setup.players)
        ],
        "latest": narrator.entry(latest) if latest else "",
        **own.table,
    }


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
