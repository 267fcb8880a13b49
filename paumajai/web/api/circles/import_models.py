"""What a spreadsheet's import is asked, and what it answers."""

import datetime
from dataclasses import dataclass
from functools import cached_property
from typing import cast

from pydantic import BaseModel, Field

from paumajai.circles.importing import Decision, Plan, Rival
from paumajai.circles.spreadsheets.choices import Choices, DateOrder, Encoding, Part
from paumajai.circles.spreadsheets.dates import YEARS
from paumajai.circles.spreadsheets.nights import PastNight
from paumajai.circles.spreadsheets.reading import Reading
from paumajai.circles.spreadsheets.sheets import Sheet
from paumajai.ledger.phrases import Phrase, Words, say
from paumajai.pacing import paced


def _list_of(item: str) -> str:
    return f"^({item}(,{item})*)?$"


def _pairs(listed: str) -> list[list[str]]:
    return [each.split(":") for each in listed.split(",") if each]


class ImportQuery(BaseModel):
    preview: bool = Field(False, description="Answer 200 and store nothing")
    explain: bool = Field(
        False, description="In a preview, give a refusal that a choice may mend as `problem`"
    )
    game: str = Field("", description="The game of these nights, for the filter")
    encoding: Encoding = Field("utf-8", description="Of text. A byte-order mark overrides it")
    sheets: str = Field(
        "", pattern=_list_of("[0-9]{1,3}"), description="The sheets to read, as in `1,3`"
    )
    columns: str = Field(
        "",
        pattern=_list_of(f"[0-9A-Z]{{3,14}}:({'|'.join(Part)})"),
        description="Columns whose part is not as guessed, as in `1B1:left_out,1C1:person`",
    )
    date_order: DateOrder | None = Field(None, description="Where the dates allow several")
    year: int | None = Field(
        None, ge=YEARS[0], le=YEARS[-1], description="Of the first date that has none"
    )
    other_totals: Decision = Field("add", description="What to do about `rivals`")
    rivals: str = Field(
        "",
        pattern=_list_of("[0-9]{1,9}:(add|skip|replace)"),
        description="Exceptions to `other_totals`, as in `12:replace,13:skip`",
    )

    @property
    def choices(self) -> Choices:
        sheets = frozenset(map(int, self.sheets.split(","))) if self.sheets else None
        columns = {column: Part(part) for column, part in _pairs(self.columns)}
        return Choices(self.encoding, sheets, columns, self.date_order, self.year)

    def decision(self, night_id: int) -> Decision:
        return self._decisions.get(night_id, self.other_totals)

    @cached_property
    def _decisions(self) -> dict[int, Decision]:
        return {int(night): cast("Decision", choice) for night, choice in _pairs(self.rivals)}


@dataclass(slots=True)  # A file has thousands, and a model takes several times as long to make.
class ImportedResult:
    name: str
    total: int


class ImportedNight(BaseModel):
    date: datetime.date
    results: list[ImportedResult]
    new: bool


class ImportedPerson(BaseModel):
    name: str
    known: bool = Field(description="The circle had this person already")


class ImportedColumn(BaseModel):
    id: str = Field(description="The sheet's number, then the heading's cell")
    letters: str
    header_row: int
    heading: str
    samples: list[str]
    part: Part


class ImportedSheet(BaseModel):
    number: int
    name: str = Field(description="Empty if the file has only one")
    used: bool
    columns: list[ImportedColumn]
    date_order: DateOrder
    date_orders: list[DateOrder] = Field(description="Those that could be right, if several")
    lacks_year: bool


class ImportedRival(BaseModel):
    """The circle has a night with this date and these people, and other totals."""

    id: int = Field(description="Of the circle's night")
    date: datetime.date
    results: list[ImportedResult] = Field(description="In the file")
    held: list[ImportedResult] = Field(description="In the circle")
    replaceable: bool = Field(description="False for a table's night, and one on the tab")
    decision: Decision


class ImportProblem(BaseModel):
    code: str
    message: str


class Imported(BaseModel):
    nights: list[ImportedNight] = Field(description="All that the file has, oldest first")
    added: int = Field(description="How many of them are new, or replace a night")
    warnings: list[str] = Field(description="One for each rival, the serious ones, then the rest")
    serious: int = Field(description="How many of the warnings are a rival's or serious")
    people: list[ImportedPerson]
    sheets: list[ImportedSheet]
    rivals: list[ImportedRival]
    problem: ImportProblem | None = Field(description="Only with `explain`")


def imported(reading: Reading, plan: Plan, words: Words) -> Imported:
    new = set(map(id, plan.new))  # By identity, because two rows may be equal.
    serious = [*map(_warning, plan.rivals), *reading.serious]
    refusal = reading.refusal
    return Imported(
        nights=[
            ImportedNight(date=night.date, results=_results(night), new=id(night) in new)
            for night in paced(reading.nights)
        ],
        added=len(plan.new),
        warnings=list(map(words, [*serious, *reading.left_out])),
        serious=len(serious),
        people=[ImportedPerson(name=name, known=known) for name, known in plan.known.items()],
        sheets=list(map(_sheet, reading.sheets)),
        rivals=list(map(_rival, plan.rivals)),
        problem=(
            ImportProblem(code=refusal.code, message=words(refusal.phrase)) if refusal else None
        ),
    )


def _results(night: PastNight) -> list[ImportedResult]:
    return [ImportedResult(name, total) for name, total in night.results]


def _sheet(sheet: Sheet) -> ImportedSheet:
    return ImportedSheet(
        number=sheet.number,
        name=sheet.title,
        used=sheet.used,
        columns=[ImportedColumn(**column._asdict()) for column in sheet.columns],
        date_order=sheet.date_order,
        date_orders=sheet.date_orders,
        lacks_year=sheet.lacks_year,
    )


def _rival(rival: Rival) -> ImportedRival:
    return ImportedRival(
        id=rival.id,
        date=rival.night.date,
        results=_results(rival.night),
        held=_results(rival.held),
        replaceable=rival.replaceable,
        decision=rival.decision,
    )


def _warning(rival: Rival) -> Phrase:
    return say(
        "Row {row}: the circle has a night on {date} with the same people and other totals. "
        "{outcome}",
        row=rival.night.row,
        date=rival.night.date.isoformat(),
        outcome={
            "add": say("This one is added as well."),
            "skip": say("This one is left out."),
            "replace": say("This one takes its place."),
        }[rival.decision],
    )
