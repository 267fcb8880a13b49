"""This phone's circles, and the page behind a circle's secret link."""

from flask import Blueprint, render_template, stream_template
from jinja2.utils import htmlsafe_json_dumps

from paumajai.ledger.report import TrendPoint
from paumajai.share import season, trend
from paumajai.tables.pacing import paced
from paumajai.web.api.circles import circle_view
from paumajai.web.http.devices import current_sender
from paumajai.web.http.language import reader_words
from paumajai.web.services import services

blueprint = Blueprint("circle_pages", __name__)


@blueprint.get("/circles")
def mine() -> str:
    return render_template("circle/mine.html")


@blueprint.get("/c/<token>", strict_slashes=False)
def show(token: str) -> str:
    circle = services().circles.load(token)
    current_sender()  # Renews the cookie, which is all that makes this phone the owner.
    view, words = circle_view(circle), reader_words()
    names = {person.id: person.name for person in view.people}
    drawn = [names[person] for person in view.trend.people]
    points = [TrendPoint(hand=night, totals=each) for night, each in enumerate(view.trend.totals)]
    lately = season.paid_since_the_last_night(view)
    # Paid and unpaid share one order, so that a tick moves no other slip under the finger.
    slips = sorted([*lately, *view.transfers], key=lambda due: (-due.amount, due.payer, due.payee))
    pieces = stream_template(
        "circle/season.html",
        view=view,
        # Keys stay in the API's order, so the page can compare the two as text.
        view_json=htmlsafe_json_dumps(view.model_dump(mode="json")),
        names=names,
        title=words(season.title(view)),
        headline=words(season.headline(view)),
        how_long=words(season.how_long(view)),
        ranked=season.ranked(view),
        what_is_left=words(season.what_is_left(view)),
        slips=slips,
        paid_earlier=view.payments[: len(view.payments) - len(lately)][::-1],
        chart=trend.chart(drawn, points) if len(view.nights) > 1 else None,
        chart_names=drawn,
        chart_points=points,
    )
    return "".join(paced(pieces))  # A long season takes a while to draw.
