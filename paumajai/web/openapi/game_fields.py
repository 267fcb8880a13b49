"""The fields that games add to a shared reply."""

from collections.abc import Callable
from typing import Any, TypeVar

from pydantic import BaseModel, Field, create_model

from paumajai.games.catalog import PROFILES
from paumajai.games.profile import Profile

ModelT = TypeVar("ModelT", bound=BaseModel)


def with_game_fields(
    part: Callable[[Profile], type[BaseModel] | None],
) -> Callable[[type[ModelT]], type[ModelT]]:
    """Each is optional in the reply, and says which games have it."""
    fields = {
        (name, key): field
        for name, profile in PROFILES.items()
        if (model := part(profile))
        for key, field in model.model_fields.items()
    }
    added: dict[str, Any] = {}
    for (_, key), field in fields.items():
        games = ", ".join(f"`{name}`" for name, other in fields if other == key)
        annotation: Any = field.annotation
        earlier = added[key][0] if key in added else None
        described = Field(None, description=f"In {games}. {field.description}")
        added[key] = (annotation | earlier, described)
    return lambda shared: create_model(shared.__name__, __base__=shared, **added)
