"""This phone's circles, and a circle's main page."""

from typing import Any

from flask import Blueprint, render_template

from paumajai.circles.reading.debts import paid_since
from paumajai.circles.spreadsheets.reading import MAX_BYTES
from paumajai.games.catalog import GAMES
from paumajai.ledger.circle.limits import MAX_PAYMENTS
from paumajai.ledger.circle.money import DAY_MS
from paumajai.ledger.circle.report import CircleTransfer
from paumajai.share import debts, season, trend
from paumajai.tables import clock
from paumajai.web.api.circles.views import (
    CircleQuery,
    CircleView,
    circle_query,
    circle_view,
    is_large_circle,
)
from paumajai.web.http.devices import current_sender
from paumajai.web.http.language import reader_words
from paumajai.web.http.turns import pooled_if
from paumajai.web.pages.circles.links import Paging, address, is_narrowed
from paumajai.web.pages.circles.member import current_member
from paumajai.web.services import services

blueprint = Blueprint("season", __name__)

NIGHTS_AT_A_TIME = 12
PAYMENTS_AT_FIRST = 30
MAY_BE_REPEATED_WITHIN_MS = 3 * DAY_MS


@blueprint.get("/circles")
def mine() -> str:
    return render_template("circle/mine.html")


@blueprint.get("/c/<token>", strict_slashes=False)
@pooled_if(is_large_circle)
def show(token: str) -> str:
    asked, words = circle_query(), reader_words()
    payments = asked.payments or PAYMENTS_AT_FIRST
    part = {"nights": NIGHTS_AT_A_TIME, "payments": payments}
    view = circle_view(token, asked.model_copy(update=part))
    # Filters narrow the standings. Who is in the circle, and their money, stays whole.
    partial = is_narrowed() or asked.skip
    whole = (
        circle_view(token, CircleQuery(nights=NIGHTS_AT_A_TIME, payments=0)) if partial else view
    )
    # This renews the cookie, which is all that makes this phone an organiser.
    device, since = current_sender().device, clock.now() - MAY_BE_REPEATED_WITHIN_MS
    shown = [night.id for night in view.nights]
    recent, hosted = services().circles.read(
        token, lambda circle: (paid_since(circle, since), circle.nights.hosted_by(device, shown))
    )
    people = {person.id: person for person in whole.people}
    me = people.get(current_member())
    lines, lately = season.trend_lines(view), debts.paid_lately(view)
    return render_template(
        "circle/season.html",
        view=view,
        state={**_state(view, whole, recent), "member": me.id if me else ""},
        people=people,
        me=me,
        hosted=hosted,
        address=address,
        title=words(season.title(view.name)),
        headline=words(season.headline(view)),
        scope=season.scope(view, words),
        has_nights=bool(whole.night_count),
        last_day=whole.nights[-1].date if whole.night_count > 1 else None,
        in_play=any(night.covered and night.in_play for night in whole.nights),
        ranked=season.ranked(view),
        awards=[
            (each.title, season.winners(each, view.names, words), words(season.figure(each)))
            for each in season.awards(view)
        ],
        what_is_left=words(debts.what_is_left(view)),
        left_out=list(map(words, debts.left_out(view))),
        # Paid and unpaid share one order, so that a tick moves no other slip under the finger.
        slips=sorted(
            [*lately, *view.transfers], key=lambda due: (-due.amount, due.payer, due.payee)
        ),
        earlier=sorted(
            (paid for paid in [*view.payments, *view.table_payments] if paid not in lately),
            key=lambda paid: paid.at,
            reverse=True,
        ),
        more_payments=min(payments * 5, MAX_PAYMENTS),
        paging=Paging(asked.skip, NIGHTS_AT_A_TIME, view.night_count),
        lines=lines,
        chart=trend.chart(*lines) if view.nights_played > 1 else None,
    )


def _state(view: CircleView, whole: CircleView, recent: list[CircleTransfer]) -> dict[str, Any]:
    """What the page's sheets need. See static/js/circle/types.js."""
    words = reader_words()
    unused = {"trend", "table_payments", "departures", "awards", "text", "standings_text"}
    return {
        **view.model_dump(mode="json", exclude=unused),
        **whole.model_dump(mode="json", include={"people", "night_count"}),
        "recent_payments": [paid.model_dump() for paid in recent],
        "all_games": {game.name: words(game.title) for game in GAMES},
        "largest_file": MAX_BYTES,
    }
