"""Static files at `/static/VERSION/PATH`, cached by browsers for as long as they like."""

from functools import cache
from pathlib import PurePosixPath

from flask import Flask, Response, abort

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


@cache
def static_tree() -> StaticTree:
    return StaticTree(RESOURCE_ROOT / "static")


def asset(path: str) -> str:
    tree = static_tree()
    if path not in tree.files:
        raise FileNotFoundError(f"There is no static/{path}")
    return f"/static/{tree.version}/{path}"


@cache
def module_preloads(path: str) -> tuple[str, ...]:
    return tuple(map(asset, static_tree().imports(path)))


def static_response(path: str, cache_control: str) -> Response:
    content = static_tree().files.get(path)
    if content is None:
        abort(404)
    media_type = MEDIA_TYPES.get(PurePosixPath(path).suffix, "application/octet-stream")
    return Response(content, mimetype=media_type, headers={"Cache-Control": cache_control})


def _serve(version: str, path: str) -> Response:
    # A page from before an upgrade may still ask for a sheet. Today's file serves it better than
    # a 404, but must not be remembered under a name that promises other content.
    return static_response(path, FOREVER if version == static_tree().version else "no-store")


def install(app: Flask) -> None:
    static_tree()
    app.add_url_rule("/static/<version>/<path:path>", "asset", _serve)
    app.add_template_global(asset)
    app.add_template_global(module_preloads, "module_preloads")
