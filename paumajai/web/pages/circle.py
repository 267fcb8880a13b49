"""This phone's circles, and the page behind a circle's secret link."""

from typing import Any

from flask import Blueprint, make_response, redirect, render_template, request, url_for
from werkzeug import Response

from paumajai.circles.spreadsheets.reading import MAX_BYTES
from paumajai.games.catalog import GAMES
from paumajai.ledger.circle.limits import MAX_PAYMENTS
from paumajai.share import season, trend
from paumajai.web.api.circles.views import CircleQuery, CircleView, circle_query, circle_view
from paumajai.web.http.devices import current_sender, set_lasting_cookie
from paumajai.web.http.language import reader_words
from paumajai.web.pages import circle_person, circle_picture
from paumajai.web.pages.circle_links import Paging, address

blueprint = Blueprint("circle_pages", __name__)
blueprint.register_blueprint(circle_person.blueprint)
blueprint.register_blueprint(circle_picture.blueprint)

NIGHTS_AT_A_TIME = 12
PAYMENTS_AT_FIRST = 20
# A cookie, so that the first paint has the member's line and Safari does not erase it in a week.
MEMBER_COOKIE = "member"


@blueprint.get("/circles")
def mine() -> str:
    return render_template("circle/mine.html")


@blueprint.get("/c/<token>", strict_slashes=False)
def show(token: str) -> str:
    asked, words = circle_query(), reader_words()
    payments = asked.payments or PAYMENTS_AT_FIRST
    part = {"nights": NIGHTS_AT_A_TIME, "skip": asked.skip, "payments": payments}
    view = circle_view(token, CircleQuery(year=asked.year, game=asked.game, **part))
    # Filters narrow the standings. Who is in the circle, and how to pay them, stays whole.
    narrowed = asked.year or asked.game
    whole = circle_view(token, CircleQuery(nights=0, payments=0)) if narrowed else view
    current_sender()  # Renews the cookie, which is all that makes this phone an organiser.
    people = {person.id: person for person in whole.people}
    me = people.get(request.cookies.get(MEMBER_COOKIE, ""))
    lines = season.trend_lines(view)
    lately = [paid for paid in view.payments if paid.recent]
    return render_template(
        "circle/season.html",
        view=view,
        state={**_state(view, whole), "member": me.id if me else ""},
        people=people,
        me=me,
        address=address,
        title=words(season.title(view.name)),
        headline=words(season.headline(view)),
        scope=season.scope(view, words),
        has_nights=bool(whole.night_count),
        ranked=season.ranked(view),
        what_is_left=words(season.what_is_left(view)),
        not_agreed=words(season.not_agreed(view)),
        left_out=words(season.left_out(view)),
        # Paid and unpaid share one order, so that a tick moves no other slip under the finger.
        slips=sorted(
            [*lately, *view.transfers], key=lambda due: (-due.amount, due.payer, due.payee)
        ),
        more_payments=min(payments * 5, MAX_PAYMENTS),
        paging=Paging(asked.skip, NIGHTS_AT_A_TIME, view.night_count),
        lines=lines,
        chart=trend.chart(*lines) if view.night_count > 1 else None,
    )


@blueprint.get("/c/<token>/member")
def choose_member(token: str) -> Response:
    """Remembers whose phone this is. It grants nothing."""
    page = url_for(".show", token=token)
    response = make_response(redirect(page))
    person = request.args.get("person", "")
    set_lasting_cookie(response, MEMBER_COOKIE, person[:64] if person.isalnum() else "", page)
    return response


def _state(view: CircleView, whole: CircleView) -> dict[str, Any]:
    """What the page's sheets need. See static/js/circle/types.js."""
    words = reader_words()
    unused = {"trend", "transfers", "payments", "table_payments", "names", "departures"}
    return {
        **view.model_dump(mode="json", exclude=unused),
        **whole.model_dump(mode="json", include={"people", "night_count"}),
        "all_games": {game.name: words(game.title) for game in GAMES},
        "largest_file": MAX_BYTES,
    }
