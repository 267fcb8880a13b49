"""The expenses, on a slip of paper."""

from paumajai.ledger.amounts import points
from paumajai.ledger.phrases import Phrase, say, say_count
from paumajai.ledger.report import ExpenseLine, Report
from paumajai.share import expenses
from paumajai.share.image.canvas import LEFT, RIGHT, Box, Canvas
from paumajai.share.image.lettering import BLACK, REGULAR
from paumajai.share.image.palette import FAINT_INK, GAIN, INK, IVORY

MOST_EXPENSES = 20
"""More would shrink the picture past reading. The rest are in the sums and on the result page."""
_MOST_LETTERS_OF_PARTS = 90
_HEADING, _EXPENSE, _PARTS, _ROW, _PADDING, _SPACE = 76, 56, 56, 54, 10, 18


class ExpenseSlip:
    def __init__(self, report: Report) -> None:
        self._names = [player.name for player in report.players]
        self._expenses = report.expenses[:MOST_EXPENSES]
        self._more = len(report.expenses) - len(self._expenses)
        listed = len(self._expenses) * (_EXPENSE + _PARTS) + bool(self._more) * _ROW
        self.height = _HEADING + 2 * _PADDING + listed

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

    def _draw_expense(self, canvas: Canvas, box: Box, expense: ExpenseLine) -> None:
        canvas.rule_above(box)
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
