"""The games, as a circle's filters and past nights name them."""

from paumajai.games.catalog import profile_of
from paumajai.ledger.names import label


def known_game(name: str) -> str:
    """Empty is a past night whose game is not known."""
    return name and profile_of(name).name


def known_kind(kind: str) -> str:
    """A game, or `GAME:TITLE` for tables that name their own."""
    game, colon, title = kind.partition(":")
    return known_game(game) + colon + label(title, "game")
