"""The people of a table. Scores belong to them; seats only point at them."""

from collections.abc import Sequence
from typing import NamedTuple

from paumajai.ledger.names import likeness, player_name
from paumajai.ledger.phrases import DEFAULT_LANGUAGE, Spellings, say
from paumajai.ledger.refusals import Invalid

MAX_PLAYERS = 20

Name = str | Spellings


class Player(NamedTuple):
    name: Name
    named: bool
    """False for a seat's default name, which says nothing about who sat there."""
    note: str = ""
    guest: bool = False
    """Only shares an expense, and has never had a seat."""
    newcomer: bool = False
    """Arrived after the opening, and has never had a seat."""

    def as_typed(self) -> str:
        """The text from which `new_player` gives this name again."""
        return self.name if isinstance(self.name, str) else self.name.spelled(DEFAULT_LANGUAGE)


Roster = tuple[Player, ...]


def new_player(
    typed: str,
    others: Sequence[Player],
    *,
    seat: int | None,
    default_names: Sequence[Spellings],
    field: str,
) -> Player:
    """A player with the typed name, or with the seat's default name if nothing was typed."""
    text = player_name(typed, field)
    if text:
        player = _typed_player(text, default_names)
    elif seat is not None:
        player = Player(default_names[seat], named=False)
    else:
        raise Invalid(say("Someone who is sitting out needs a name."), field=field)
    looks = _looks(player.name)
    for other in others:
        if looks & _looks(other.name):
            clash = say("There is already a “{name}”. Choose another name.", name=other.name)
            raise Invalid(clash, code="name_clash", field=field)
    return player


def _typed_player(text: str, default_names: Sequence[Spellings]) -> Player:
    for default in default_names:
        if text == default.spelled(DEFAULT_LANGUAGE):
            return Player(default, named=False)
    look = likeness(text)
    return Player(text, named=not any(look in _looks(default) for default in default_names))


def _looks(name: Name) -> set[str]:
    if isinstance(name, str):
        return {likeness(name)}
    return {likeness(text) for _, text in name.by_language}
