"""Spreadsheets to read, and what is read from them as plain values."""

from datetime import date
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook

from paumajai.circles.spreadsheets.choices import Choices
from paumajai.circles.spreadsheets.reading import read
from paumajai.ledger.refusals import Refusal
from paumajai.translations import words_for

english = words_for("en")


TODAY = date(2026, 1, 1)


def reading(data, max_nights=2000, max_people=200, **choices):
    data = data.encode() if isinstance(data, str) else data
    return read(data, Choices(**choices), TODAY, max_nights, max_people)


def sheet(data, **options):
    found = reading(data, **options)
    if found.refusal:
        raise found.refusal
    return found


def nights(data, **options):
    return [
        (str(night.date), {name: total / 100 for name, total in night.results})
        for night in sheet(data, **options).nights
    ]


def warnings(data, **options):
    found = sheet(data, **options)
    return [english(each) for each in (*found.serious, *found.left_out)]


def refusal(data, **options):
    with pytest.raises(Refusal) as refused:
        sheet(data, **options)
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


def with_rows(xml):
    """A workbook whose one sheet has these rows."""
    sheet = f"<worksheet><sheetData>{xml}</sheetData></worksheet>"
    return with_parts(workbook(Scores=[["Date"]]), {"xl/worksheets/sheet1.xml": sheet})
