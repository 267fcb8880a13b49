"""What one device is told about a table. An allow-list: nothing is sent and then hidden."""

from typing import Any

from paumajai.games.protocol import Game, Reader
from paumajai.games.score_table import ScoreTable
from paumajai.ledger.amounts import padded
from paumajai.ledger.roster import MAX_PLAYERS
from paumajai.ledger.timeline import UNDO_STEPS, Timeline, finish
from paumajai.store.sequels import Sequel
from paumajai.tables import clock
from paumajai.tables.fold import Checked, Fold
from paumajai.tables.online.views import online_fields
from paumajai.tables.reading.narrator import Narrator
from paumajai.tables.reading.shapes import Author, Continued, PlayerView, RecentRow, View
from paumajai.tables.reading.steps import as_data, steps_ahead
from paumajai.tables.table import Table

MAX_VIEWS_KEPT = 16


def view_json(table: Table, reader: Reader, site: str) -> str:
    """Written out once for all the devices that read alike."""
    key = (reader, site)
    if (text := table.views.get(key)) is None:
        if len(table.views) >= MAX_VIEWS_KEPT:
            table.views.clear()
        text = table.views[key] = _view(table, reader, site).model_dump_json(exclude_unset=True)
    return text


def view(table: Table, reader: Reader, site: str, *, all_steps: bool = False) -> dict[str, Any]:
    shown = _view(table, reader, site, all_steps=all_steps)
    return shown.model_dump(mode="json", exclude_unset=True)


def _view(table: Table, reader: Reader, site: str, *, all_steps: bool = False) -> View:
    fold, head = table.fold, table.head
    finish(fold.add_up())
    game, setup, timeline, tally = fold.game, fold.setup, fold.timeline, fold.timeline.tally
    narrator, sequel = Narrator(fold, reader), head.sequel
    own = game.view(setup, tally.state, reader)
    is_score_table = game.online is None
    scores = is_score_table and (reader.is_host or reader.anyone_scores)
    is_seated = game.online is not None and game.online.is_seated(setup, reader)
    return View(
        token=head.token,
        url=f"{site}/t/{head.token}",
        night=head.night,
        game=game.name,
        mode="score" if is_score_table else "online",
        name=setup.name,
        version=fold.version,
        # The fold runs ahead of the head while a long table is being added up.
        revision=head.revision + fold.version - head.version,
        role="host" if reader.is_host else "viewer",
        can_score=(scores or reader.is_host or is_seated) and not sequel.move,
        anyone_scores=reader.anyone_scores,
        closed=setup.closed,
        hand=tally.hand,
        rules=setup.rules.model_dump(mode="json"),
        seats=list(setup.seats),
        can_undo=is_score_table and bool(timeline.undoable),
        can_redo=is_score_table and bool(timeline.redoable),
        players=[
            PlayerView(
                total=tally.totals[index],
                last=tally.last_hand[index],
                this_hand=tally.this_hand[index],
                **(person | own.players[index]),
            )
            for index, person in enumerate(narrator.roster(setup))
        ],
        latest=_latest(timeline, narrator),
        recent=[recent_row(checked, fold, reader, narrator) for checked in fold.recent],
        time_zone=setup.time_zone,
        date=fold.started_at.date().isoformat(),
        **_carrying_on(sequel, site, setup.time_zone),
        **own.table,
        **_abilities(game, reader),
        **online_fields(table, reader, site),
        **(_for_scoring(fold, narrator, all_steps=all_steps) if scores else {}),
    )


def _carrying_on(sequel: Sequel, site: str, zone: str) -> dict[str, Any]:
    return {
        "continued": [
            Continued(kind=each.kind, url=f"{site}/t/{each.token}", by_host=each.by_host)
            for each in sequel.notices
        ],
        "moved_to": sequel.move and f"{site}/t/{sequel.move.token}",
        "taken_over_at": sequel.taken_over_at and clock.iso(sequel.taken_over_at, zone),
    }


def _latest(timeline: Timeline, narrator: Narrator) -> str:
    for position in reversed(range(len(timeline.entries))):
        if not timeline.entries[position].struck:
            line = timeline.line(position)
            return narrator.entry(line.entry, line.score)
    return ""


def recent_row(checked: Checked, fold: Fold, reader: Reader, narrator: Narrator) -> RecentRow:
    row, event, step = checked
    edit, effect = step.edit, step.effect
    is_new = step.direction == "do" and not edit.is_correction
    shown = RecentRow(
        seq=row.seq,
        id=row.id,
        at=clock.iso(row.at, fold.setup.time_zone),
        by=Author(host=row.by.host, player=row.by.player) if row.by else None,
        event=fold.game.shown(event, fold.setup, reader),
        deltas=list(padded(step.deltas, len(narrator.names))),
        text=narrator.step(step),
        hand=fold.timeline.hand_at(edit.splice.position),
        scoring=is_new and edit.new.scoring,
        corrected=(
            {"hand": narrator.hand_of(edit), "seq": edit.new.seq} if edit.is_correction else None
        ),
    )
    if edit.is_correction:
        shown.moved_later = effect.moved_later
    if is_new and effect.score.remarks:
        shown.remarks = effect.score.remarks
    return shown


def _for_scoring(fold: Fold, narrator: Narrator, *, all_steps: bool) -> dict[str, Any]:
    """What a phone needs besides, to keep the score with no signal."""
    timeline = fold.timeline
    assert isinstance(fold.game, ScoreTable)
    return {
        "state": as_data(timeline.tally.state),
        "reserved_names": fold.game.seating.reserved_names,
        "adjustment_labels": fold.adjustment_labels,
        "undo_steps": steps_ahead(fold, narrator, "undo", whole=all_steps),
        "undo_count": len(timeline.undoable),
        "redo_steps": steps_ahead(fold, narrator, "redo", whole=all_steps),
        "redo_count": len(timeline.redoable),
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
