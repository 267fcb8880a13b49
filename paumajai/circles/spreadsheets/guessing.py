"""A first guess at each column's part. The figures decide: a night's results sum to zero."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, combinations, compress, islice

from paumajai.circles.spreadsheets.blocks import Block
from paumajai.circles.spreadsheets.choices import Part
from paumajai.circles.spreadsheets.grid import Row
from paumajai.circles.spreadsheets.headings import Heading, may_be_totals
from paumajai.ledger.names import likeness

_NIGHTS_SAMPLED = 30
_ROWS_SAMPLED = 300
_MOST_CHOICES_TRIED = 3_000
_MOST_COLUMNS_DROPPED = 4
_FEWEST_SEATS = 3
_SHARE_OF_SEATS_NAMED = 0.8
_SIGNS_OF_A_RUNNING_TOTAL = 3

Series = dict[int, list[int]]
"""Each column's figures in some rows, with 0 for an empty cell."""


def guess_parts(block: Block) -> dict[int, Part]:
    """For the columns beside the dates that are not left out."""
    people, balanced = _people(block)
    if seats := _seats(block, people):
        return seats
    if pair := _name_and_amount(block, rival=balanced):
        return {pair[0]: Part.NAME, pair[1]: Part.AMOUNT}
    return dict.fromkeys(people, Part.PERSON)


def _people(block: Block) -> tuple[list[int], float]:
    """A column for each person, and the share of nights that then sum to zero."""
    rows = list(islice(filter(block.is_dated, block.rows), _NIGHTS_SAMPLED))
    series = _series(block, rows, block.numeric)
    columns = [each for each in block.numeric if block.headed(each) is None]
    columns = _without_summary(block, series, columns)
    running = _running_totals(block, [rows], columns) if rows else set()
    columns = _without_sums(block, series, [each for each in columns if each not in running])
    # One night that comes right without a column is more likely a slip than a column of rent.
    if (enough := _balanced(series, columns) + 2) <= len(rows):
        players = _in_balanced_nights(series, columns)
        choices = filter(players.issubset, _subsets(columns))
        best = max(choices, key=lambda each: (_balanced(series, each), len(each)))
        columns = best if _balanced(series, best) >= max(enough, len(rows) / 2) else columns
    if len(columns) == 1 and len({*block.numeric, *block.wordy}) > 1:
        return [], 0  # A list of something else, with one column of figures.
    return columns, _balanced(series, columns) / max(len(rows), 1)


def _series(block: Block, rows: list[Row], columns: list[int]) -> Series:
    return {each: [block.figure(row, each) or 0 for row in rows] for each in columns}


def _balanced(series: Series, columns: Sequence[int]) -> int:
    return _zero_sums(zip(*(series[each] for each in columns), strict=True))


def _in_balanced_nights(series: Series, columns: list[int]) -> set[int]:
    """Whoever's figure brings a night to zero was playing."""
    nights = zip(*(series[each] for each in columns), strict=True)
    balanced = (night for night in nights if sum(night) == 0)
    return {column for night in balanced for column in compress(columns, night)}


def _zero_sums(nights: Iterable[Sequence[int]]) -> int:
    return sum(any(night) and sum(night) == 0 for night in nights)


def _subsets(columns: list[int]) -> Iterator[list[int]]:
    """All but a few, and every run of neighbours."""
    dropped = chain.from_iterable(
        combinations(columns, count) for count in range(_MOST_COLUMNS_DROPPED + 1)
    )
    all_but = ([each for each in columns if each not in some] for some in dropped)
    runs = (columns[start:end] for start, end in combinations(range(len(columns) + 1), 2))
    most = _MOST_CHOICES_TRIED * 10 // max(10, len(columns))  # Each costs more on a wide sheet.
    return chain(islice(all_but, most), islice(runs, most))


def _without_summary(block: Block, series: Series, columns: list[int]) -> list[int]:
    """A summary stands beyond an empty column, and has the names again or starts with labels."""
    for start in block.columns:
        if start <= block.date_column or start - 1 in block.columns:
            continue
        left = [each for each in columns if each < start]
        names = [likeness(block.heading(each)) for each in columns]
        repeats = set(names[: len(left)]) & set(names[len(left) :])
        labelled = start in block.wordy and _balanced(series, left) >= _balanced(series, columns)
        if len(left) > 1 and (repeats or labelled):
            return left
    return columns


