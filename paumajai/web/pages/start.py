"""The start page, and what search engines are told."""

from flask import Blueprint, Response, render_template

blueprint = Blueprint("pages", __name__)

# Tables, circles and results are not listed: a crawler has to fetch one to read its `noindex`,
# and chat apps that obey this file would show no preview.
ROBOTS = "User-agent: *\nDisallow: /api/\nDisallow: /language/\n"


@blueprint.get("/")
def start() -> str:
    return render_template("start.html")


@blueprint.get("/robots.txt")
def robots() -> Response:
    return Response(ROBOTS, mimetype="text/plain")
