"""A device is one cookie. Only its hash is stored."""

from functools import partial

from flask import after_this_request, g, request
from werkzeug import Response

from paumajai.games.protocol import Sender
from paumajai.tables.tokens import hashed, is_token, new_token
from paumajai.web.services import services

# Safari erases script storage after a week; a cookie set by the server survives.
COOKIE = "device"
COOKIE_SECONDS = 400 * 24 * 60 * 60  # the most that browsers allow


def current_device() -> str:
    """Empty for a device without a cookie, which matches no host and no player."""
    if sender := g.get("sender"):
        return str(sender.device)
    secret = request.cookies.get(COOKIE, "")
    return hashed(secret) if is_token(secret) else ""


def current_sender() -> Sender:
    """The device, given a cookie if it has none. Its cookie is renewed with the reply."""
    sender: Sender | None = g.get("sender")
    if sender is None:
        if not is_token(secret := request.cookies.get(COOKIE, "")):
            secret = new_token()
        g.sender = sender = Sender(hashed(secret), request.remote_addr or "")
        after_this_request(partial(_renew_cookie, secret))
    return sender


def set_lasting_cookie(response: Response, name: str, value: str, path: str = "/") -> None:
    public_url = services().config.public_url
    is_https = request.is_secure or bool(public_url and public_url == f"https://{request.host}")
    response.set_cookie(
        name, value, COOKIE_SECONDS, path=path, secure=is_https, httponly=True, samesite="Lax"
    )


def _renew_cookie(secret: str, response: Response) -> Response:
    set_lasting_cookie(response, COOKIE, secret)
    return response
