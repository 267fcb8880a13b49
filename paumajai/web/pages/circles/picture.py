"""The picture of a circle's season."""

from io import BytesIO

from flask import Blueprint, Response, send_file

from paumajai.ledger.circle.report import SeasonReport
from paumajai.pool import in_pool
from paumajai.share.image.season import draw_season
from paumajai.web.api.circles.views import circle_query, circle_view
from paumajai.web.http.language import reader_words
from paumajai.web.http.rate_limits import limited
from paumajai.web.http.turns import turn_to_read

blueprint = Blueprint("picture", __name__)


@blueprint.get("/c/<token>/season.png")
@limited("images")
def show(token: str) -> Response:
    asked = circle_query()
    with turn_to_read(token):
        view = circle_view(token, asked.model_copy(update={"nights": 0, "payments": 0}))
    season = SeasonReport.model_construct(**dict(view))  # The pool need not import the web code.
    png = in_pool(draw_season, season, reader_words())
    name = f"paumajai-{asked.year or asked.first or 'season'}.png"
    response = send_file(BytesIO(png), "image/png", download_name=name)
    # Its own value would let a shared cache keep the picture.
    del response.headers["Cache-Control"]
    return response
