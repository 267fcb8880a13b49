"""A circle's nights in and out as a spreadsheet, and its account book as one."""

from flask import Blueprint, Response, request
from pydantic import TypeAdapter

from paumajai.circles import importing
from paumajai.circles.circle import Circle, require_organiser
from paumajai.circles.games import known_game
from paumajai.circles.imports import add_import
from paumajai.circles.reading.names import names_by_id
from paumajai.circles.reading.statements import Statement
from paumajai.circles.spreadsheets.reading import MAX_BYTES
from paumajai.ledger.parsing import parse
from paumajai.ledger.phrases import say
from paumajai.share.book import book_csv
from paumajai.web.api.circles.import_models import Imported, ImportQuery, imported
from paumajai.web.http.bodies import json_reply
from paumajai.web.http.devices import current_sender
from paumajai.web.http.downloads import download
from paumajai.web.http.language import reader_words
from paumajai.web.http.rate_limits import limited, per_minute
from paumajai.web.http.storing import require_room
from paumajai.web.http.turns import heavy
from paumajai.web.http.uploads import upload
from paumajai.web.openapi.operations import documented
from paumajai.web.services import services

blueprint = Blueprint("files", __name__)

STORED_BYTES_PER_RESULT = 200

_QUERY = TypeAdapter(ImportQuery)


@blueprint.post("/api/circles/<token>/import")
@limited("imports")
@documented(
    "Add a spreadsheet's nights; the body is its bytes", Imported, 201, 200, query=ImportQuery
)
def import_nights(token: str) -> Response:
    circles, device = services().circles, current_sender().device
    circles.organised(token, device)
    query = parse(_QUERY, {name: text for name, text in request.args.items() if text})
    game = known_game(query.game)

    def planned(circle: Circle) -> importing.Plan:
        require_organiser(circle.stored, device)
        return importing.plan(circle, reading.nights, game, query.decision)

    with upload(MAX_BYTES) as file:
        reading = importing.read_file(file, query.choices)
        if reading.refusal and not (query.preview and query.explain):
            raise reading.refusal
        plan = circles.read(token, planned)
        if not query.preview:
            require_room(STORED_BYTES_PER_RESULT * sum(len(night.results) for night in plan.new))
            while not add_import(circles, plan.circle, plan.added):
                plan = circles.read(token, planned)
        return json_reply(imported(reading, plan, reader_words()), 200 if query.preview else 201)


@blueprint.get("/api/circles/<token>/export.csv")
@heavy
@documented("A row for each night and a column for each person, in points", "text/csv")
def export_nights(token: str) -> Response:
    per_minute("exports").require()
    name, sheet = services().circles.read(
        token, lambda circle: (circle.details.name, importing.export(circle, reader_words()))
    )
    return download(sheet, "text/csv", f"{name or 'paumajai'}.csv")


@blueprint.get("/api/circles/<token>/book.csv")
@heavy
@documented("The account book: a row for each line of every statement, in points", "text/csv")
def export_book(token: str) -> Response:
    per_minute("exports").require()
    words = reader_words()

    def written(circle: Circle) -> tuple[str, bytes]:
        statements = {each.id: Statement(circle, each).lines() for each in circle.people.all}
        return circle.details.name, book_csv(statements, names_by_id(circle, words), words)

    name, sheet = services().circles.read(token, written)
    return download(sheet, "text/csv", f"{name or 'paumajai'} {words(say('account book'))}.csv")
