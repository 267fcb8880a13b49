"""What one address may use, counted in each worker.

The figures are generous, because a mobile carrier puts a whole city behind a few addresses. Entries
are never limited, and never pass through here.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from ipaddress import IPv6Network
from math import ceil
from time import time
from typing import Literal, ParamSpec, TypeVar

from flask import Flask, current_app, request
from limits import RateLimitItem, RateLimitItemPerHour, RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from paumajai.ledger.phrases import Phrase, say
from paumajai.ledger.refusals import Refusal
from paumajai.web.services import services

Kind = Literal["openings", "codes", "imports", "exports", "images", "words"]
Arguments = ParamSpec("Arguments")
ReplyT = TypeVar("ReplyT")

MB = 2**20
PER_MINUTE: dict[Kind, int] = {
    "openings": 300,
    "codes": 300,
    "imports": 60,
    "exports": 240,
    "images": 240,
    "words": 30,
}
STORED_BYTES_PER_HOUR = 128 * MB


class TooFast(Refusal):
    default_code = "too_fast"

    def __init__(self, phrase: Phrase, retry_after: int, *, code: str | None = None) -> None:
        super().__init__(phrase, code=code)
        self.retry_after = retry_after


def limited(kind: Kind) -> Callable[[Callable[Arguments, ReplyT]], Callable[Arguments, ReplyT]]:
    def decorate(view: Callable[Arguments, ReplyT]) -> Callable[Arguments, ReplyT]:
        @wraps(view)
        def counted(*arguments: Arguments.args, **named: Arguments.kwargs) -> ReplyT:
            per_minute(kind).spend()
            return view(*arguments, **named)

        return counted

    return decorate


class Budget:
    """What is left to this request's address in the present minute or hour."""

    def __init__(self, limit: RateLimitItem, name: str, cause: Phrase, code: str) -> None:
        self._windows: FixedWindowRateLimiter = current_app.extensions["windows"]
        self._limit = limit
        self._key = (name, network())
        self._cause = cause
        self._code = code

    def require(self, amount: int = 1) -> None:
        if services().config.rate_limits and not self._windows.test(
            self._limit, *self._key, cost=amount
        ):
            renewed_at = self._windows.get_window_stats(self._limit, *self._key).reset_time
            raise TooFast(self._cause, max(1, ceil(renewed_at - time())), code=self._code)

    def spend(self, amount: int = 1) -> None:
        """What is refused costs nothing, so a large request does not shut out small ones."""
        self.require(amount)
        if services().config.rate_limits:
            self._windows.hit(self._limit, *self._key, cost=amount)


def per_minute(kind: Kind, counted_apart: str = "") -> Budget:
    limit = PER_MINUTE[kind]
    cause = say("Too many at once: the limit is {limit} a minute.", limit=limit)
    return Budget(RateLimitItemPerMinute(limit), kind + counted_apart, cause, "too_fast")


def stored_bytes() -> Budget:
    cause = say(
        "Too much has been copied or imported from this network: the limit is {size} MB an hour.",
        size=STORED_BYTES_PER_HOUR // MB,
    )
    return Budget(RateLimitItemPerHour(STORED_BYTES_PER_HOUR), "stored", cause, "storage_budget")


class AtOnce:
    """Something that requests hold for a while, bounded for each address and for all together."""

    def __init__(self, each: int, together: int, refusal: Callable[[int], TooFast]) -> None:
        self._each = each
        self._together = together
        self._refusal = refusal
        self._held: Counter[str] = Counter()

    def require(self, amount: int) -> None:
        if services().config.rate_limits and self._held[network()] + amount > self._each:
            raise self._refusal(self._each)
        if self._held.total() + amount > self._together:
            raise self._refusal(self._together)

    @contextmanager
    def holding(self, amount: int = 1) -> Iterator[None]:
        self.require(amount)
        holder = network()
        self._held[holder] += amount
        try:
            yield
        finally:
            self._held -= {holder: amount}


def network() -> str:
    """One IPv6 subscriber can use any address in a /64."""
    address = request.remote_addr or ""
    try:
        return str(IPv6Network((address, 64), strict=False)) if ":" in address else address
    except ValueError:
        return address


def install(app: Flask) -> None:
    app.extensions["windows"] = FixedWindowRateLimiter(MemoryStorage())
