"""Spreadsheets to read, and what is read from them as plain values."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook

from paumajai.circles.spreadsheets import reading
from paumajai.ledger.refusals import Refusal
from paumajai.translations import words_for

english = words_for("en")


def sheet(data, **limits):
    data = data.encode() if isinstance(data, str) else data
    return reading.read(data, **{"max_nights": 2000, "max_people": 200, **limits})


def nights(data):
    return [
        (str(night.date), {name: total / 100 for name, total in night.results})
        for night in sheet(data).nights
    ]


def warnings(data):
    return [english(each) for each in sheet(data).warnings]


def refusal(data, **limits):
    with pytest.raises(Refusal) as refused:
        sheet(data, **limits)
    return english(refused.value.phrase)


def workbook(**sheets):
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        page = book.create_sheet(title)
        for row in rows:
            page.append(row)
    file = BytesIO()
    book.save(file)
    return file.getvalue()


def with_parts(data, changed):
    """The workbook with some parts of its XML put in or replaced."""
    file = BytesIO()
    with ZipFile(BytesIO(data)) as source, ZipFile(file, "w", ZIP_DEFLATED) as target:
        for name, xml in {
            **{each: source.read(each) for each in source.namelist()},
            **changed,
        }.items():
            target.writestr(name, xml)
    return file.getvalue()
