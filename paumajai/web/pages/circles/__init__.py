"""The pages behind a circle's secret link."""

from flask import Blueprint

from paumajai.web.pages.circles import member, person, picture, season

blueprint = Blueprint("circle_pages", __name__)
for part in (season, member, person, picture):
    blueprint.register_blueprint(part.blueprint)
