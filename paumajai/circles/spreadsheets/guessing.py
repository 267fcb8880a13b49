"""A first guess at each column's part. The figures decide: a night's results sum to zero."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import accumulate, chain, combinations, islice

from paumajai.circles.spreadsheets.blocks import Block
from paumajai.circles.spreadsheets.choices import Part
from paumajai.circles.spreadsheets.headings import Heading, may_be_totals
from paumajai.ledger.names import likeness

_NIGHTS_SAMPLED = 30
_ROWS_SAMPLED = 300
_MOST_CHOICES_TRIED = 3_000
_MOST_COLUMNS_DROPPED = 4

Series = dict[int, list[int]]
"""Each column's figures in the first dated rows, with 0 for an empty cell."""


def guess_parts(block: Block) -> dict[int, Part]:
    """For the columns beside the dates that are not left out."""
    people, balanced = _people(block)
    if pair := _name_and_amount(block, rival=balanced):
        return {pair[0]: Part.NAME, pair[1]: Part.AMOUNT}
    return dict.fromkeys(people, Part.PERSON)


def _people(block: Block) -> tuple[list[int], float]:
    """A column for each person, and the share of nights that then sum to zero."""
    rows = list(islice(filter(block.is_dated, block.rows), _NIGHTS_SAMPLED))
    series = {each: [block.figure(row, each) or 0 for row in rows] for each in block.numeric}
    columns = [each for each in block.numeric if block.headed(each) is None]
    for without in (_without_summary, _without_sums):
        columns = without(block, series, columns)
    if _balance(series, columns) < 0.5 and len(rows) > 1:
        best = max(_subsets(columns), key=lambda each: (_balance(series, each), len(each)))
        columns = best if _balance(series, best) > 0.7 else columns
    if len(columns) == 1 and len(block.numeric) > 1:
        return [], 0
    return columns, _balance(series, columns)


def _balance(series: Series, columns: Sequence[int]) -> float:
    nights = [each for each in zip(*(series[at] for at in columns), strict=True) if any(each)]
    return sum(sum(night) == 0 for night in nights) / len(nights) if nights else 0


def _subsets(columns: list[int]) -> Iterator[list[int]]:
    """All but a few, and every run of neighbours."""
    dropped = chain.from_iterable(
        combinations(columns, count) for count in range(_MOST_COLUMNS_DROPPED + 1)
    )
    all_but = ([each for each in columns if each not in some] for some in dropped)
    runs = (columns[start:end] for start, end in combinations(range(len(columns) + 1), 2))
    # Each choice costs more on a wider sheet.
    most = _MOST_CHOICES_TRIED * 10 // max(10, len(columns))
    return chain(islice(all_but, most), islice(runs, most))


def _without_summary(block: Block, series: Series, columns: list[int]) -> list[int]:
    """A summary stands beyond an empty column, and starts with labels or has the names again."""
    for start in block.columns:
        if start <= block.date_column or start - 1 in block.columns:
            continue
        left = [each for each in columns if each < start]
        names = {likeness(block.heading(each)) for each in left}
        apart = start in block.wordy or likeness(block.heading(start)) in names
        if apart and len(left) > 1 and _balance(series, left) >= _balance(series, columns):
            return left
    return columns


def _without_sums(block: Block, series: Series, columns: list[int]) -> list[int]:
    """Without running totals, the rows' numbers, and each night's sum under no heading."""
    running = {
        tuple(totals)
        for figures in series.values()
        if (totals := list(accumulate(figures))) != figures and sum(map(bool, totals)) > 1
    }
    kept = [each for each in columns if not _counts(block, series, each)]
    without_running = [each for each in kept if tuple(series[each]) not in running]
    if _balance(series, without_running) >= _balance(series, kept):
        kept = without_running
    for column in reversed(kept):
        others = [series[each] for each in kept if each != column]
        # A player's total is the opposite of the others' sum.
        if may_be_totals(block.heading(column)) and len(others) > 1:
            adds_up = series[column] == list(map(sum, zip(*others, strict=True)))
            return [each for each in kept if each != column or not adds_up]
    return kept


def _counts(block: Block, series: Series, column: int) -> bool:
    figures = series[column]
    steps = [figures[0] + 100 * step for step in range(len(figures))] if figures else []
    return column < block.date_column and figures == steps and not block.heading(column)


def _name_and_amount(block: Block, rival: float) -> tuple[int, int] | None:
    """A row for each person, if that balances better than `rival`, a column for each."""
    names = [each for each in block.wordy if block.headed(each) is None]
    names += (each for each in block.columns if block.headed(each) is Heading.NAME)
    amounts = [each for each in block.numeric if block.headed(each) is not Heading.OTHER]
    amounts = amounts or [each for each in block.wordy if block.headed(each) is Heading.AMOUNT]
    days = defaultdict(list)
    day = ""
    for row in block.rows[:_ROWS_SAMPLED]:
        day = row.cells.get(block.date_column, day)  # A merged cell has its date at the top.
        if row.number not in block.totals:
            days[day].append(row)

    def variety(column: int) -> tuple[bool, int]:
        """Names differ within a date, while a place or a remark is repeated or left empty."""
        cells = {(day, row.cells.get(column)) for day, rows in days.items() for row in rows}
        return block.headed(column) is Heading.NAME, sum(bool(cell) for _, cell in cells)

    def fit(column: int) -> tuple[float, bool]:
        nights = [[block.figure(row, column) or 0 for row in rows] for rows in days.values()]
        balanced = sum(any(night) and sum(night) == 0 for night in nights) / len(nights)
        return balanced, block.headed(column) is Heading.AMOUNT

    if not names or not days:
        return None
    name = max(names, key=variety)
    if not (amounts := [each for each in amounts if each != name]):
        return None
    amount = max(amounts, key=fit)
    balanced, headed = fit(amount)
    named = block.headed(name) is Heading.NAME or any(len(rows) > 1 for rows in days.values())
    looks_so = named and (headed or len(amounts) == 1)
    return (name, amount) if balanced > rival or (balanced == rival and looks_so) else None
