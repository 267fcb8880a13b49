"""A circle's spreadsheet, on its way in and out."""

import datetime

from flask import Blueprint, Response, request
from pydantic import BaseModel, Field, TypeAdapter

from paumajai.circles import importing
from paumajai.circles.games import known_game
from paumajai.circles.spreadsheets.nights import Sheet
from paumajai.circles.spreadsheets.reading import MAX_BYTES
from paumajai.ledger.parsing import parse
from paumajai.tables.pacing import paced
from paumajai.web.http.bodies import json_reply
from paumajai.web.http.devices import current_sender
from paumajai.web.http.downloads import download
from paumajai.web.http.language import reader_words
from paumajai.web.http.rate_limits import limited, per_minute
from paumajai.web.http.storing import allow_storing, turn
from paumajai.web.http.uploads import upload
from paumajai.web.openapi.operations import documented
from paumajai.web.services import services

blueprint = Blueprint("files", __name__)

STORED_BYTES_PER_RESULT = 200


class ImportQuery(BaseModel):
    preview: bool = Field(False, description="Answer 200 and store nothing")
    game: str = Field("", description="The game of these nights, for the filter")


class ImportedResult(BaseModel):
    name: str
    total: int


class ImportedNight(BaseModel):
    date: datetime.date
    results: list[ImportedResult]
    new: bool


class ImportedPerson(BaseModel):
    name: str
    known: bool = Field(description="The circle had this person already")


class Imported(BaseModel):
    nights: list[ImportedNight] = Field(description="All that the file has, oldest first")
    added: int = Field(description="How many of them are new")
    warnings: list[str]
    people: list[ImportedPerson]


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
    with upload(MAX_BYTES) as file:
        sheet = importing.read_sheet(file)
        plan = importing.plan(circles, token, device, sheet, game)
        if not query.preview:
            allow_storing(STORED_BYTES_PER_RESULT * sum(len(night.results) for night in plan.new))
            while not importing.carry_out(circles, plan):
                plan = importing.plan(circles, token, device, sheet, game)
        return json_reply(_imported(sheet, plan), 200 if query.preview else 201)


@blueprint.get("/api/circles/<token>/export.csv")
@documented("A row for each night and a column for each person, in points", "text/csv")
def export_nights(token: str) -> Response:
    per_minute("exports").require()
    with turn(0):  # The fullest circle's sheet is not large work.
        name, sheet = services().circles.read(
            token, lambda circle: (circle.book.name, importing.export(circle, reader_words()))
        )
    return download(sheet, "text/csv", f"{name or 'paumajai'}.csv")


def _imported(sheet: Sheet, plan: importing.Plan) -> Imported:
    new = set(map(id, plan.new))  # By identity, because two rows may be equal.
    return Imported(
        nights=[
            ImportedNight(
                date=night.date,
                results=[ImportedResult(name=name, total=total) for name, total in night.results],
                new=id(night) in new,
            )
            for night in paced(sheet.nights)
        ],
        added=len(plan.new),
        warnings=list(map(reader_words(), paced(plan.warnings))),
        people=[ImportedPerson(name=name, known=known) for name, known in plan.known.items()],
    )
