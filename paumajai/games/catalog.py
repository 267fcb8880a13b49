"""The one place that lists the games."""

from collections.abc import Mapping
from importlib import import_module
from typing import Any

from paumajai.games.profile import Count, Profile
from paumajai.games.protocol import Game, Opening
from paumajai.ledger.phrases import Phrase, say
from paumajai.ledger.refusals import Invalid

# In the order that the start page and the help offer them.
NAMES = (
    "paumajai",
    "hongkong",
    "taiwan",
    "bigtwo",
    "paodekuai",
    "pad",
)

PROFILES: Mapping[str, Profile] = {
    name: import_module(f"paumajai.games.{name}.profile").PROFILE for name in NAMES
}
GAMES: tuple[Game, ...] = tuple(game for profile in PROFILES.values() for game in profile.modes)
COUNTS: Mapping[str, Count] = {
    key: count for profile in PROFILES.values() for key, count in profile.counts.items()
}


def profile_of(name: str) -> Profile:
    if name not in PROFILES:
        raise _unknown("game", sorted(PROFILES))
    return PROFILES[name]


def game_for(opening: Opening) -> Game:
    modes = {game.mode: game for game in profile_of(opening.game).modes}
    if opening.mode not in modes:
        raise _unknown("mode", sorted(modes))
    return modes[opening.mode]


def _unknown(field: str, choices: list[str]) -> Invalid:
    cause = say("“{field}” must be one of {choices}.", field=field, choices=choices)
    return Invalid(cause, field=field)


def kind_of(name: str, rules: Mapping[str, Any]) -> str:
    """What was played: the game's name, or `NAME:TITLE` at a table that names its own game."""
    rule = PROFILES[name].title_rule if name in PROFILES else None
    return f"{name}:{rules[rule]}" if rule and rules.get(rule) else name


def title_of(kind: str) -> Phrase | str:
    """Empty for a past night whose game is not known."""
    name, _, own_title = kind.partition(":")
    return own_title or (PROFILES[name].title if name in PROFILES else "")
