"""An .xlsx workbook. A small file can describe a huge one, so it is read only in the pool."""

import re
import zlib
from collections.abc import Iterator
from datetime import date
from io import BytesIO
from zipfile import BadZipFile, ZipFile

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from paumajai.circles.spreadsheets.grid import (
    MAX_FILLED_CELLS,
    Grid,
    not_a_spreadsheet,
    too_large,
)
from paumajai.ledger.phrases import say
from paumajai.ledger.refusals import TooLarge

MAX_SHEETS = 100
MAX_UNPACKED_MB = 12

# calamine gives an error, or a formula that was never worked out, as an empty cell, which would
# read as "was not there". Marked as text, they are refused like any cell that is no number.
# A formula whose result is empty text has `t="str"`, and is rightly an empty cell.
_ERROR = re.compile(rb'(<(?:\w{1,9}:)?c [^<>]{0,200})t="e"')
_NO_VALUE = re.compile(
    rb'<c (r="\w{2,10}")(?![^<>]{0,200}t="str")[^<>]{0,200}>'
    rb"<f>([^<]{1,200})</f>(?:<v ?/>|<v></v>)?</c>"
)
_NO_VALUE_AS_TEXT = rb'<c \1 t="str"><v>=\2</v></c>'
_DAMAGED = (BadZipFile, zlib.error, EOFError, CalamineError, RuntimeError, ValueError)


def read_workbook(data: bytes) -> list[Grid]:
    """Its visible worksheets that hold anything."""
    try:
        with CalamineWorkbook.from_filelike(_with_errors_as_text(data)) as workbook:
            grids = list(_grids(workbook))
    except _DAMAGED as error:
        raise unpacks_too_large() if "Cell limit" in str(error) else not_a_spreadsheet() from None
    if len(grids) == 1:
        grids[0].title = ""
    return grids


def _with_errors_as_text(data: bytes) -> BytesIO:
    packed = BytesIO()
    with ZipFile(BytesIO(data)) as source, ZipFile(packed, "w") as target:
        parts = {
            part.filename: part
            for part in source.infolist()
            if part.filename.endswith((".xml", ".rels"))
        }
        if "xl/workbook.xml" not in parts:
            raise not_a_spreadsheet()
        if sum(part.file_size for part in parts.values()) > MAX_UNPACKED_MB * 1024 * 1024:
            raise unpacks_too_large()
        for name, part in parts.items():
            xml = _ERROR.sub(rb'\1t="str"', source.read(part))
            target.writestr(name, _NO_VALUE.sub(_NO_VALUE_AS_TEXT, xml))
    packed.seek(0)
    return packed


def _grids(workbook: CalamineWorkbook) -> Iterator[Grid]:
    if len(workbook.sheets_metadata) > MAX_SHEETS:
        raise unpacks_too_large()
    number, filled = 1, 0
    for index, about in enumerate(workbook.sheets_metadata):
        if about.typ != SheetTypeEnum.WorkSheet or about.visible != SheetVisibleEnum.Visible:
            continue
        sheet = workbook.get_sheet_by_index(index)
        if sheet.start is None:
            continue
        grid = Grid(number, about.name)
        # Its rows start at the top of the sheet, but its columns at the first that is used.
        grid.fill(([_text(cell) for cell in line] for line in sheet.iter_rows()), sheet.start[1])
        filled += sum(len(row.cells) for row in grid.rows)
        if filled > MAX_FILLED_CELLS:
            raise too_large()
        if grid.rows:
            number += 1
            yield grid


def _text(cell: object) -> str:
    if isinstance(cell, str):
        return cell
    if isinstance(cell, date):
        return cell.isoformat()[:10]
    return str(cell).removesuffix(".0")


def unpacks_too_large() -> TooLarge:
    return TooLarge(
        say(
            "This workbook is too large once unpacked: the limit is {size} MB, {sheets} sheets "
            "and {cells} filled cells, with none far from the rest. "
            "Copy only the results and paste them.",
            size=MAX_UNPACKED_MB,
            sheets=MAX_SHEETS,
            cells=f"{MAX_FILLED_CELLS:,}",
        )
    )
