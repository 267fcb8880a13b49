"""What a sheet holds besides results. The preview says that it was left out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from paumajai.circles.spreadsheets.grid import Grid, column_name
from paumajai.ledger.phrases import Phrase, say

_MOST_LISTED = 10


@dataclass(slots=True)
class LeftOut:
    totals_rows: list[int] = field(default_factory=list)
    other_rows: list[int] = field(default_factory=list)
    totals_columns: dict[int, str] = field(default_factory=dict)
    other_columns: dict[int, str] = field(default_factory=dict)
    """With their headings."""

    def remarks(self, grid: Grid, header: int) -> Iterator[Phrase]:
        if above := [row.number for row in grid.rows if row.number < header]:
            yield say("Left out, as a title above the header: row {rows}.", rows=_some(above))
        if self.totals_rows:
            yield say("Left out, as totals: row {rows}.", rows=_some(sorted(self.totals_rows)))
        if self.other_rows:
            yield say("Left out, as it has no results: row {rows}.", rows=_some(self.other_rows))
        if self.totals_columns:
            yield say("Left out, as totals: column {columns}.", columns=_named(self.totals_columns))
        if self.other_columns:
            columns = _named(self.other_columns)
            yield say("Left out, as it has no results: column {columns}.", columns=columns)
        used = {column for row in grid.rows for column in row.cells}
        if len(grid.rows) < grid.height or len(used) < grid.width:
            yield say("Empty rows and columns were left out.")


def _named(columns: dict[int, str]) -> list[object]:
    return _some([column_name(*each) for each in sorted(columns.items())])


def _some(items: Sequence[object]) -> list[object]:
    return [*items[:_MOST_LISTED], *(["…"] if len(items) > _MOST_LISTED else [])]
