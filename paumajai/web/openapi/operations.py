"""What a route says of itself."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from pydantic import BaseModel

ViewT = TypeVar("ViewT", bound=Callable[..., Any])


class Operation(NamedTuple):
    summary: str
    reply: type[BaseModel] | str | None
    """A model, the media type of a file, or None for no body."""
    body: type[BaseModel] | None
    query: type[BaseModel] | None
    statuses: tuple[int, ...]


def documented(
    summary: str,
    reply: type[BaseModel] | str | None,
    *statuses: int,
    body: type[BaseModel] | None = None,
    query: type[BaseModel] | None = None,
) -> Callable[[ViewT], ViewT]:
    """`statuses` are those of success; 200 if none is given."""

    def describe(view: ViewT) -> ViewT:
        vars(view)["operation"] = Operation(summary, reply, body, query, statuses or (200,))
        return view

    return describe
