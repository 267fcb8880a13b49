"""The games, as a circle's filters and past nights name them."""

from paumajai.games.catalog import GAMES, game_for
from paumajai.games.protocol import Opening
from paumajai.ledger.phrases import Words

# A game that is played in several ways goes by the title of its first.
TITLES = {game.name: game.title for game in reversed(GAMES)}


def known_game(name: str) -> str:
    """Empty is a past night whose game is not known."""
    return name and game_for(Opening(game=name)).name


def game_title(name: str, words: Words) -> str:
    return words(TITLES.get(name, ""))
