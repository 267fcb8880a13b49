"""What the next undos and redos would do, so that a phone with no signal can show them."""

from typing import Any, Literal

from paumajai.ledger.amounts import padded
from paumajai.ledger.edits import Step
from paumajai.ledger.entries import Entry
from paumajai.ledger.events import ClosingEvent, Rename, Settings
from paumajai.ledger.timeline import finish
from paumajai.store.log import Row
from paumajai.tables.authors import author
from paumajai.tables.fold import Fold
from paumajai.tables.reading.narrator import Narrator
from paumajai.tables.scorers import is_hosts_own

STEPS_IN_A_VIEW = 2


def steps_ahead(
    fold: Fold, narrator: Narrator, direction: Literal["undo", "redo"], *, whole: bool
) -> list[dict[str, Any]]:
    """A view holds the nearest few, and the phone keeps those that it saw before.

    `whole` goes on as far as a phone can go alone.
    """
    steps: list[Step] = []
    for step in fold.timeline.steps_ahead(direction):
        if len(steps) >= STEPS_IN_A_VIEW and not whole:
            break
        steps.append(step)
        whole = whole and _is_foreseen(step.edit.new)
    finish(fold.timeline.work_out(steps))
    rows = reversed(fold.authors.undoable if direction == "undo" else fold.authors.redoable)
    return [_shown(step, row, narrator) for step, row in zip(steps, rows, strict=False)]


def as_data(state: Any) -> Any:
    """A game's state as the phone's step takes it, with each named tuple as an object."""
    if hasattr(state, "_asdict"):
        return {name: as_data(value) for name, value in state._asdict().items()}
    return list(map(as_data, state)) if isinstance(state, tuple) else state


def _is_foreseen(entry: Entry) -> bool:
    """The others change words all over the view, or can be refused for reasons outside the log."""
    has_same_rules = entry.after.rules is entry.before.rules
    return has_same_rules and not isinstance(entry.event, Settings | Rename | ClosingEvent)


def _shown(step: Step, row: Row, narrator: Narrator) -> dict[str, Any]:
    edit, effect = step.edit, step.effect
    entry = edit.new
    shown = {
        "seq": entry.seq,
        "id": row.id,
        "at": row.at,
        "by": author(row.by),
        "deltas": padded(step.deltas, max(len(narrator.names), len(entry.after.players))),
        "hands": effect.after.hand - effect.before.hand,
        "text": narrator.step(Step("do", edit)),
        "scoring": entry.scoring,
    }
    if _is_foreseen(entry):
        shown |= {"foreseen": True, "leaves": _what_it_leaves(step, narrator)}
    if is_hosts_own(entry.event):
        shown["hosts_own"] = True
    if edit.is_correction:
        shown["corrects"] = True
    if entry.scoring:
        shown["event"] = None if entry.struck else entry.event.as_sent()
        if edit.splice.removed:
            (was,) = edit.splice.removed
            shown["was"] = None if was.struck else was.event.as_sent()
    return shown


def _what_it_leaves(step: Step, narrator: Narrator) -> dict[str, Any]:
    tally, entry = step.effect.after, step.edit.new
    leaves = {"state": as_data(tally.state), "last": tally.last_hand, "this_hand": tally.this_hand}
    # A swap that is only moved leaves the table's present seats as they are.
    if entry.after is not entry.before and (entry.inserted or not step.edit.is_correction):
        setup = step.splice.added[-1].after if step.splice.added else entry.before
        leaves |= {"seats": setup.seats, "roster": narrator.roster(setup)}
    return leaves
