"""The settle-up, and publishing it as a result."""

from flask import Blueprint, Response

from paumajai.circles.at_table import listings_of, night_of
from paumajai.ledger.expenses import SharedExpense
from paumajai.ledger.setup import Paid
from paumajai.share.text import settle_up_text
from paumajai.tables.settling import publishing
from paumajai.web.http.addresses import absolute_url
from paumajai.web.http.bodies import current_reader, json_reply
from paumajai.web.http.rate_limits import limited
from paumajai.web.openapi.operations import documented
from paumajai.web.openapi.replies import ResultLinks, SettleUp, TablePayment
from paumajai.web.services import services

blueprint = Blueprint("settling", __name__)


@blueprint.get("/api/tables/<token>/settlement")
@documented("Who pays whom, in the fewest transfers", SettleUp)
def settlement(token: str) -> Response:
    table = services().tables.load(token)
    reader = current_reader(table)
    night = night_of(services().circles, table)
    listings = listings_of(services().circles, table)
    if listings and listings[0].agreed:
        night.leave_to(listings[0].name)
    report, notes = night.report(reader), night.notes(reader)
    return json_reply(
        {
            "transfers": report.transfers,
            "minimal": night.minimal,
            "text": settle_up_text(report, notes, reader.words),
            "version": night.version,
            "payments": list(map(_payment, night.setup.paid)),
            "notes": notes,
            "expenses": report.expenses,
            "shares": {each.seq: _shares(each) for each in night.setup.expenses},
            "units": {each.seq: each.unit for each in night.setup.expenses},
            "circles": [{"id": circle.id, "name": circle.name} for circle in night.circles],
            "listings": [listing._asdict() for listing in listings],
            "report": report,
        }
    )


def _payment(paid: Paid) -> TablePayment:
    day = paid.day and paid.day.isoformat()
    details = {"seq": paid.seq, "date": day, "note": paid.note, "forgiven": paid.forgiven}
    return TablePayment.model_validate({**paid.payment._asdict(), **details})


def _shares(expense: SharedExpense) -> list[dict[str, int]] | str:
    return [each._asdict() for each in expense.weights] if expense.weights else "winners"


@blueprint.post("/api/tables/<token>/result")
@limited("openings")
@documented("Publish a frozen result", ResultLinks)
def publish(token: str) -> Response:
    table = services().tables.load(token)
    night = night_of(services().circles, table)
    if any(listing.agreed for listing in listings_of(services().circles, table)):
        night.leave_to("")  # A public result names no circle.
    result = publishing.publish(services().store, table.head.id, night)
    url = absolute_url(f"/r/{result}")
    return json_reply({"url": url, "image_url": f"{url}.png"})
