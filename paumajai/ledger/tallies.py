"""A run of entries, and the running figures that stepping through them gives."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from paumajai.ledger.entries import NO_SCORE, Entry, Score, Tally

Follow = Callable[[Any, Entry], tuple[Any, Score]]
"""A game's step: from its state and an entry to the next state and the entry's score."""


class Splice(NamedTuple):
    """Puts the entries `added` in the place of those `removed`. Either may be none."""

    position: int
    removed: tuple[Entry, ...]
    added: tuple[Entry, ...]

    def reversed(self) -> "Splice":
        return Splice(self.position, self.added, self.removed)


class Tallies:
    """A splice only forgets the figures that follow it, and they are worked out again on demand.

    So an entry costs the same on a table of any length, and a replay with many corrections makes
    them all first and steps through the night once.
    """

    def __init__(self, follow: Follow, entries: list[Entry], known: list[Tally]) -> None:
        self._follow = follow
        self.entries = entries
        self.known = known
        """The tally before each entry, and after the last, as far as they are worked out."""

    @property
    def are_all_known(self) -> bool:
        return len(self.known) > len(self.entries)

    def add_up(self) -> Iterator[None]:
        """Pauses after each entry, and copes with whatever has changed meanwhile."""
        entries, known = self.entries, self.known
        while len(known) <= len(entries):
            known.append(self.after(known[-1], entries[len(known) - 1]))
            yield

    def after(self, tally: Tally, entry: Entry) -> Tally:
        state, score = (tally.state, NO_SCORE) if entry.struck else self._follow(tally.state, entry)
        return tally.after(len(entry.after.players), state, score)

    def splice(self, splice: Splice) -> None:
        position, removed, added = splice
        self.entries[position : position + len(removed)] = added
        del self.known[position + 1 :]

    def copy_from(self, position: int) -> "Tallies":
        """The figures up to `position` must be known."""
        return Tallies(self._follow, self.entries[position:], self.known[position:])
