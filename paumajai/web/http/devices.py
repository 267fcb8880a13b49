"""A device is one cookie. Only its hash is stored."""

from flask import Flask, g, request
from werkzeug import Response

from paumajai.games.protocol import Sender
from paumajai.tables.tokens import hashed, is_token, new_token
from paumajai.web.services import services

# Safari erases script storage after a week; a cookie set by the server survives.
COOKIE = "device"
COOKIE_SECONDS = 400 * 24 * 60 * 60  # the most that browsers allow


def current_device() -> str:
    """Empty for a device without a cookie, which matches no host and no player."""
    secret = g.get("device_secret") or request.cookies.get(COOKIE, "")
    return hashed(secret) if is_token(secret) else ""


def current_sender() -> Sender:
    """The device, given a cookie if it has none. Its cookie is renewed with the reply."""
    secret = g.get("device_secret") or request.cookies.get(COOKIE, "")
    g.device_secret = secret if is_token(secret) else new_token()
    return Sender(hashed(g.device_secret), request.remote_addr or "")


def set_lasting_cookie(response: Response, name: str, value: str, path: str = "/") -> None:
    public_url = services().config.public_url
    is_https = request.is_secure or public_url == f"https://{request.host}"
    response.set_cookie(
        name,
        value,
        max_age=COOKIE_SECONDS,
        path=path,
        httponly=True,
        samesite="Lax",
        secure=is_https,
    )


def _renew_cookie(response: Response) -> Response:
    if secret := g.get("device_secret"):
        set_lasting_cookie(response, COOKIE, secret)
    return response


def install(app: Flask) -> None:
    app.after_request(_renew_cookie)