def _running_totals(block: Block, groups: list[list[Row]], columns: list[int]) -> set[int]:
    """Columns that go up by another's figures from row to row of each group, in either order."""
    running = set()
    for ordered in (groups, [rows[::-1] for rows in groups]):
        figures = _series(block, [row for rows in ordered for row in rows[1:]], columns)
        sources = {tuple(figures[each]): each for each in reversed(columns)}
        for column in columns:
            steps = tuple(step for rows in ordered for step in _steps(block, rows, column))
            if (source := sources.get(steps, column)) == column:
                continue
            # A step or two may match by chance. A shared start or name is more to go on.
            starts = ([block.figure(rows[0], at) for at in (column, source)] for rows in ordered)
            signs = sum(map(bool, steps)) + sum(bool(one) and one == other for one, other in starts)
            named = block.heading(source) in block.heading(column)
            if any(steps) and (named or signs >= _SIGNS_OF_A_RUNNING_TOTAL):
                running.add(column)
    return running


def _steps(block: Block, rows: list[Row], column: int) -> Iterator[int]:
    """A total may be left empty on a night that its person missed."""
    before = 0
    for place, row in enumerate(rows):
        now = figure if (figure := block.figure(row, column)) is not None else before
        if place:
            yield now - before
        before = now


def _without_sums(block: Block, series: Series, columns: list[int]) -> list[int]:
    """Without the rows' numbers, and each night's sum, under no heading."""
    kept = [each for each in columns if each > block.date_column or block.heading(each)]
    for column in reversed(kept):
        others = [series[each] for each in kept if each != column]
        # A player's total is the opposite of the others' sum.
        if may_be_totals(block.heading(column)) and len(others) > 1:
            adds_up = series[column] == list(map(sum, zip(*others, strict=True)))
            return [each for each in kept if each != column or not adds_up]
    return kept


def _seats(block: Block, people: list[int]) -> dict[int, Part]:
    """Columns of names that pair off, in order, with as many of figures."""
    names = [each for each in block.wordy if block.headed(each) in (None, Heading.NAME)]
    amounts = sorted(
        {*people, *(each for each in block.numeric if block.headed(each) is Heading.AMOUNT)}
    )
    if not _FEWEST_SEATS <= len(names) == len(amounts) or set(names) & set(amounts):
        return {}
    rows = list(islice(filter(block.is_dated, block.rows), _NIGHTS_SAMPLED))
    # A remark beside each person's column is seldom there whenever they have a figure.
    filled = [
        not block.is_absent(row, name)
        for row in rows
        for name, amount in zip(names, amounts, strict=True)
        if not block.is_absent(row, amount)
    ]
    if sum(filled) <= len(filled) * _SHARE_OF_SEATS_NAMED:
        return {}
    return dict.fromkeys(names, Part.NAME) | dict.fromkeys(amounts, Part.AMOUNT)


def _name_and_amount(block: Block, rival: float) -> tuple[int, int] | None:
    """A row for each person, if that balances better than `rival`, a column for each."""
    names = [each for each in block.wordy if block.headed(each) is None]
    names += (each for each in block.columns if block.headed(each) is Heading.NAME)
    if not names or not (days := _grouped(block, block.date_column)):
        return None

    def variety(column: int) -> tuple[bool, int]:
        """Names differ within a date, while a place or a remark is repeated or left empty."""
        cells = ({row.cells.get(column) for row in rows} - {None} for rows in days)
        return block.headed(column) is Heading.NAME, sum(map(len, cells))

    def fit(column: int) -> tuple[float, bool]:
        nights = ([block.figure(row, column) or 0 for row in rows] for rows in days)
        return _zero_sums(nights) / len(days), block.headed(column) is Heading.AMOUNT

    name = max(names, key=variety)
    amounts = [each for each in block.numeric if block.headed(each) is not Heading.OTHER]
    amounts = amounts or [each for each in block.wordy if block.headed(each) is Heading.AMOUNT]
    others = {name, *_running_totals(block, _grouped(block, name), amounts)}
    if not (amounts := [each for each in amounts if each not in others]):
        return None
    amount = max(amounts, key=fit)
    balanced, headed = fit(amount)
    named = block.headed(name) is Heading.NAME or any(len(rows) > 1 for rows in days)
    looks_so = named and (headed or len(amounts) == 1)
    return (name, amount) if balanced > rival or (balanced == rival and looks_so) else None


def _grouped(block: Block, column: int) -> list[list[Row]]:
    """The first rows, by their cell in this column. A merged cell has its text at the top."""
    groups, cell = defaultdict(list), ""
    for row in block.rows[:_ROWS_SAMPLED]:
        cell = row.cells.get(column, cell)
        if row.number not in block.totals:
            groups[cell].append(row)
    return list(groups.values())
