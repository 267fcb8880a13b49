"""The entries in the order of play, with an editor's undo and redo over them."""

from collections import deque
from collections.abc import Callable, Iterator
from itertools import zip_longest
from operator import neg
from typing import Any, Literal, NamedTuple

from paumajai.ledger.amounts import Deltas
from paumajai.ledger.entries import Entry, Line, Tally
from paumajai.ledger.order import Order
from paumajai.ledger.phrases import say
from paumajai.ledger.refusals import Conflict, Invalid
from paumajai.ledger.setup import Setup

UNDO_STEPS = 40


class Edit(NamedTuple):
    """Puts the entries `added` in the place of those `removed`. Either may be none."""

    position: int
    removed: tuple[Entry, ...]
    added: tuple[Entry, ...]

    def reversed(self) -> "Edit":
        return Edit(self.position, self.added, self.removed)

    @property
    def new(self) -> Entry | None:
        """The entry that was recorded, corrected or moved."""
        return self.added[0] if self.added else None

    @property
    def deltas(self) -> Deltas:
        gained = (entry.counted.deltas for entry in self.added)
        lost = (map(neg, entry.counted.deltas) for entry in self.removed)
        return tuple(map(sum, zip_longest(*gained, *lost, fillvalue=0)))

    @property
    def hands(self) -> int:
        gained, lost = (
            sum(entry.counted.ends_hand for entry in entries)
            for entries in (self.added, self.removed)
        )
        return gained - lost


class Step(NamedTuple):
    """An edit, made for the first time, taken back or made again."""

    direction: Literal["do", "undo", "redo"]
    edit: Edit

    @property
    def effect(self) -> Edit:
        return self.edit.reversed() if self.direction == "undo" else self.edit


class Timeline:
    """Working out a step changes nothing; `take` makes it, and cannot fail.

    Tallies are worked out on demand and kept. So an entry costs the same on a table of any
    length, and replaying many corrections adds everything up once, not once for each.
    """

    def __init__(self, setup: Setup[Any], marks: Any, mark: Callable[[Any, Entry], Any]) -> None:
        zeros = (0,) * len(setup.players)
        self.entries: list[Entry] = []
        self.undoable: deque[Edit] = deque(maxlen=UNDO_STEPS)
        self.redoable: list[Edit] = []
        self.passed_by_moves = 0
        self._first_setup = setup
        self._mark = mark
        self._order = Order()
        self._tallies = [Tally(1, zeros, zeros, zeros, marks)]

    @property
    def setup(self) -> Setup[Any]:
        return self.entries[-1].after if self.entries else self._first_setup

    @property
    def tally(self) -> Tally:
        self.add_up(len(self.entries))
        return self._tallies[-1]

    def add_up(self, at_most: int) -> bool:
        """Tally some more entries, and tell whether all are done."""
        tally = self._tallies[-1]
        done = len(self._tallies) - 1
        for entry in self.entries[done : done + at_most]:
            tally = tally.after(
                entry, tally.marks if entry.struck else self._mark(tally.marks, entry)
            )
            self._tallies.append(tally)
        return len(self._tallies) > len(self.entries)

    def lines(self, start: int = 0, stop: int | None = None) -> Iterator[Line]:
        """A snapshot: later steps do not disturb a reader who is still going through it."""
        self.add_up(len(self.entries))
        entries = self.entries[start:stop]
        tallies = self._tallies[start : start + len(entries) + 1]
        return map(Line, entries, (tally.hand for tally in tallies), tallies[1:])

    def contents(self) -> list[object]:
        """What takes the memory."""
        return [*self.entries, *self._tallies]

    def tally_before(self, position: int) -> Tally:
        self.add_up(len(self.entries))
        return self._tallies[min(position, len(self.entries))]

    def hand_at(self, position: int) -> int:
        return self.tally_before(position).hand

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

    def take(self, step: Step) -> None:
        if step.direction == "undo":
            self.redoable.append(self.undoable.pop())
        elif step.direction == "redo":
            self.undoable.append(self.redoable.pop())
        else:
            self.undoable.append(step.edit)
            self.redoable.clear()
        position, removed, added = step.effect
        self.entries[position : position + len(removed)] = added
        del self._tallies[position + 1 :]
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
