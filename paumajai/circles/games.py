"""The games, as a circle's filters, counts and past nights name them."""

from typing import NamedTuple

from paumajai.games.catalog import GAMES, game_for
from paumajai.games.protocol import Opening
from paumajai.ledger.names import label
from paumajai.ledger.phrases import Phrase


class Count(NamedTuple):
    label: Phrase
    award: Phrase


COUNTS = {
    key: Count(game.count_labels[key], award)
    for game in GAMES
    for key, award in game.titles.items()
}
# A game that is played in several ways goes by the title of its first.
_TITLES = {game.name: game.title for game in reversed(GAMES)}


def title_of(kind: str) -> Phrase | str:
    return _TITLES.get(kind, "")


def known_game(name: str) -> str:
    """Empty is a past night whose game is not known."""
    return name and game_for(Opening(game=name)).name


def known_kind(kind: str) -> str:
    """A game, or `GAME:TITLE` for tables that name their own."""
    game, colon, title = kind.partition(":")
    return known_game(game) + colon + label(title, "game")
