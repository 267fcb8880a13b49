"""What counts on a table, and the running figures that follow from it."""

from operator import add
from typing import Any, NamedTuple

from paumajai.ledger.amounts import Deltas, padded
from paumajai.ledger.events import Event
from paumajai.ledger.phrases import Phrase
from paumajai.ledger.setup import Setup


class Feat(NamedTuple):
    """A win that may be the night's biggest hand."""

    player: int
    size: int
    """By the game's own measure. Of equals, the one that gained more, and then the first, wins."""
    what: Phrase


class Score(NamedTuple):
    deltas: Deltas
    ends_hand: bool = False
    counts: tuple[tuple[int, str, int], ...] = ()
    """For the story of the night: (player, what they did, how many)."""
    feats: tuple[Feat, ...] = ()


class Correction(NamedTuple):
    at: int
    was: Event | None
    """None when the entry had been struck."""
    setup: Setup[Any]
    """What it was scored on. A swap that is moved back later gives the entry another."""


class Entry(NamedTuple):
    seq: int
    at: int
    """Milliseconds since the epoch."""
    event: Event
    before: Setup[Any]
    after: Setup[Any]
    score: Score | None
    """None for an entry that moves no points, such as a change of settings."""
    struck: bool = False
    inserted: bool = False
    corrections: tuple[Correction, ...] = ()
    moved: bool = False
    """A swap of players that was moved back to where it happened."""

    @property
    def counted(self) -> Score:
        return NO_SCORE if self.score is None or self.struck else self.score


NO_SCORE = Score(())


class Tally(NamedTuple):
    hand: int
    """The hand being played, from 1."""
    totals: Deltas
    this_hand: Deltas
    last_hand: Deltas
    marks: Any
    """What the game itself follows from entry to entry, such as streaks."""

    def after(self, entry: Entry, marks: Any) -> "Tally":
        players = len(entry.after.players)
        score = entry.counted
        deltas = padded(score.deltas, players)
        totals = tuple(map(add, padded(self.totals, players), deltas))
        this_hand = tuple(map(add, padded(self.this_hand, players), deltas))
        if score.ends_hand:
            return Tally(self.hand + 1, totals, (0,) * players, this_hand, marks)
        return Tally(self.hand, totals, this_hand, padded(self.last_hand, players), marks)


class Line(NamedTuple):
    """One line of the score sheet."""

    entry: Entry
    hand: int
    tally: Tally
    """After the entry."""
