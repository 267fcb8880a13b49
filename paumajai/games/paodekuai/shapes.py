"""The shapes that can be played under a table's options, and which beats which."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from paumajai.games.paodekuai.cards import HAND_SIZE, RANK_NAMES, Ranks, holds, one_of
from paumajai.games.paodekuai.options import Rules

_SET_KINDS = {1: "single", 2: "pair", 3: "triple", 4: "quad"}
_RUN_KINDS = {1: "straight", 2: "pair_run", 3: "plane"}


@dataclass(frozen=True, slots=True, eq=False)
class Shape:
    """`width` cards of each of `length` ranks in a row, from `rank` up."""

    kind: str
    width: int
    length: int
    rank: int
    size: int
    ranks: Ranks
    bomb: bool

    def matches(self, other: "Shape") -> bool:
        return (self.width, self.length) == (other.width, other.length)

    def beats(self, other: "Shape") -> bool:
        if self.bomb:
            return not other.bomb or (self.width, self.rank) > (other.width, other.rank)
        return self.matches(other) and self.rank > other.rank


class ShapeBook:
    """Every shape of one table, cheapest first: short before long, low before high, bombs last."""

    def __init__(self, players: int, bomb_sizes: tuple[int, ...], pair_runs: bool, planes: bool):
        shortest_runs = {1: 3}
        if pair_runs:
            shortest_runs[2] = 3 if players == 4 else 2
        if planes and 3 not in bomb_sizes:
            shortest_runs[3] = 2
        outlines = [(width, 1) for width in range(1, 5 if players == 4 else 4)] + [
            (width, length)
            for width, shortest in shortest_runs.items()
            for length in range(shortest, HAND_SIZE // width + 1)
        ]
        self.shapes = sorted(
            (shape for outline in outlines for shape in _at_every_rank(*outline, bomb_sizes)),
            key=lambda shape: (shape.bomb, shape.size, shape.rank, shape.width),
        )
        self.by_ranks = {shape.ranks: shape for shape in self.shapes}
        self.starting_at = [
            [shape for shape in self.shapes if shape.rank == rank]
            for rank in range(len(RANK_NAMES))
        ]
        self.answers = {
            shape: [answer for answer in self.shapes if answer.beats(shape)]
            for shape in self.shapes
        }

    def playable(self, held: Ranks, to_beat: Shape | None) -> list[Shape]:
        shapes = self.shapes if to_beat is None else self.answers[to_beat]
        return [shape for shape in shapes if holds(held, shape.ranks)]


def _at_every_rank(width: int, length: int, bomb_sizes: tuple[int, ...]) -> Iterator[Shape]:
    bomb = length == 1 and width in bomb_sizes
    kind = "bomb" if bomb else (_SET_KINDS if length == 1 else _RUN_KINDS)[width]
    for rank in range(len(RANK_NAMES) - length + 1):
        ranks = sum(width * one_of(each) for each in range(rank, rank + length))
        yield Shape(kind, width, length, rank, width * length, ranks, bomb)


_cached_book = cache(ShapeBook)


def shape_book(rules: Rules, players: int) -> ShapeBook:
    return _cached_book(players, rules.bomb_sizes(players), rules.pair_runs, rules.planes)
