"""Anyone with a table's link can put it into a circle. Only its host decides what that means."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from paumajai.circles import joining
from paumajai.circles.catching_up import with_departures
from paumajai.circles.circle import Circle
from paumajai.circles.circles import Circles, Planned
from paumajai.games.score_table import require_host
from paumajai.ledger.circle import money
from paumajai.ledger.circle.change import Change
from paumajai.ledger.circle.nights import Night
from paumajai.ledger.phrases import say
from paumajai.ledger.refusals import Conflict, NotFound
from paumajai.store.heads import Head


def agree(circles: Circles, token: str, device: str, circle_id: int, tab: bool | None) -> None:
    """Going on one tab takes the night off another, in the same write."""
    while True:
        head = hosted(circles, token, device)
        _require_listed(circles, head, circle_id)
        home = circles.tables.store.homes.of(head)
        steps = [(home.id, False)] if tab and home and home.holds and home.id != circle_id else []
        planned: list[Planned] = [
            circles.plan(each, partial(_agreeing, circles, head, on_tab))
            for each, on_tab in (*steps, (circle_id, tab))
        ]
        if not planned[-1][1].nights or circles.save(planned):
            return


def detach(circles: Circles, token: str, device: str, circle_id: int) -> None:
    def leaving(head: Head, circle: Circle) -> Change:
        night = night_at(circle, head)
        _require_free_to_leave(circle, night)
        details = with_departures(circle.details, [(night, "detached")])
        tables = {head.id: head.revision}
        return Change(details, removed=[night.id], tables=tables, raises_version=True)

    while True:
        head = hosted(circles, token, device)
        with suppress(NotFound):  # It is out already.
            _require_listed(circles, head, circle_id)
            if not circles.save([circles.plan(circle_id, partial(leaving, head))]):
                continue
        return


def settle_at_table(circles: Circles, token: str, device: str) -> None:
    """For a table whose circle no longer holds it."""
    homes = circles.tables.store.homes
    while home := homes.of(head := hosted(circles, token, device)):
        if home.holds:
            held = say("This night is on a circle’s tab. Take it off the tab first.")
            raise Conflict(held, code="on_tab")
        if homes.forget(head):
            circles.tell_tables([head.id])


def is_paid_since(circle: Circle, night: Night) -> bool:
    return money.is_paid_since(night, circle.book.last_payment_at())


def hosted(circles: Circles, token: str, device: str) -> Head:
    head = circles.tables.cache.head(token)
    require_host(head.host == device)
    return head


def night_at(circle: Circle, head: Head) -> Night:
    night = circle.nights.of_family(head.night)
    if night is None or night.table_id != head.id:
        raise _not_listed()
    return night


def _agreeing(circles: Circles, head: Head, tab: bool | None, circle: Circle) -> Change:
    night = night_at(circle, head)
    if tab is False:
        _require_free_to_leave(circle, night)
    change = joining.agree(circles.tables, circle, night, head, tab)
    return replace(change, tables={head.id: head.revision})


def _require_free_to_leave(circle: Circle, night: Night) -> None:
    if is_paid_since(circle, night):
        paid = say(
            "The circle has recorded a payment since this night went on its tab. "
            "Record the cash in the circle, or ask an organiser."
        )
        raise Conflict(paid, code="paid_since")


def _require_listed(circles: Circles, head: Head, circle_id: int) -> None:
    if all(each.circle_id != circle_id for each in circles.tables.store.homes.listings(head.id)):
        raise _not_listed()


def _not_listed() -> NotFound:
    return NotFound(say("This table is not in that circle."))
