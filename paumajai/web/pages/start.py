"""The start page, and what search engines are told."""

from flask import Blueprint, Response, render_template

from paumajai.games.catalog import PROFILES
from paumajai.web.assets.files import asset, static_tree
from paumajai.web.http.devices import current_device, current_sender
from paumajai.web.http.language import reader_words

blueprint = Blueprint("pages", __name__)

# Tables, circles and results are not listed: a crawler has to fetch one to read its `noindex`,
# and chat apps that obey this file would show no preview.
ROBOTS = "User-agent: *\nDisallow: /api/\nDisallow: /language/\n"


@blueprint.get("/")
def start() -> str:
    returning = bool(current_device())
    current_sender()  # Limits tell a phone from a greedy neighbour by its cookie.
    return render_template("start.html", returning=returning)


@blueprint.get("/robots.txt")
def robots() -> Response:
    return Response(ROBOTS, mimetype="text/plain")


@blueprint.app_template_global()
def opening_scripts() -> list[str]:
    """Each game's part of the opening form. No script names them, so a page asks for its words."""
    return [profile.form_script for profile in PROFILES.values()]


@blueprint.app_template_global()
def offered_games() -> list[dict[str, str | None]]:
    """Each is an `Offer` of static/js/open/types.js."""
    words, files = reader_words(), static_tree().files
    return [
        {
            "game": game,
            "label": words(profile.label),
            "about": words(profile.about),
            "form": asset(profile.form_script),
            "styles": asset(profile.form_styles) if profile.form_styles in files else None,
        }
        for game, profile in PROFILES.items()
    ]
