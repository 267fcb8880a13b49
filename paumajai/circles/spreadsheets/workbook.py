"""An .xlsx workbook. calamine reads it, once it is known to be of a size that is safe to read."""

import re
import zlib
from collections.abc import Iterator
from datetime import date
from io import BytesIO
from xml.parsers.expat import ExpatError
from zipfile import BadZipFile, ZipFile

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from paumajai.circles.spreadsheets.grid import (
    MAX_FILLED_CELLS,
    Grid,
    not_a_spreadsheet,
    too_large,
)
from paumajai.circles.spreadsheets.workbook_size import WorkbookSize, unpacks_too_large
from paumajai.tables.pacing import in_background, paced

MAX_SHEETS = 100
_MAX_PARTS = 2_000

# calamine gives an error, or a formula that was never worked out, as an empty cell, which would
# read as "was not there". Marked as text, they are refused like any cell that is no number.
_ERROR = re.compile(rb'(<(?:\w{1,9}:)?c [^<>]{0,200})t="e"')
_NO_VALUE = re.compile(
    rb'<c (r="\w{2,10}")[^<>]{0,200}><f>([^<]{1,200})</f>(?:<v ?/>|<v></v>)?</c>'
)
_NO_VALUE_AS_TEXT = rb'<c \1 t="str"><v>=\2</v></c>'
_DAMAGED = (BadZipFile, zlib.error, EOFError, ExpatError, CalamineError, RuntimeError, ValueError)


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def read_workbook(data: bytes) -> list[Grid]:
    """Its visible worksheets that hold anything."""
    try:
        with in_background(CalamineWorkbook.from_filelike, _repacked(data)) as workbook:
            grids = list(_grids(workbook))
    except _DAMAGED:
        raise not_a_spreadsheet() from None
    if len(grids) == 1:
        grids[0].title = ""
    return grids


def _repacked(data: bytes) -> BytesIO:
    """Only the parts that were measured, so that a false size in the file misleads nobody."""
    packed, size = BytesIO(), WorkbookSize()
    with ZipFile(BytesIO(data)) as source, ZipFile(packed, "w") as target:
        parts = {
            part.filename: part
            for part in source.infolist()
            if part.filename.endswith((".xml", ".rels"))
        }
        if "xl/workbook.xml" not in parts:
            raise not_a_spreadsheet()
        if len(parts) > _MAX_PARTS:
            raise unpacks_too_large()
        size.expect(sum(part.file_size for part in parts.values()))
        for name, part in paced(parts.items()):
            with source.open(part) as packed_part:
                xml = in_background(packed_part.read, part.file_size)
            if b't="e"' in xml:
                xml = _ERROR.sub(rb'\1t="str"', xml)
            if b"<f>" in xml:
                xml = _NO_VALUE.sub(_NO_VALUE_AS_TEXT, xml)
            size.measure(xml)
            target.writestr(name, xml)
    size.check_text()
    packed.seek(0)
    return packed


def _grids(workbook: CalamineWorkbook) -> Iterator[Grid]:
    if len(workbook.sheets_metadata) > MAX_SHEETS:
        raise unpacks_too_large()
    filled = 0
    for index, about in enumerate(workbook.sheets_metadata):
        if about.typ != SheetTypeEnum.WorkSheet or about.visible != SheetVisibleEnum.Visible:
            continue
        sheet = in_background(workbook.get_sheet_by_index, index)
        if sheet.start is None:
            continue
        grid = Grid(title=about.name)
        # Its rows start at the top of the sheet, but its columns at the first that is used.
        grid.fill(([_text(cell) for cell in line] for line in sheet.iter_rows()), sheet.start[1])
        filled += sum(len(row.cells) for row in grid.rows)
        if filled > MAX_FILLED_CELLS:
            raise too_large()
        if grid.rows:
            yield grid


def _text(cell: object) -> str:
    if isinstance(cell, str):
        return cell
    if isinstance(cell, date):
        return cell.isoformat()[:10]
    return str(cell).removesuffix(".0")
