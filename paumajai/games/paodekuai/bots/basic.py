"""The `basic` bot: it makes the play that leaves the hand easiest to get rid of."""

from functools import lru_cache

from paumajai.games.paodekuai.bots.sight import Sight
from paumajai.games.paodekuai.cards import Cards, Ranks, holds, lowest_rank, ranks_of
from paumajai.games.paodekuai.shapes import Shape, ShapeBook

REMEMBERED_HANDS = 20_000

# A burden is roughly the number of turns that a play needs others to give it.
BOMB_BURDEN = -1.5
RANK_RELIEF = 0.08
LONG_LEAD_BONUS = 0.1
HIGH_LEAD_PENALTY = 0.12
BOMB_LEAD_PENALTY = 0.5


def basic_play(sight: Sight) -> Cards:
    turn = sight.turn
    return turn.cards_for(best_first(turn.book, ranks_of(turn.cards), turn.shapes())[0])


def best_first(book: ShapeBook, held: Ranks, shapes: list[Shape]) -> list[Shape]:
    return sorted(shapes, key=lambda shape: drawback(book, held, shape))


def drawback(book: ShapeBook, held: Ranks, shape: Shape) -> float:
    """How much worse than the best plan for the hand it is to play this now."""
    if shape.ranks == held:
        return float("-inf")
    haste = BOMB_LEAD_PENALTY if shape.bomb else HIGH_LEAD_PENALTY * shape.rank
    return (
        _burden(shape) + _lightest(book, held - shape.ranks) + haste - LONG_LEAD_BONUS * shape.size
    )


def _burden(shape: Shape) -> float:
    return BOMB_BURDEN if shape.bomb else 1 - RANK_RELIEF * (shape.rank + shape.length - 1)


@lru_cache(REMEMBERED_HANDS)
def _lightest(book: ShapeBook, held: Ranks) -> float:
    """The least total burden over every way to split the cards into shapes."""
    if not held:
        return 0
    return min(
        _burden(shape) + _lightest(book, held - shape.ranks)
        for shape in book.starting_at[lowest_rank(held)]
        if holds(held, shape.ranks)
    )
