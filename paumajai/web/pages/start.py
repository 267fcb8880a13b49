"""The start page, and what search engines are told."""

from flask import Blueprint, Response, render_template

from paumajai.games.catalog import OFFERS
from paumajai.web.assets.files import asset
from paumajai.web.http.devices import current_device
from paumajai.web.http.language import reader_words

blueprint = Blueprint("pages", __name__)

# Tables, circles and results are not listed: a crawler has to fetch one to read its `noindex`,
# and chat apps that obey this file would show no preview.
ROBOTS = "User-agent: *\nDisallow: /api/\nDisallow: /language/\n"


@blueprint.get("/")
def start() -> str:
    return render_template("start.html", returning=bool(current_device()))


@blueprint.get("/robots.txt")
def robots() -> Response:
    return Response(ROBOTS, mimetype="text/plain")


@blueprint.app_template_global()
def opening_scripts() -> list[str]:
    """Each game's part of the opening form. No script names them, so a page asks for its words."""
    return [f"games/{offer.game}/open-form.js" for offer in OFFERS]


@blueprint.app_template_global()
def offered_games() -> list[dict[str, str]]:
    words = reader_words()
    return [
        {"game": offer.game, "family": offer.family, "title": words(offer.title), "form": asset(js)}
        for offer, js in zip(OFFERS, opening_scripts(), strict=True)
    ]
