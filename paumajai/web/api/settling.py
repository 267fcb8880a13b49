"""The settle-up, and publishing it as a result."""

from flask import Blueprint, Response

from paumajai.circles.at_table import carried_for, listings_of
from paumajai.ledger.expenses import SharedExpense
from paumajai.ledger.report import Transfer
from paumajai.ledger.setup import Paid
from paumajai.share.text import settle_up_text
from paumajai.tables.settling import publishing
from paumajai.tables.settling.settlement import TableResult
from paumajai.web.http.addresses import absolute_url
from paumajai.web.http.bodies import current_reader, json_reply
from paumajai.web.http.rate_limits import limited
from paumajai.web.http.turns import heavy
from paumajai.web.openapi.operations import documented
from paumajai.web.openapi.replies import ResultLinks, SettleUp, TablePayment
from paumajai.web.services import services

blueprint = Blueprint("settling", __name__)


@blueprint.get("/api/tables/<token>/settlement")
@heavy
@documented("Who pays whom, in the fewest transfers", SettleUp)
def settlement(token: str) -> Response:
    table = services().tables.load(token)
    reader = current_reader(table)
    result = TableResult(services().store, table)
    listings = listings_of(services().circles, table.head, is_host=reader.is_host)
    carried = carried_for(services().circles, table, result.home)
    report, notes = result.report(reader), result.notes(reader)
    return json_reply(
        {
            "transfers": report.transfers,
            "minimal": result.settlement.minimal,
            "text": settle_up_text(report, notes, reader.words),
            "version": result.version,
            "payments": list(map(_payment, result.setup.paid)),
            "carried": [Transfer(**each._asdict()) for each in carried],
            "notes": notes,
            "expenses": report.expenses,
            "shares": {each.seq: _shares(each) for each in result.setup.expenses},
            "units": {each.seq: each.unit for each in result.setup.expenses},
            "nets": result.nets,
            "home": result.home and {**result.home._asdict(), "holds": result.home.holds},
            "copy": report.is_copy,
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
@heavy
@documented("Publish a frozen result", ResultLinks)
def publish(token: str) -> Response:
    table = services().tables.load(token)
    result = publishing.publish(
        services().store, table.head.id, TableResult(services().store, table)
    )
    url = absolute_url(f"/r/{result}")
    return json_reply({"url": url, "image_url": f"{url}.png"})
