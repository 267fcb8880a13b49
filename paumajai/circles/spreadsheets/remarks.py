"""What the preview says of a sheet: what may be wrong in it, and what was left out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from paumajai.circles.spreadsheets.grid import Grid, column_name
from paumajai.ledger.amounts import signed
from paumajai.ledger.phrases import Phrase, say

_MOST_LISTED = 10


@dataclass(slots=True)
class Remarks:
    serious: list[Phrase] = field(default_factory=list)
    totals_rows: list[int] = field(default_factory=list)
    other_rows: list[int] = field(default_factory=list)
    columns: dict[int, str] = field(default_factory=dict)
    """Those left out, with their headings."""

    def wrong_total(self, row: int, name: str, typed: int, added_up: int) -> None:
        self.serious.append(
            say(
                "Row {row} gives {name} a total of {typed}, but the nights add up to {sum}.",
                row=row,
                name=name,
                typed=signed(typed),
                sum=signed(added_up),
            )
        )

    def left_out(self, grid: Grid, header: int) -> Iterator[Phrase]:
        if above := [row.number for row in grid.rows if row.number < header]:
            yield say("Left out, as a title above the header: row {rows}.", rows=_some(above))
        if self.totals_rows:
            yield say("Left out, as totals: row {rows}.", rows=_some(self.totals_rows))
        if self.other_rows:
            yield say("Left out, as it has no results: row {rows}.", rows=_some(self.other_rows))
        if self.columns:
            named = _some([column_name(*each) for each in sorted(self.columns.items())])
            yield say("Left out, as nobody's results: column {columns}.", columns=named)
        used = {column for row in grid.rows for column in row.cells}
        if len(grid.rows) < grid.height or len(used) < grid.width:
            yield say("Empty rows and columns were left out.")


def _some(items: Sequence[object]) -> list[object]:
    return [*items[:_MOST_LISTED], *(["…"] if len(items) > _MOST_LISTED else [])]
