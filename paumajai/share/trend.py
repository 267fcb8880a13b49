"""The geometry of a chart of running totals, for the image and for pages alike.

Positions run from 0 to 1: left to right, and top to bottom.
"""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count

import regex

from paumajai.ledger.amounts import signed
from paumajai.ledger.report import TrendPoint

COLOURS = 6
"""More lines than this cannot be told apart, so only the highest and lowest get a colour."""
LABEL_WIDTH = 10
"""In Latin letters; a Chinese character, an M or a W takes two."""
_LABEL_GAP = 0.12


@dataclass(frozen=True, slots=True)
class AxisMark:
    at: float
    label: str


@dataclass(frozen=True, slots=True)
class Curve:
    player: int
    points: list[tuple[float, float]]
    colour: int | None
    """Below `COLOURS`; None for a line in the background, which has no label either."""
    label: str
    label_at: float


@dataclass(frozen=True, slots=True)
class Chart:
    lines: list[Curve]
    """In drawing order: the leader comes last, on top."""
    levels: list[AxisMark]
    steps: list[AxisMark]
    zero: float


def chart(names: Sequence[str], trend: Sequence[TrendPoint]) -> Chart | None:
    """None when there is nothing to draw. A point's `hand` may as well count nights."""
    totals = [total for point in trend for total in point.totals]
    if len(trend) < 2 or not any(totals):
        return None
    low, high = min(0, *totals), max(0, *totals)
    first, last = trend[0].hand, trend[-1].hand

    def across(hand: int) -> float:
        return (hand - first) / max(last - first, 1)

    def down(total: int) -> float:
        return (high - total) / (high - low)

    final = trend[-1].totals
    colour_of = colours(final)
    label_heights = _spread([down(final[player]) for player in colour_of])
    label_at = dict(zip(colour_of, label_heights, strict=True))
    lines = [
        Curve(
            player,
            [(across(point.hand), down(point.totals[player])) for point in trend],
            colour_of.get(player),
            _shortened(name),
            label_at.get(player, 0),
        )
        for player, name in enumerate(names)
    ]
    lines.sort(key=lambda line: (line.colour is not None, final[line.player], -line.player))
    return Chart(
        lines,
        levels=[AxisMark(down(total), signed(total)) for total in _round_numbers(low, high)],
        steps=[AxisMark(across(hand), str(hand)) for hand in _round_numbers(first, last)],
        zero=down(0),
    )


def colours(totals: Sequence[int]) -> dict[int, int]:
    """The colour of each player who has one, highest total first."""
    ranked = sorted(range(len(totals)), key=lambda player: -totals[player])
    if len(ranked) > COLOURS:
        ranked = ranked[: COLOURS // 2] + ranked[-COLOURS // 2 :]
    return {player: colour for colour, player in enumerate(ranked)}


def _round_numbers(low: int, high: int) -> range:
    """At most seven multiples of 1, 2 or 5 times a power of ten."""
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(step for step in steps if high - low <= step * 6)
    return range(-(-low // step) * step, high + 1, step)


def _spread(wanted: list[float]) -> list[float]:
    """Moves labels, given from the top down, apart without leaving the chart."""
    placed: list[float] = []
    for at in wanted:
        placed.append(max(at, placed[-1] + _LABEL_GAP) if placed else at)
    return [min(at, 1 - below * _LABEL_GAP) for below, at in enumerate(reversed(placed))][::-1]


def _shortened(name: str) -> str:
    characters: list[str] = regex.findall(r"\X", name)
    if _width(characters) <= LABEL_WIDTH:
        return name
    while _width(characters) > LABEL_WIDTH - 2:
        characters.pop()
    return "".join(characters).rstrip() + "…"


def _width(characters: list[str]) -> int:
    wide = [
        each
        for each in characters
        if each in ("M", "W") or unicodedata.east_asian_width(each[0]) in ("W", "F")
    ]
    return len(characters) + len(wide)
