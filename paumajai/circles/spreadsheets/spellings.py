"""The people of a file, whose names were typed over many years."""

from collections.abc import Iterator
from dataclasses import replace

from paumajai.circles.spreadsheets.nights import PastNight, Result
from paumajai.ledger.names import likeness
from paumajai.ledger.phrases import Phrase, say
from paumajai.ledger.refusals import Conflict


def spelled_alike(nights: list[PastNight], max_people: int) -> list[PastNight]:
    """Each person under the spelling of their latest night, as a circle shows them."""
    latest: dict[str, str] = {}
    spelling: dict[str, str] = {}
    for night in reversed(nights):
        for name, _ in night.results:
            if name not in spelling:
                spelling[name] = latest.setdefault(likeness(name), name)
            if len(latest) > max_people:
                cause = say(
                    "This file has more than {limit} people, which is all that a circle holds.",
                    limit=f"{max_people:,}",
                )
                raise Conflict(cause, code="full")
    return [
        replace(
            night, results=tuple(Result(spelling[name], total) for name, total in night.results)
        )
        for night in nights
    ]


def near_names(nights: list[PastNight]) -> Iterator[Phrase]:
    """A warning for names that differ only in spaces or punctuation, as `Ken` and `Ken.` do."""
    first: dict[str, str] = {}
    for name in dict.fromkeys(name for night in nights for name, _ in night.results):
        letters = "".join(filter(str.isalnum, likeness(name)))
        if letters and (other := first.setdefault(letters, name)) != name:
            yield say(
                "“{one}” and “{other}” count as two people. If they are one, merge them after "
                "importing.",
                one=other,
                other=name,
            )
