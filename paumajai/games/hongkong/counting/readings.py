"""Every way in which some tiles make a winning hand."""

from collections import Counter
from collections.abc import Iterator
from typing import Literal, NamedTuple

from paumajai.games.hongkong.counting.tiles import ORPHANS, Tile

HAND_SIZE = 14
"""Each kong adds one."""


class Reading(NamedTuple):
    shape: Literal["sets", "seven_pairs", "thirteen_orphans"]
    pair: Tile | None = None
    pungs: tuple[Tile, ...] = ()
    """Kongs too. The rest of the four sets are chows."""


def readings(tiles: Counter[Tile]) -> Iterator[Reading]:
    kongs = tiles.total() - HAND_SIZE
    for pair, copies in sorted(tiles.items()):
        if copies >= 2:
            for pungs in _sets(tiles - Counter({pair: 2}), kongs):
                yield Reading("sets", pair, pungs)
    if not kongs and set(tiles.values()) == {2}:
        yield Reading("seven_pairs")
    if not kongs and tiles.keys() == ORPHANS:
        yield Reading("thirteen_orphans")


def _sets(tiles: Counter[Tile], kongs: int) -> Iterator[tuple[Tile, ...]]:
    """The pungs of each split into sets that has just this many kongs."""
    if not tiles:
        if not kongs:
            yield ()
        return
    # Whatever set holds the lowest tile must start with it.
    lowest = min(tiles)
    for size in (3, 4) if kongs else (3,):
        if tiles[lowest] >= size:
            for pungs in _sets(tiles - Counter({lowest: size}), kongs - (size == 4)):
                yield (lowest, *pungs)
    chow = [Tile(lowest.suit, lowest.rank + step) for step in range(3)]
    if not lowest.is_honour and all(tile in tiles for tile in chow):
        yield from _sets(tiles - Counter(chow), kongs)
