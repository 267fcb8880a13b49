"""Reads that keep the worker busy take turns, so an entry waits for one of them at most."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import ParamSpec
from weakref import WeakValueDictionary

from flask import Response, abort
from flask.typing import ResponseReturnValue
from gevent.lock import Semaphore

from paumajai import pool
from paumajai.pacing import give_way
from paumajai.web.http.connection import client_has_left
from paumajai.web.http.pooled import answer_in_pool
from paumajai.web.http.rate_limits import network

Arguments = ParamSpec("Arguments")
View = Callable[Arguments, ResponseReturnValue]

AT_ONCE = 2
CLIENT_CLOSED_REQUEST = 499

_queues: WeakValueDictionary[str, Semaphore] = WeakValueDictionary()
_worker = Semaphore(AT_ONCE)
_pool = Semaphore()  # Its other process stays free for imports and pictures.


@contextmanager
def turn_to_read(token: str) -> Iterator[None]:
    with _first_of_its_crowd(token), _turn(_worker):
        yield


def heavy(view: View[Arguments]) -> View[Arguments]:
    """For a route with a `token` that reads a whole circle, result or night, and has no body."""
    return pooled_if(lambda _token: False)(view)


def pooled_if(is_large: Callable[[str], bool]) -> Callable[[View[Arguments]], View[Arguments]]:
    """As `heavy`, but what is large would hold up entries even so, and is read in the pool."""

    def decorate(view: View[Arguments]) -> View[Arguments]:
        @wraps(view)
        def in_turn(*arguments: Arguments.args, **named: Arguments.kwargs) -> ResponseReturnValue:
            token = str(named["token"])
            with _first_of_its_crowd(token):
                with _turn(_worker):
                    if pool.is_this_process or not is_large(token):
                        return view(*arguments, **named)
                with _turn(_pool):
                    return answer_in_pool()

        return in_turn

    return decorate


@contextmanager
def _first_of_its_crowd(token: str) -> Iterator[None]:
    """A crowd at one link, or from one address, takes only one place in the next queue."""
    with (
        _queues.setdefault(f"link {token}", Semaphore()),
        _queues.setdefault(f"network {network()}", Semaphore()),
    ):
        yield


@contextmanager
def _turn(queue: Semaphore) -> Iterator[None]:
    with queue:
        give_way()
        if client_has_left():
            abort(Response(status=CLIENT_CLOSED_REQUEST))
        yield
