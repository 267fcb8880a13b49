"""The entries in the order of play, with an editor's undo and redo over them."""

from collections import deque
from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import takewhile
from typing import Any, Literal

from paumajai.ledger.amounts import padded
from paumajai.ledger.edits import Edit, Effect, Step, gains
from paumajai.ledger.entries import Entry, Line, Tally
from paumajai.ledger.order import Order
from paumajai.ledger.phrases import say
from paumajai.ledger.refusals import Conflict, Invalid
from paumajai.ledger.setup import Setup
from paumajai.ledger.tallies import Follow, Tallies

UNDO_STEPS = 40
# What undoing a correction would do is found by stepping through all that follows it.
MOST_STEPPED_TO_LOOK_AHEAD = 300


def finish(work: Iterator[None]) -> None:
    for _ in work:
        pass


class Timeline:
    """Working out a step changes nothing; `take` makes it, and cannot fail."""

    def __init__(self, setup: Setup[Any], state: Any, follow: Follow) -> None:
        self.entries: list[Entry] = []
        self.undoable: deque[Edit] = deque(maxlen=UNDO_STEPS)
        self.redoable: list[Edit] = []
        self.passed_by_moves = 0
        self._first_setup = setup
        self._order = Order()
        self._tallies = Tallies(follow, self.entries, [Tally.first(len(setup.players), state)])
        self._just_taken: tuple[Step, Tally] | None = None
        """With the tally before it, so that adding up gives its effect at no further cost."""

    @property
    def setup(self) -> Setup[Any]:
        return self.entries[-1].after if self.entries else self._first_setup

    @property
    def tally(self) -> Tally:
        return self.tally_before(len(self.entries))

    def tally_before(self, position: int) -> Tally:
        finish(self.add_up())
        return self._tallies.known[min(position, len(self.entries))]

    def hand_at(self, position: int) -> int:
        return self.tally_before(position).hand

    def lines(self, start: int = 0, stop: int | None = None) -> Iterator[Line]:
        """A snapshot: later steps do not disturb a reader who is still going through it."""
        finish(self.add_up())
        entries = self.entries[start:stop]
        tallies = self._tallies.known[start : start + len(entries) + 1]
        return map(Line, entries, (tally.hand for tally in tallies), tallies[1:])

    def line(self, position: int) -> Line:
        return next(self.lines(position, position + 1))

    def find(self, seq: int) -> int | None:
        return self._order.position(seq)

    def position_of(self, seq: int, field: str) -> int:
        position = self._order.position(seq)
        if position is None:
            raise Invalid(say("The history has no entry {number}.", number=seq), field=field)
        return position

    def undoing(self) -> Step:
        if not self.undoable:
            nothing = say(
                "Nothing more can be undone; the limit is {limit} steps.", limit=UNDO_STEPS
            )
            raise Conflict(nothing, code="nothing_to_undo")
        return Step("undo", self.undoable[-1])

    def redoing(self) -> Step:
        if not self.redoable:
            raise Conflict(say("There is nothing to redo."), code="nothing_to_redo")
        return Step("redo", self.redoable[-1])

    def steps_ahead(self, direction: Literal["undo", "redo"]) -> list[Step]:
        """The undos or redos that could follow, as far as their effects are quick to know."""
        earliest = len(self.entries) - MOST_STEPPED_TO_LOOK_AHEAD
        edits = reversed(self.undoable if direction == "undo" else self.redoable)
        known = takewhile(lambda edit: edit.effect or edit.splice.position >= earliest, edits)
        return [Step(direction, edit) for edit in known]

    def take(self, step: Step) -> None:
        if step.direction == "undo":
            self.redoable.append(self.undoable.pop())
        elif step.direction == "redo":
            self.undoable.append(self.redoable.pop())
        else:
            self.undoable.append(step.edit)
            self.redoable.clear()
        tallies = self._tallies
        self._just_taken = (step, tallies.known[-1]) if tallies.are_all_known else None
        position, removed, added = splice = step.splice
        tallies.splice(splice)
        if len(removed) == len(added) == 1:  # An amended entry keeps its seq and its place.
            return
        for entry in removed:
            self._order.remove(entry.seq)
        end = position + len(added)
        following = self.entries[end].seq if end < len(self.entries) else None
        for entry in added:
            self._order.insert(entry.seq, following)
        if removed and added:
            self.passed_by_moves += len(added) - 1

    def add_up(self) -> Iterator[None]:
        """Like `work_out`, it pauses after each entry, so that a caller can give way."""
        yield from self._tallies.add_up()
        if self._just_taken:
            (step, was), self._just_taken = self._just_taken, None
            _note_effect(step, was, self._tallies, step.splice.position)

    def work_out(self, steps: Sequence[Step]) -> Iterator[None]:
        """Finds the effect of each of these steps, were they taken in turn from here."""
        finish(self.add_up())
        if all(step.edit.effect for step in steps):
            return
        start = min(step.splice.position for step in steps)
        trial = self._tallies.copy_from(start)
        for step in steps:
            splice = step.splice._replace(position=step.splice.position - start)
            if step.edit.effect:
                trial.splice(splice)
                continue
            yield from trial.add_up()
            was = trial.known[-1]
            trial.splice(splice)
            yield from trial.add_up()
            _note_effect(step, was, trial, splice.position)


def _note_effect(step: Step, was: Tally, tallies: Tallies, position: int) -> None:
    """`tallies` has just taken the step, at `position`, and is added up."""
    edit, now, there = step.edit, tallies.known[-1], tallies.known[position]
    if edit.effect:
        return
    before, after = (now, was) if step.direction == "undo" else (was, now)
    if not edit.is_correction:
        edit.effect = Effect(before, after, there.hand, after.score, moved_later=False)
        return
    _, removed, added = edit.splice
    old = reduce(tallies.after, removed, there)
    new = reduce(tallies.after, added, there)
    in_all = gains(before, after)
    moved_later = padded(gains(old, new), len(in_all)) != in_all
    edit.effect = Effect(before, after, there.hand, new.score, moved_later)
