"""Each person's sum, on a slip of paper."""

from paumajai.ledger.amounts import signed
from paumajai.ledger.report import Report
from paumajai.share import sums
from paumajai.share.image.canvas import LEFT, RIGHT, Box, Canvas
from paumajai.share.image.lettering import BLACK, REGULAR
from paumajai.share.image.palette import FAINT_INK, GAIN, INK, IVORY, LOSS

_HEADING, _ROW, _PADDING, _SPACE, _COLUMN = 76, 54, 10, 18, 165


class SumSlip:
    def __init__(self, report: Report, worked: sums.Sums) -> None:
        self._names = [player.name for player in report.players]
        self._rows = worked.rows
        # A sum of one part needs no working.
        self._working = worked.columns if len(worked.columns) > 1 else []
        self.height = _HEADING + 2 * _PADDING + len(self._rows) * _ROW

    def draw(self, canvas: Canvas, box: Box) -> None:
        canvas.rounded(box, 28, IVORY)
        inside = box.inset(36, _PADDING)
        names_width = inside.width - (len(self._working) + 1) * _COLUMN

        def cells(row: Box) -> list[Box]:
            starts = range(names_width, inside.width, _COLUMN)
            return [row.column(start + _SPACE, _COLUMN - _SPACE) for start in starts]

        heading = inside.row(0, _HEADING)
        title = heading.column(0, names_width)
        canvas.write(sums.HEADING, title, 32, GAIN, weight=BLACK, align=LEFT)
        for column, cell in zip([*self._working, sums.TOTAL], cells(heading), strict=True):
            canvas.write(column, cell, 26, FAINT_INK, weight=REGULAR, align=RIGHT)
        for number, each in enumerate(self._rows):
            row = inside.row(_HEADING + number * _ROW, _ROW)
            canvas.rule_above(row)
            row = row.inset(0, 3)
            canvas.write(self._names[each.player], row.column(0, names_width), 30, INK, align=LEFT)
            *working, last = cells(row)
            for figure, cell in zip(each.parts, working, strict=False):
                canvas.write(signed(figure), cell, 30, INK, weight=REGULAR, align=RIGHT, wrap=False)
            total = each.total
            colour = GAIN if total > 0 else LOSS if total < 0 else FAINT_INK
            canvas.write(signed(total), last, 32, colour, weight=BLACK, align=RIGHT, wrap=False)
