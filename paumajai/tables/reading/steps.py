"""What the next undos and redos would do, so that a phone with no signal can show them."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

from paumajai.games.protocol import Reader
from paumajai.ledger.amounts import padded
from paumajai.ledger.timeline import Edit, Step
from paumajai.tables.fold import Fold
from paumajai.tables.reading.narrator import Narrator
from paumajai.tables.reading.pieces import Pieces, members, objects

STEPS_IN_A_VIEW = 5


def steps_ahead(
    fold: Fold, reader: Reader, narrator: Narrator, pieces: Pieces, *, whole: bool
) -> str:
    """A view holds the nearest few, and the phone keeps those that it saw before.

    `whole` goes on as far as a phone can go alone, which is to the first step that does not score.
    """
    timeline = fold.timeline
    recent = {id(checked.step.edit): checked.row.seq for checked in fold.recent}
    parts = []
    for way, edits in (("undo", timeline.undoable), ("redo", timeline.redoable)):
        undoing = way == "undo"
        steps = [
            pieces.of_steps.members(recent[id(edit)], _step, edit, narrator, undoing)
            if undoing and id(edit) in recent
            else members(_step(edit, narrator, undoing))
            for edit in _reach(reversed(edits), whole=whole)
        ]
        changes = _mark_changes(fold, reader, reversed(edits), undoing=undoing)
        for index, marks in enumerate(islice(changes, len(steps) if whole else 1)):
            steps[index] += f",{members({'marks': marks})}"
        parts.append(f'"{way}_steps":{objects(steps)},"{way}_count":{len(edits)}')
    return ",".join(parts)


def _scores(edit: Edit) -> bool:
    return edit.new is not None and edit.new.score is not None


def _reach(edits: Iterable[Edit], *, whole: bool) -> Iterator[Edit]:
    for passed, edit in enumerate(edits):
        if passed >= STEPS_IN_A_VIEW and not whole:
            return
        yield edit
        whole = whole and _scores(edit)


def _step(edit: Edit, narrator: Narrator, undoing: bool) -> dict[str, Any]:
    effect, entry = edit.reversed() if undoing else edit, edit.added[0]
    step = {
        "seq": entry.seq,
        "deltas": padded(effect.deltas, len(narrator.names)),
        "hands": effect.hands,
        "text": narrator.step(Step("do", edit)),
        "scoring": _scores(edit),
    }
    if _scores(edit):
        step["event"] = None if entry.struck else entry.event.as_sent()
        if edit.removed:
            was = edit.removed[0]
            step["was"] = None if was.struck else was.event.as_sent()
            step["corrected_at"] = entry.corrections[-1].at
        elif entry.inserted:
            step["corrected_at"] = entry.at
    return step


def _mark_changes(
    fold: Fold, reader: Reader, edits: Iterable[Edit], *, undoing: bool
) -> Iterator[dict[str, Any]]:
    """The game's own fields that each step changes, until one that rewrites the past."""
    game, timeline = fold.game, fold.timeline
    marks = timeline.tally.marks
    before = None
    for edit in edits:
        entry = edit.added[0]
        if edit.removed or entry.inserted or not _scores(edit):
            return
        before = before or game.view(fold.setup, marks, reader).table
        marks = timeline.tally_before(edit.position).marks if undoing else game.mark(marks, entry)
        after = game.view(fold.setup, marks, reader).table
        yield {name: value for name, value in after.items() if value != before.get(name)}
        before = after
