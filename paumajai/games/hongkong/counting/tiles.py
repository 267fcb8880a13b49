"""The 34 kinds of tile, spelled `1m` to `7z`."""

from typing import NamedTuple

HONOURS = "z"


class Tile(NamedTuple):
    suit: str
    rank: int

    @property
    def spelling(self) -> str:
        return f"{self.rank}{self.suit}"

    @property
    def is_honour(self) -> bool:
        return self.suit == HONOURS

    @property
    def is_terminal(self) -> bool:
        return not self.is_honour and self.rank in (1, 9)


WINDS = tuple(Tile(HONOURS, rank) for rank in (1, 2, 3, 4))
DRAGONS = tuple(Tile(HONOURS, rank) for rank in (5, 6, 7))
_SUITED = tuple(Tile(suit, rank) for suit in "mps" for rank in range(1, 10))
TILES = {tile.spelling: tile for tile in (*_SUITED, *WINDS, *DRAGONS)}
ORPHANS = frozenset(tile for tile in TILES.values() if tile.is_honour or tile.is_terminal)
