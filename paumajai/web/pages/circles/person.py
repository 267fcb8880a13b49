"""One person's statement and record in a circle."""

from flask import Blueprint, render_template

from paumajai.ledger.report import TrendPoint
from paumajai.share import season, statement, trend
from paumajai.web.api.circles.views import is_large_circle, person_query, person_view
from paumajai.web.http.language import reader_words
from paumajai.web.http.turns import pooled_if
from paumajai.web.pages.circles.links import Paging, address
from paumajai.web.pages.circles.member import current_member

blueprint = Blueprint("person", __name__)

LINES_AT_A_TIME = 20
NIGHTS_AT_A_TIME = 50
MOST_POINTS = 60


@blueprint.get("/c/<token>/people/<person_id>")
@pooled_if(is_large_circle)
def show(token: str, person_id: str) -> str:
    asked, words = person_query(), reader_words()
    part = {"limit": LINES_AT_A_TIME, "nights": None, "skip": 0}
    view = person_view(token, person_id, asked.model_copy(update=part))
    running = [0, *(night.running for night in view.nights)]
    count = len(view.nights)
    steps = sorted({count * step // MOST_POINTS for step in range(MOST_POINTS + 1)})
    lines = [view.person.name], [TrendPoint(hand=step, totals=[running[step]]) for step in steps]
    return render_template(
        "circle/person.html",
        view=view,
        person=view.person,
        is_me=current_member() == view.person.id,
        address=address,
        title=words(season.title(view.circle)),
        statement=[
            (
                line,
                words(statement.line_words(line, view.names)),
                [(words(what), amount) for what, amount in statement.working(line)],
            )
            for line in view.statement
        ],
        nights=view.nights[::-1][asked.skip : asked.skip + NIGHTS_AT_A_TIME],
        paging=Paging(asked.skip, NIGHTS_AT_A_TIME, count),
        lines=lines,
        chart=trend.chart(*lines) if count > 1 else None,
    )
