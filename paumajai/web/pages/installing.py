"""What a phone needs to keep the app on its home screen and open it with no signal."""

from flask import Blueprint, Response, jsonify, render_template

from paumajai.ledger.phrases import say
from paumajai.web.assets.files import asset, static_response
from paumajai.web.http.language import reader_words

blueprint = Blueprint("installing", __name__)

ROOM = "#0b2a20"
ICONS = (
    ("icons/icon.svg", "any", "image/svg+xml", "any"),
    ("icons/icon-192.png", "192x192", "image/png", "any"),
    ("icons/icon-512.png", "512x512", "image/png", "any"),
    ("icons/maskable-512.png", "512x512", "image/png", "maskable"),
)
A_DAY = "public, max-age=86400"


@blueprint.get("/manifest.webmanifest")
def manifest() -> Response:
    """Browsers ask without cookies, so pages name their language in the address."""
    words = reader_words()
    response = jsonify(
        id="/",
        name=words(say("Paumajai")),
        description=words(say("Keep the score at a mahjong table, live on every phone.")),
        lang=words.language,
        start_url="/",
        scope="/",
        display="standalone",
        background_color=ROOM,
        theme_color=ROOM,
        icons=[
            {"src": asset(path), "sizes": sizes, "type": media_type, "purpose": purpose}
            for path, sizes, media_type, purpose in ICONS
        ],
    )
    response.mimetype = "application/manifest+json"
    return response


@blueprint.get("/service-worker.js")
def service_worker() -> Response:
    """At the root, since a worker looks after only the addresses beneath its own."""
    return static_response("js/service-worker.js", "no-cache")


@blueprint.get("/offline")
def offline() -> str:
    return render_template("offline.html")


@blueprint.get("/favicon.ico")
@blueprint.get("/apple-touch-icon.png")
def guessed_icon() -> Response:
    """For browsers that guess, as they do when showing an image or an export."""
    return static_response("icons/apple-touch-icon.png", A_DAY)
