"""What one address may use, counted in each worker.

The figures are generous, because a mobile carrier puts a whole city behind a few addresses. Entries
never pass through here.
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
from limits.storage import MemoryStorage

from paumajai.ledger.phrases import Phrase, say
from paumajai.ledger.refusals import Refusal
from paumajai.web.http.devices import current_device
from paumajai.web.services import services

Kind = Literal["openings", "codes", "keys", "imports", "exports", "images", "words"]
Arguments = ParamSpec("Arguments")
ReplyT = TypeVar("ReplyT")

MB = 2**20
PER_MINUTE: dict[Kind, int] = {
    "openings": 300,
    "codes": 300,
    "keys": 60,
    "imports": 60,
    "exports": 240,
    "images": 240,
    "words": 30,
}
LIMIT_PER_SPARE_REQUEST = 60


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


class PerMinute:
    """What is left to this request's address in the present minute."""

    def __init__(self, limit: int, name: str) -> None:
        self._counts: MemoryStorage = current_app.extensions["counts"]
        self._limit = limit
        self._address = f"{name} {network()}"
        self._phone = f"{self._address} {current_device() or linked_token()}"

    def require(self) -> None:
        """Past the limit a phone still has a few, so that its neighbour cannot shut it out."""
        has_a_few = self._counts.get(self._phone) < self._limit // LIMIT_PER_SPARE_REQUEST
        if self._counts.get(self._address) >= self._limit * (2 if has_a_few else 1):
            cause = say("Too many at once: the limit is {limit} a minute.", limit=self._limit)
            raise TooFast(cause, max(1, ceil(self._counts.get_expiry(self._address) - time())))

    def spend(self) -> None:
        if services().config.rate_limits:
            self.require()
            for key in (self._address, self._phone):
                self._counts.incr(key, expiry=60)


def per_minute(kind: Kind, counted_apart: str = "") -> PerMinute:
    return PerMinute(PER_MINUTE[kind], kind + counted_apart)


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


def linked_token() -> str:
    """The table or circle that this request is about, if any."""
    return str((request.view_args or {}).get("token", ""))


def install(app: Flask) -> None:
    app.extensions["counts"] = MemoryStorage()
