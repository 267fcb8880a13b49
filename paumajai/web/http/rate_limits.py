"""Limits on costly requests, for each address and worker.

They are generous, because a mobile carrier puts a whole city behind a few addresses. Entries are
never limited: only a host can send one.
"""

from collections.abc import Callable
from typing import Any, Literal, TypeVar, cast

from flask import Flask, request
from flask_limiter import Limiter
from flask_limiter.util import get_remote_address

from paumajai.web.services import services

Kind = Literal["openings", "codes", "imports", "images"]
ViewT = TypeVar("ViewT", bound=Callable[..., Any])

PER_MINUTE: dict[Kind, int] = {"openings": 300, "codes": 300, "imports": 30, "images": 240}

_limiter = Limiter(get_remote_address, storage_uri="memory://")


@_limiter.request_filter
def _is_an_entry() -> bool:
    """Spares the busiest route the search for limits that it does not have."""
    return request.endpoint == "api.record"


def limited(kind: Kind) -> Callable[[ViewT], ViewT]:
    limit = _limiter.shared_limit(
        f"{PER_MINUTE[kind]}/minute",
        scope=kind,
        exempt_when=lambda: not services().config.rate_limits,
    )
    return cast("Callable[[ViewT], ViewT]", limit)


def install(app: Flask) -> None:
    _limiter.init_app(app)
