"""The story of a night: who did what how often, and how the totals moved."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeVar

from paumajai.ledger.amounts import Deltas, padded
from paumajai.ledger.entries import Line

MAX_TREND_POINTS = 121
MOST_WHO_SHARE_A_TITLE = 2

PointT = TypeVar("PointT")


class Story(NamedTuple):
    counts: list[Counter[str]]
    best_hands: list[int]
    trend: list[tuple[int, Deltas]]
    """Totals after each hand, from hand 0. Points already won in an unfinished hand come last."""

    def leaders(self, count: str) -> list[int]:
        """Who earns a title for doing this the most; nobody, if it would single nobody out."""
        most = max(counts[count] for counts in self.counts)
        leaders = [player for player, counts in enumerate(self.counts) if counts[count] == most]
        stands_out = len(leaders) <= MOST_WHO_SHARE_A_TITLE and len(leaders) < len(self.counts)
        return leaders if most > 0 and stands_out else []


def tell(lines: Iterable[Line], players: int) -> Story:
    counts: list[Counter[str]] = [Counter() for _ in range(players)]
    best_hands = [0] * players
    trend = [(0, (0,) * players)]
    unfinished = None
    for entry, hand, tally in lines:
        score = entry.counted
        for player, what, times in score.counts:
            counts[player][what] += times
        point = (hand, padded(tally.totals, players))
        unfinished = point if any(tally.this_hand) else None
        if score.ends_hand:
            trend.append(point)
            best_hands = list(map(max, best_hands, padded(tally.last_hand, players)))
    return Story(counts, best_hands, thinned([*trend, unfinished] if unfinished else trend))


def thinned(points: Sequence[PointT]) -> list[PointT]:
    """Evenly spread points, the first and the last among them."""
    if len(points) <= MAX_TREND_POINTS:
        return list(points)
    last = len(points) - 1
    return [points[step * last // (MAX_TREND_POINTS - 1)] for step in range(MAX_TREND_POINTS)]
