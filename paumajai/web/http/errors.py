"""One shape for every error: JSON for programs, a page with a way on for people."""

from flask import Flask, Response, render_template, request
from werkzeug.exceptions import HTTPException, MethodNotAllowed

from paumajai.ledger import refusals
from paumajai.ledger.phrases import Phrase, say
from paumajai.live.hub import Crowded
from paumajai.web.http.bodies import json_reply
from paumajai.web.http.language import reader_words
from paumajai.web.http.rate_limits import TooFast
from paumajai.web.http.uploads import Stalled

_STATUS: dict[type[refusals.Refusal], int] = {
    refusals.Malformed: 400,
    refusals.Forbidden: 403,
    refusals.NotFound: 404,
    Stalled: 408,
    refusals.Conflict: 409,
    refusals.TooLarge: 413,
    refusals.Invalid: 422,
    Crowded: 429,
    TooFast: 429,
    refusals.Unavailable: 503,
}
_RETRY_AFTER_SECONDS = {429: 60, 503: 2}


def refused(refusal: refusals.Refusal) -> Response:
    status = next(_STATUS[kind] for kind in type(refusal).__mro__ if kind in _STATUS)
    response = _reply(status, refusal.code, refusal.phrase, refusal.field)
    if isinstance(refusal, TooFast):
        response.headers["Retry-After"] = str(refusal.retry_after)
    return response


def _failed(error: HTTPException) -> Response:
    status = error.code or 500
    response = _reply(status, *_cause(status, error))
    if isinstance(error, MethodNotAllowed):
        response.headers["Allow"] = ", ".join(error.valid_methods or ())
    return response


def _cause(status: int, error: HTTPException) -> tuple[str, Phrase]:
    if status == 404:
        return "not_found", say("There is nothing at this address.")
    if status == 405:
        return "wrong_method", say("This address does not take {method}.", method=request.method)
    if status >= 500:
        return "server_error", say("Something went wrong on the server. Please try again.")
    return "malformed", say("This request could not be read.")


def _reply(status: int, code: str, cause: Phrase, field: str | None = None) -> Response:
    message = reader_words()(cause)
    if request.path.startswith(("/api/", "/healthz")):
        error = {"code": code, "message": message, **({"field": field} if field else {})}
        response = json_reply({"error": error}, status)
    else:
        page = render_template(
            "error.html",
            status=status,
            code=code,
            message=message,
            dead_circle=_dead_circle(status),
        )
        response = Response(page, status)
    if status in _RETRY_AFTER_SECONDS:
        response.headers["Retry-After"] = str(_RETRY_AFTER_SECONDS[status])
    return response


def _dead_circle(status: int) -> str | None:
    """The token, if a circle's own page was not found."""
    parts = request.path.strip("/").split("/")
    return parts[1] if status == 404 and len(parts) == 2 and parts[0] == "c" else None


def install(app: Flask) -> None:
    app.register_error_handler(refusals.Refusal, refused)
    app.register_error_handler(HTTPException, _failed)
