"""Tells a page that has stayed open which scripts the server now has."""

from flask import Flask, Response, request

from paumajai.web.assets.files import static_tree


def _add_version(response: Response) -> Response:
    if request.path.startswith(("/api/", "/healthz")):
        response.headers["Static-Version"] = static_tree().version
    return response


def install(app: Flask) -> None:
    app.after_request(_add_version)
