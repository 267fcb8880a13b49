"""Static files at `/static/VERSION/PATH`, cached by browsers for as long as they like."""

import gzip
from collections.abc import Callable
from functools import cache, partial
from pathlib import PurePosixPath

import brotli
from flask import Flask, Response, abort, request

from paumajai.config import RESOURCE_ROOT
from paumajai.web.assets.static_tree import StaticTree

FOREVER = "public, max-age=31536000, immutable"

# Not `mimetypes`: it reads the machine's own lists, and a module of the wrong type will not run.
MEDIA_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
}
_PACKERS: dict[str, Callable[[bytes], bytes]] = {"br": brotli.compress, "gzip": gzip.compress}


@cache
def static_tree() -> StaticTree:
    return StaticTree(RESOURCE_ROOT / "static")


def asset(path: str) -> str:
    tree = static_tree()
    if path not in tree.files:
        raise FileNotFoundError(f"There is no static/{path}")
    return f"/static/{tree.version}/{path}"


@cache
def _packed(path: str, encoding: str) -> bytes:
    """Once, and so at the highest level: Flask-Compress has one quick level for every reply."""
    return _PACKERS[encoding](static_tree().files[path])


def static_response(path: str, cache_control: str) -> Response:
    content = static_tree().files.get(path)
    if content is None:
        abort(404)
    media_type = MEDIA_TYPES.get(PurePosixPath(path).suffix, "application/octet-stream")
    response = Response(content, mimetype=media_type, headers={"Cache-Control": cache_control})
    if media_type != "image/png" and (encoding := request.accept_encodings.best_match(_PACKERS)):
        response.set_data(_packed(path, encoding))
        response.content_encoding = encoding
    return response


def install(app: Flask) -> None:
    serve = partial(static_response, cache_control=FOREVER)
    app.add_url_rule(f"/static/{static_tree().version}/<path:path>", "asset", serve)
    app.add_template_global(asset)
