"""Puts one player in another's place in an entry of any game.

A role is any field whose type is made of `PlayerIndex`, so a game has nothing to declare.
"""

from functools import cache
from typing import Any, TypeVar, get_args, get_type_hints

from pydantic import BaseModel

from paumajai.ledger.events import PlayerIndex

ModelT = TypeVar("ModelT", bound=BaseModel)

_NAMES_A_PLAYER = get_args(PlayerIndex)[1]


def in_place_of(model: ModelT, leaver: int, newcomer: int) -> ModelT:
    def replaced(value: Any, is_role: bool) -> Any:
        if isinstance(value, BaseModel):
            return in_place_of(value, leaver, newcomer)
        if isinstance(value, list | tuple):
            return type(value)(replaced(item, is_role) for item in value)
        return newcomer if is_role and value == leaver else value

    roles = roles_of(type(model))
    fields = {
        name: replaced(getattr(model, name), name in roles) for name in model.model_fields_set
    }
    return model.model_copy(update=fields)


@cache
def roles_of(model: type) -> frozenset[str]:
    hints = get_type_hints(model, include_extras=True)
    return frozenset(name for name, hint in hints.items() if _holds_a_player(hint))


def _holds_a_player(hint: object) -> bool:
    return hint is _NAMES_A_PLAYER or any(map(_holds_a_player, get_args(hint)))
