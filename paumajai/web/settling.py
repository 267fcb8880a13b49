"""The settle-up, and publishing it as a result."""

from flask import Blueprint, Response

from paumajai.share.text import settle_up_text
from paumajai.tables import publishing
from paumajai.tables.settlement import Night
from paumajai.web.addresses import absolute_url
from paumajai.web.bodies import current_reader, json_reply
from paumajai.web.rate_limits import limited
from paumajai.web.services import services

blueprint = Blueprint("settling", __name__)


@blueprint.get("/api/tables/<token>/settlement")
def settlement(token: str) -> Response:
    table = services().tables.load(token)
    reader = current_reader(table)
    night = Night(table.fold)
    report, notes = night.report(reader), night.notes(reader)
    return json_reply(
        {
            "transfers": report.transfers,
            "minimal": night.minimal,
            "text": settle_up_text(report, notes, reader.words),
            "version": night.version,
            "payments": [
                {"seq": seq, "from": payer, "to": payee, "amount": amount}
                for seq, (payer, payee, amount) in night.setup.paid
            ],
            "notes": notes,
            "circles": [circle._asdict() for circle in night.circles],
            "report": report,
        }
    )


@blueprint.post("/api/tables/<token>/result")
@limited("openings")
def publish(token: str) -> Response:
    table = services().tables.load(token)
    result = publishing.publish(services().store, table.head.id, Night(table.fold))
    url = absolute_url(f"/r/{result}")
    return json_reply({"url": url, "image_url": f"{url}.png"})
