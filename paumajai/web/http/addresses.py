"""The address that goes into links for other phones."""

from urllib.parse import urlsplit

from flask import request

from paumajai.web.services import services

_THIS_MACHINE = ("localhost", "127.0.0.1", "::1", "0.0.0.0")


def site() -> str:
    config = services().config
    if config.public_url:
        return config.public_url
    asked_for = f"{request.scheme}://{request.host}"
    if config.network_url and urlsplit(asked_for).hostname in _THIS_MACHINE:
        return config.network_url
    return asked_for


def absolute_url(path: str) -> str:
    return site() + path
