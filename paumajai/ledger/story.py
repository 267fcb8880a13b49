"""The story of a night: who did what how often, and how the totals moved."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import compress
from typing import NamedTuple, TypeVar

from paumajai.ledger.amounts import Deltas, padded
from paumajai.ledger.entries import Feat, Line

MAX_TREND_POINTS = 121

PointT = TypeVar("PointT")


class BiggestHand(NamedTuple):
    hand: int
    feat: Feat
    gained: int


class Story(NamedTuple):
    counts: list[Counter[str]]
    best_hands: list[int]
    trend: list[tuple[int, Deltas]]
    """Totals after each hand, from hand 0. Points already won in an unfinished hand come last."""
    biggest_hand: BiggestHand | None

    def leader(self, count: str) -> int | None:
        """Who earns a title for doing this the most. A tie earns nobody one."""
        times = [counts[count] for counts in self.counts]
        most = max(times)
        return times.index(most) if most > 0 and times.count(most) == 1 else None


def tell(lines: Iterable[Line], players: int) -> Story:
    counts: list[Counter[str]] = [Counter() for _ in range(players)]
    best_hands = [0] * players
    trend = [(0, (0,) * players)]
    big_hands: list[BiggestHand] = []
    unfinished = None
    for _, hand, tally in lines:
        score = tally.score
        for player, what, times in score.counts:
            counts[player][what] += times
        big_hands += (BiggestHand(hand, feat, score.deltas[feat.player]) for feat in score.feats)
        point = (hand, padded(tally.totals, players))
        unfinished = point if any(tally.this_hand) else None
        if score.ends_hand:
            trend.append(point)
            best_hands = list(map(max, best_hands, padded(tally.last_hand, players)))
    biggest = max(big_hands, key=lambda big: (big.feat.size, big.gained), default=None)
    return Story(
        counts, best_hands, thinned([*trend, unfinished] if unfinished else trend), biggest
    )


def who_played(lines: Iterable[Line], seats: Iterable[int]) -> set[int]:
    """Whoever has a seat, had one for a scoring entry, or won or lost points from outside."""
    played = set(seats)
    for line in lines:
        if deltas := line.score.deltas:
            played.update(line.entry.before.seats, compress(range(len(deltas)), deltas))
    return played


def thinned(points: Sequence[PointT]) -> list[PointT]:
    """Evenly spread points, the first and the last among them."""
    if len(points) <= MAX_TREND_POINTS:
        return list(points)
    last = len(points) - 1
    return [points[step * last // (MAX_TREND_POINTS - 1)] for step in range(MAX_TREND_POINTS)]
