"""Which nights of a file a circle does not have yet."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from datetime import date
from functools import cache

from paumajai.circles.spreadsheets.nights import PastNight
from paumajai.ledger.names import likeness
from paumajai.ledger.phrases import Phrase, say
from paumajai.tables.pacing import paced

_Key = tuple[date, frozenset[tuple[Hashable, int]]]


def new_nights(
    nights: Iterable[PastNight],
    held: Iterable[PastNight],
    same: Callable[[str], Hashable] = likeness,
) -> tuple[list[PastNight], list[Phrase]]:
    """Equal nights match one for one. `same` is equal for two names of one person."""
    person = cache(same)

    def key(night: PastNight) -> _Key:
        return night.date, frozenset((person(name), total) for name, total in night.results)

    def company(of: _Key) -> tuple[date, frozenset[Hashable]]:
        return of[0], frozenset(who for who, _ in of[1])

    unmatched = Counter(map(key, paced(held)))
    known = set(unmatched)
    companies = set(map(company, paced(known)))
    new, warnings = [], []
    for night in paced(nights):
        each = key(night)
        if unmatched[each]:
            unmatched[each] -= 1
            continue
        new.append(night)
        if each not in known and company(each) in companies:
            warnings.append(
                say(
                    "Row {row}: the circle has a night on {date} with the same people and other "
                    "totals. This one is added as well.",
                    row=night.row,
                    date=night.date.isoformat(),
                )
            )
    return new, warnings
