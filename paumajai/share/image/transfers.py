"""Who pays whom, on a slip of paper."""

from paumajai.ledger.amounts import points
from paumajai.ledger.phrases import Phrase, say, say_count
from paumajai.ledger.report import PaidLine, Report, Transfer
from paumajai.share import story
from paumajai.share.image.canvas import LEFT, RIGHT, Box, Canvas
from paumajai.share.image.lettering import BLACK, BOLD, REGULAR, shape
from paumajai.share.image.palette import FAINT_INK, GAIN, INK, IVORY

MOST_ROWS = 19
"""What twenty people can need. Paid transfers give way to keep within it."""
_HEADING, _REMARK, _PADDING, _SPACE = 76, 52, 10, 18


class TransferSlip:
    def __init__(self, report: Report) -> None:
        self._report = report
        paid = story.paid(report)
        shown = paid[: max(0, MOST_ROWS - len(report.transfers))]
        self._rows = [*report.transfers, *shown]
        self._remarks: list[Phrase] = []
        if more := len(paid) - len(shown):
            self._remarks.append(
                say_count(
                    "{count} more transfer was paid", "{count} more transfers were paid", more
                )
            )
        self._row_height, self._size = (80, 38) if len(self._rows) <= 6 else (54, 30)
        rows = len(self._rows) * self._row_height
        self.height = _HEADING + rows + len(self._remarks) * _REMARK + 2 * _PADDING

    def draw(self, canvas: Canvas, box: Box) -> None:
        canvas.rounded(box, 28, IVORY)
        inside = box.inset(36, _PADDING)
        heading = inside.row(0, _HEADING)
        taken = canvas.write(say("Who pays whom"), heading, 32, GAIN, weight=BLACK, align=LEFT)
        left = story.what_is_left(self._report)
        beside = heading.column(taken + _SPACE, heading.width - taken - _SPACE)
        canvas.write(left, beside, 28, FAINT_INK, weight=REGULAR, align=RIGHT)
        offset = _HEADING
        for transfer in self._rows:
            self._draw_row(canvas, inside.row(offset, self._row_height), transfer)
            offset += self._row_height
        for remark in self._remarks:
            canvas.write(
                remark, inside.row(offset, _REMARK), 26, FAINT_INK, weight=REGULAR, align=LEFT
            )
            offset += _REMARK

    def _draw_row(self, canvas: Canvas, row: Box, transfer: Transfer) -> None:
        canvas.rule_above(row)
        paid = transfer if isinstance(transfer, PaidLine) else None
        size, colour, small = self._size, FAINT_INK if paid else INK, self._size * 0.75
        row = row.inset(0, 3)
        room = row.width - _SPACE
        room -= canvas.write(
            points(transfer.amount), row, size * 1.1, colour, weight=BLACK, align=RIGHT
        )
        if paid:
            stamp = f"✓ {canvas.words(story.stamp(paid.forgiven))}"
            room -= canvas.write(stamp, row.column(0, room), small, GAIN, align=RIGHT) + _SPACE

        language, pays = canvas.words.language, canvas.words(say("pays"))
        payer = self._report.players[transfer.payer].name
        payee = self._report.players[transfer.payee].name
        for_names = room - round(shape(pays, language, REGULAR).width * small) - 2 * _SPACE
        payee_needs = round(shape(payee, language, BOLD).width * size)
        for_payer = max(for_names // 2, for_names - payee_needs)
        used = canvas.write(payer, row.column(0, for_payer), size, colour, align=LEFT) + _SPACE
        rest = row.column(used, room - used)
        used += canvas.write(pays, rest, small, FAINT_INK, weight=REGULAR, align=LEFT) + _SPACE
        canvas.write(payee, row.column(used, room - used), size, colour, align=LEFT)
