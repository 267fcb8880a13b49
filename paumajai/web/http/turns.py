"""Reads that keep the worker busy take turns, so an entry waits for one of them at most."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import wraps
from typing import ParamSpec, TypeVar
from weakref import WeakValueDictionary

from flask import Response, abort
from gevent.lock import Semaphore

from paumajai.tables.pacing import give_way
from paumajai.web.http.connection import client_has_left
from paumajai.web.http.rate_limits import network

Arguments = ParamSpec("Arguments")
ReplyT = TypeVar("ReplyT")

AT_ONCE = 2
CLIENT_CLOSED_REQUEST = 499

_queues: WeakValueDictionary[str, Semaphore] = WeakValueDictionary()
_worker = Semaphore(AT_ONCE)


@contextmanager
def turn_to_read(token: str) -> Iterator[None]:
    with ExitStack() as held:
        # A crowd at one link, or from one address, takes only one place in the next queue.
        for crowd in (f"link {token}", f"network {network()}"):
            held.enter_context(_queues.setdefault(crowd, Semaphore()))
        held.enter_context(_worker)
        give_way()
        if client_has_left():
            abort(Response(status=CLIENT_CLOSED_REQUEST))
        yield


def heavy(view: Callable[Arguments, ReplyT]) -> Callable[Arguments, ReplyT]:
    """For a route with a `token` that reads a whole circle, result or night, and has no body."""

    @wraps(view)
    def in_turn(*arguments: Arguments.args, **named: Arguments.kwargs) -> ReplyT:
        with turn_to_read(str(named["token"])):
            return view(*arguments, **named)

    return in_turn
