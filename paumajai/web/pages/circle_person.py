"""One person's record in a circle."""

from flask import Blueprint, render_template

from paumajai.ledger.report import TrendPoint
from paumajai.share import season, trend
from paumajai.web.api.circles.views import person_query, person_view
from paumajai.web.http.language import reader_words
from paumajai.web.pages.circle_links import Paging, address

blueprint = Blueprint("person", __name__)

NIGHTS_AT_A_TIME = 50
MOST_POINTS = 60


@blueprint.get("/c/<token>/people/<person_id>")
def show(token: str, person_id: str) -> str:
    asked = person_query()
    view = person_view(token, person_id, asked.model_copy(update={"skip": 0}))
    running = [0, *(night.running for night in view.nights)]
    count = len(view.nights)
    steps = sorted({count * step // MOST_POINTS for step in range(MOST_POINTS + 1)})
    lines = [view.person.name], [TrendPoint(hand=step, totals=[running[step]]) for step in steps]
    return render_template(
        "circle/person.html",
        view=view,
        person=view.person,
        address=address,
        title=reader_words()(season.title(view.circle)),
        nights=view.nights[::-1][asked.skip : asked.skip + NIGHTS_AT_A_TIME],
        paging=Paging(asked.skip, NIGHTS_AT_A_TIME, count),
        lines=lines,
        chart=trend.chart(*lines) if count > 1 else None,
    )
