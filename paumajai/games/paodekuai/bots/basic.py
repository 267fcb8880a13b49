"""The `basic` bot: it makes the play that leaves the hand easiest to get rid of."""

from functools import lru_cache

from paumajai.games.paodekuai.bots.sight import Sight
from paumajai.games.paodekuai.cards import Cards, Ranks, holds, lowest_rank, ranks_of
from paumajai.games.paodekuai.plays import Turn, legal_shapes
from paumajai.games.paodekuai.shapes import Shape, ShapeBook

# Together these bound the bots' memory to about 25 MB.
REMEMBERED_HANDS = 20_000
REMEMBERED_BOOKS = 8

# A burden is roughly the number of turns that a play needs others to give it.
BOMB_BURDEN = -1.5
RANK_RELIEF = 0.08
# Of the plays in a good plan, long and low ones go first, and bombs wait.
LONG_PLAY_BONUS = 0.1
HIGH_PLAY_PENALTY = 0.12
BOMB_PLAY_PENALTY = 0.5


def basic_play(sight: Sight) -> Cards:
    return sight.turn.cards_for(best_first(sight.turn)[0])


def best_first(turn: Turn) -> list[Shape]:
    planner, held = planner_for(turn.book), ranks_of(turn.cards)
    return sorted(turn.shapes(), key=lambda shape: planner.drawback(held, shape))


class Planner:
    """Judges hands under one table's shapes.

    It remembers by integer keys: the tuples that `lru_cache` keeps set off full garbage
    collections, which stall every table.
    """

    def __init__(self, book: ShapeBook) -> None:
        self._book = book
        self._numbers = {shape: number for number, shape in enumerate([None, *book.shapes])}
        self._burdens = {shape: _burden(shape) for shape in book.shapes}
        self._costs = {shape: _burden(shape) + _haste(shape) for shape in book.shapes}
        self._lightest_known: dict[Ranks, float] = {}
        self._choices: dict[int, Shape | None] = {}

    def choose(self, held: Ranks, to_beat: Shape | None, next_has_one: bool) -> Shape | None:
        """The best legal play, or None for a pass."""
        key = (held * len(self._numbers) + self._numbers[to_beat]) * 2 + next_has_one
        if key not in self._choices:
            if len(self._choices) >= REMEMBERED_HANDS:
                self._choices.clear()
            shapes = legal_shapes(self._book, held, to_beat, next_has_one)
            self._choices[key] = min(shapes, key=lambda one: self.drawback(held, one), default=None)
        return self._choices[key]

    def drawback(self, held: Ranks, shape: Shape) -> float:
        if shape.ranks == held:
            return float("-inf")
        return self._costs[shape] + self._lightest(held - shape.ranks)

    def _lightest(self, held: Ranks) -> float:
        """The least total burden over every way to split the cards into shapes."""
        if not held:
            return 0
        if (burden := self._lightest_known.get(held)) is None:
            if len(self._lightest_known) >= REMEMBERED_HANDS:
                self._lightest_known.clear()
            burden = self._lightest_known[held] = min(
                self._burdens[shape] + self._lightest(held - shape.ranks)
                for shape in self._book.starting_at[lowest_rank(held)]
                if holds(held, shape.ranks)
            )
        return burden


planner_for = lru_cache(REMEMBERED_BOOKS)(Planner)


def _burden(shape: Shape) -> float:
    return BOMB_BURDEN if shape.bomb else 1 - RANK_RELIEF * (shape.rank + shape.length - 1)


def _haste(shape: Shape) -> float:
    penalty = BOMB_PLAY_PENALTY if shape.bomb else HIGH_PLAY_PENALTY * shape.rank
    return penalty - LONG_PLAY_BONUS * shape.size
