"""Keeps other sites from acting for a phone, and secret links from leaking."""

from flask import Flask, Response, request

from paumajai.ledger.phrases import say
from paumajai.ledger.refusals import Forbidden
from paumajai.web.services import services

_SECRET_PATHS = ("/api/", "/t/", "/r/", "/c/")


def require_own_origin() -> None:
    """A request with no `Origin` comes from a program, which holds no one else's cookie."""
    origin = request.environ.get("HTTP_ORIGIN")
    if origin is None or origin == services().config.public_url:
        return
    # Either scheme: behind a proxy that is not trusted, HTTPS looks like HTTP from here.
    if origin not in (f"http://{request.host}", f"https://{request.host}"):
        raise Forbidden(say("This request came from another website."), code="foreign_origin")


def _check_writes() -> None:
    if request.method not in ("GET", "HEAD", "OPTIONS"):
        require_own_origin()


def _content_security_policy() -> str:
    # Older Safari does not count a socket to the same host as 'self'.
    sockets = f"ws://{request.host} wss://{request.host}"
    return (
        f"default-src 'self'; connect-src 'self' {sockets}; img-src 'self' blob: data:; "
        "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    )


def _add_headers(response: Response) -> Response:
    headers = response.headers
    is_secret = request.path.startswith(_SECRET_PATHS)
    headers.setdefault("X-Content-Type-Options", "nosniff")
    headers.setdefault("Referrer-Policy", "same-origin")
    if response.mimetype == "text/html":
        headers.setdefault("Content-Security-Policy", _content_security_policy())
    if is_secret:
        headers.setdefault("X-Robots-Tag", "noindex, nofollow")
    headers.setdefault("Cache-Control", "private, no-store" if is_secret else "private, no-cache")
    return response


def install(app: Flask) -> None:
    app.before_request(_check_writes)
    app.after_request(_add_headers)
