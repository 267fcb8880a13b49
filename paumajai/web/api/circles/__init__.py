"""The routes of circles."""

from flask import Blueprint

from paumajai.web.api.circles import book, consent, files, organisers

blueprint = Blueprint("circles", __name__)
for part in (book, consent, files, organisers):
    blueprint.register_blueprint(part.blueprint)
