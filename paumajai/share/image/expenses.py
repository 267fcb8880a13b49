"""The expenses, and each person's scores and expenses added up, on a slip of paper."""

from paumajai.ledger.amounts import points, signed
from paumajai.ledger.phrases import Phrase, say, say_count
from paumajai.ledger.report import ExpenseLine, Report
from paumajai.share import expenses
from paumajai.share.image.canvas import LEFT, RIGHT, Box, Canvas
from paumajai.share.image.lettering import BLACK, REGULAR
from paumajai.share.image.palette import BONE, FAINT_INK, GAIN, INK, IVORY, LOSS

MOST_EXPENSES = 20
"""More would shrink the picture past reading. The rest are in the sums and on the result page."""
_MOST_LETTERS_OF_PARTS = 90
_HEADING, _EXPENSE, _PARTS, _ROW, _PADDING, _SPACE = 76, 56, 56, 54, 10, 18
_COLUMN = 190


class ExpenseSlip:
    def __init__(self, report: Report) -> None:
        self._names = [player.name for player in report.players]
        self._expenses = report.expenses[:MOST_EXPENSES]
        self._more = len(report.expenses) - len(self._expenses)
        self._sums = expenses.sums(report)
        listed = len(self._expenses) * (_EXPENSE + _PARTS) + bool(self._more) * _ROW
        self.height = 2 * (_HEADING + _PADDING) + listed + len(self._sums) * _ROW

    def draw(self, canvas: Canvas, box: Box) -> None:
        canvas.rounded(box, 28, IVORY)
        inside = box.inset(36, _PADDING)
        canvas.write(expenses.HEADING, inside.row(0, _HEADING), 32, GAIN, weight=BLACK, align=LEFT)
        offset = _HEADING
        for expense in self._expenses:
            self._draw_expense(canvas, inside.row(offset, _EXPENSE + _PARTS), expense)
            offset += _EXPENSE + _PARTS
        if self._more:
            more = say_count("{count} more expense", "{count} more expenses", self._more)
            canvas.write(more, inside.row(offset, _ROW), 26, FAINT_INK, weight=REGULAR, align=LEFT)
            offset += _ROW
        self._draw_sums(canvas, inside.row(offset, inside.height - offset))

    def _draw_expense(self, canvas: Canvas, box: Box, expense: ExpenseLine) -> None:
        _rule_above(canvas, box)
        row = box.row(6, _EXPENSE - 6)
        room = row.width - canvas.write(points(expense.amount), row, 34, INK, align=RIGHT) - _SPACE
        paid = expenses.who_paid(expense, self._names)
        canvas.write(paid, row.column(0, room), 32, INK, align=LEFT)
        listed = " · ".join(map(canvas.words, expenses.who_shares(expense, self._names)))
        parts: Phrase | str = listed
        if len(listed) > _MOST_LETTERS_OF_PARTS:
            parts = say("Shared by {count}", count=len(expense.parts))
        below = box.row(_EXPENSE, _PARTS - 6)
        canvas.write(parts, below, 26, FAINT_INK, weight=REGULAR, align=LEFT)

    def _draw_sums(self, canvas: Canvas, box: Box) -> None:
        names_width = box.width - 3 * _COLUMN

        def cells(row: Box) -> list[Box]:
            starts = range(names_width, box.width, _COLUMN)
            return [row.column(start + _SPACE, _COLUMN - _SPACE) for start in starts]

        _rule_above(canvas, box)
        heading = box.row(0, _HEADING)
        title = heading.column(0, names_width)
        canvas.write(expenses.SUMS_HEADING, title, 32, GAIN, weight=BLACK, align=LEFT)
        for column, cell in zip(expenses.COLUMNS, cells(heading), strict=True):
            canvas.write(column, cell, 26, FAINT_INK, weight=REGULAR, align=RIGHT)
        for number, (player, scores, spent, total) in enumerate(self._sums):
            row = box.row(_HEADING + number * _ROW, _ROW)
            _rule_above(canvas, row)
            row = row.inset(0, 3)
            canvas.write(self._names[player], row.column(0, names_width), 30, INK, align=LEFT)
            *parts, last = cells(row)
            for figure, cell in zip((scores, spent), parts, strict=True):
                canvas.write(signed(figure), cell, 30, INK, weight=REGULAR, align=RIGHT, wrap=False)
            colour = GAIN if total > 0 else LOSS if total < 0 else FAINT_INK
            canvas.write(signed(total), last, 32, colour, weight=BLACK, align=RIGHT, wrap=False)


def _rule_above(canvas: Canvas, row: Box) -> None:
    canvas.image.paste(BONE, (row.left, row.top - 1, row.right, row.top + 1))
