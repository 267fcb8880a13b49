"""Flask, less some work on every request that this app never needs. An entry is mostly that."""

from collections.abc import Callable, Iterable
from typing import Any
from wsgiref.types import StartResponse, WSGIEnvironment

import flask
from werkzeug.datastructures import ImmutableMultiDict
from werkzeug.sansio.http import parse_cookie
from werkzeug.utils import cached_property

_NO_ARGUMENTS: ImmutableMultiDict[str, str] = ImmutableMultiDict()


class Request(flask.Request):
    @cached_property
    def args(self) -> Any:
        return super().args if self.query_string else _NO_ARGUMENTS

    @cached_property
    def cookies(self) -> Any:
        return parse_cookie(self.environ.get("HTTP_COOKIE"), ImmutableMultiDict)


class JsonResponse(flask.Response):
    """It has its length and no redirect, so Werkzeug need not copy and correct its headers."""

    def __init__(self, text: bytes | str, status: int) -> None:
        super().__init__(text, status, content_type="application/json")

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        start_response(self.status, self.headers.to_wsgi_list())
        return () if environ["REQUEST_METHOD"] == "HEAD" else self.response  # type: ignore[return-value]


class App(flask.Flask):
    request_class = Request

    def ensure_sync(self, func: Callable[..., Any]) -> Callable[..., Any]:
        """Nothing here is `async`."""
        return func
