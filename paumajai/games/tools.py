"""What a game works out without a table."""

from collections.abc import Callable
from typing import Any, NamedTuple

from pydantic import BaseModel


class Tool(NamedTuple):
    """A pure function, served at `/api/games/GAME/NAME`."""

    game: str
    name: str
    summary: str
    request: type[BaseModel]
    reply: type[BaseModel]
    answer: Callable[[Any], BaseModel]
