"""Links between the parts of a circle's pages. Each keeps the filters that are on."""

from typing import NamedTuple
from urllib.parse import urlencode

from flask import request

_KEPT = ("year", "game", "from", "to")


def is_narrowed() -> bool:
    return any(map(request.args.get, _KEPT))


def address(path: str = "", /, **changed: object) -> str:
    """A value of None takes a filter off."""
    query = {**{name: request.args.get(name) for name in _KEPT}, **changed}
    given = urlencode({name: value for name, value in query.items() if value})
    return (path or request.path) + (f"?{given}" if given else "")


class Paging(NamedTuple):
    """A part of a list that starts with the latest."""

    skip: int
    size: int
    total: int

    @property
    def later(self) -> int | None:
        return max(0, min(self.skip, self.total) - self.size) if self.skip else None

    @property
    def earlier(self) -> int | None:
        return self.skip + self.size if self.skip + self.size < self.total else None
