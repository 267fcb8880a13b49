"""What counts on a table, and the running figures that follow from it."""

from collections.abc import Mapping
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


Remark = Mapping[str, Any]
"""Something that scoring an entry brought about, as JSON data for its game to put into words."""


class Score(NamedTuple):
    deltas: Deltas
    ends_hand: bool = False
    counts: tuple[tuple[int, str, int], ...] = ()
    """For the story of the night: (player, what they did, how many)."""
    feats: tuple[Feat, ...] = ()
    remarks: tuple[Remark, ...] = ()


NO_SCORE = Score(())


class Correction(NamedTuple):
    seq: int
    """Of the row that made it."""
    at: int
    was: Event | None
    """None when the entry had been struck."""
    setup: Setup[Any]
    """What it was scored on. A swap that is moved back later gives the entry another."""


class Entry(NamedTuple):
    """What happened, and on which setup. Its score also depends on the entries before it."""

    seq: int
    at: int
    """Milliseconds since the epoch."""
    event: Event
    before: Setup[Any]
    after: Setup[Any]
    scoring: bool
    """False for an entry that can move no points, such as a change of settings."""
    struck: bool = False
    inserted: bool = False
    corrections: tuple[Correction, ...] = ()
    moved: bool = False
    """A change of people that was moved back to where it happened."""


class Tally(NamedTuple):
    """The running figures at one point of the night."""

    hand: int
    """The hand being played, from 1."""
    totals: Deltas
    this_hand: Deltas
    last_hand: Deltas
    state: Any
    """What the game itself carries from entry to entry, such as the deal."""
    score: Score = NO_SCORE
    """Of the entry that led here."""

    @classmethod
    def first(cls, players: int, state: Any) -> "Tally":
        zeros = (0,) * players
        return cls(1, zeros, zeros, zeros, state)

    def after(self, players: int, state: Any, score: Score) -> "Tally":
        hand, totals, this_hand, last_hand = self[:4]
        if len(totals) != players:
            totals, this_hand, last_hand = (padded(each, players) for each in self[1:4])
        if score.deltas:
            totals = tuple(map(add, totals, score.deltas))
            this_hand = tuple(map(add, this_hand, score.deltas)) if any(this_hand) else score.deltas
        if score.ends_hand:
            return Tally(hand + 1, totals, (0,) * players, this_hand, state, score)
        return Tally(hand, totals, this_hand, last_hand, state, score)


class Line(NamedTuple):
    """One line of the score sheet."""

    entry: Entry
    hand: int
    tally: Tally
    """After the entry."""

    @property
    def score(self) -> Score:
        """Empty if the entry is struck, or does not score."""
        return self.tally.score
