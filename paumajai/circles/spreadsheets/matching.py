"""Which nights of a file a circle does not have yet."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import cache
from typing import NamedTuple

from paumajai.circles.spreadsheets.nights import PastNight
from paumajai.ledger.names import likeness

_Places = defaultdict[Hashable, deque[int]]


class Compared(NamedTuple):
    new: list[PastNight]
    rivals: dict[int, int]
    """From a place in `new` to that of a held night with its date and people, and other totals."""


def compare(
    nights: Iterable[PastNight],
    held: Sequence[PastNight],
    same: Callable[[str], Hashable] = likeness,
) -> Compared:
    """Nights match one for one. `same` is equal for two names of one person."""
    person = cache(same)

    def whole(night: PastNight) -> Hashable:
        return night.date, frozenset((person(name), total) for name, total in night.results)

    def company(night: PastNight) -> Hashable:
        return night.date, frozenset(person(name) for name, _ in night.results)

    def places(among: Iterable[int], key: Callable[[PastNight], Hashable]) -> _Places:
        found: _Places = defaultdict(deque)
        for place in among:
            found[key(held[place])].append(place)
        return found

    unmatched, new = places(range(len(held)), whole), []
    for night in nights:
        if equal := unmatched[whole(night)]:
            equal.popleft()
        else:
            new.append(night)
    alike = places(sorted(place for each in unmatched.values() for place in each), company)
    rivals = {
        place: others.popleft()
        for place, night in enumerate(new)
        if (others := alike[company(night)])
    }
    return Compared(new, rivals)
