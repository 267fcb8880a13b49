"""Has a copy of the app, in the pool of processes, answer the current request.

It suits a route that only reads: the copy counts towards no limit and tells no viewer.
"""

from collections.abc import Callable
from functools import cache
from typing import Any

from flask import Flask, Response, current_app, request

from paumajai.config import Config
from paumajai.pool import in_pool
from paumajai.web.services import services

AppFactory = Callable[[Config], Flask]


def answer_in_pool() -> Response:
    environ = {name: text for name, text in request.environ.items() if isinstance(text, str)}
    factory = current_app.extensions["factory"]
    return Response(*in_pool(_answer, factory, services().config, environ))


def _answer(factory: AppFactory, config: Config, environ: dict[str, str]) -> tuple[Any, ...]:
    """A refusal or a failure is raised, for the worker to answer and to log."""
    app = _copy(factory, config)
    with app.request_context(environ):
        try:
            reply = app.process_response(app.make_response(app.dispatch_request()))
        finally:
            services().store.database.engine.dispose()  # An idle process holds no connection.
        return reply.get_data(), reply.status, list(reply.headers)


@cache
def _copy(factory: AppFactory, config: Config) -> Flask:
    return factory(config)
