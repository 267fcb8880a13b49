"""What one row of the log does to the entries, and to the running figures."""

from dataclasses import dataclass
from itertools import zip_longest
from typing import Literal, NamedTuple

from paumajai.ledger.amounts import Deltas
from paumajai.ledger.entries import Entry, Score, Tally
from paumajai.ledger.tallies import Splice


class Effect(NamedTuple):
    """An undo or a redo returns the table to exactly these figures, so they never go stale."""

    before: Tally
    after: Tally
    hand: int
    """Where the edit lies."""
    score: Score
    """Of the last entry that it puts in."""
    moved_later: bool
    """It changed what the entries after it pay."""


@dataclass(eq=False, slots=True)
class Edit:
    splice: Splice
    new: Entry
    """The entry that was recorded, corrected or moved."""
    effect: Effect | None = None
    """A replay leaves it to be worked out when someone asks."""

    @classmethod
    def of(cls, new: Entry, position: int, *replaced: Entry) -> "Edit":
        return cls(Splice(position, replaced, (new,)), new)

    @property
    def is_correction(self) -> bool:
        return bool(self.splice.removed) or self.new.inserted


class Step(NamedTuple):
    """An edit, made for the first time, taken back or made again."""

    direction: Literal["do", "undo", "redo"]
    edit: Edit

    def reversed(self) -> "Step":
        return Step("redo" if self.direction == "undo" else "undo", self.edit)

    @property
    def splice(self) -> Splice:
        return self.edit.splice.reversed() if self.direction == "undo" else self.edit.splice

    @property
    def effect(self) -> Effect:
        """In the step's own direction, once `Timeline.work_out` has been through it."""
        effect = self.edit.effect
        assert effect is not None, "the step has not been worked out"
        if self.direction == "undo":
            return effect._replace(before=effect.after, after=effect.before)
        return effect

    @property
    def deltas(self) -> Deltas:
        return gains(*self.effect[:2])


def gains(before: Tally, after: Tally) -> Deltas:
    return tuple(now - was for now, was in zip_longest(after.totals, before.totals, fillvalue=0))
