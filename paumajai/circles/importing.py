"""A circle's nights out to a spreadsheet, and a spreadsheet's nights in."""

from collections.abc import Callable, Hashable, Iterable
from typing import Literal, NamedTuple

from paumajai.circles.circle import Circle
from paumajai.circles.imports import ImportedNight, as_nights, is_replaceable
from paumajai.circles.reading.names import names_by_id
from paumajai.circles.spreadsheets import matching, reading, writing
from paumajai.circles.spreadsheets.choices import Choices
from paumajai.circles.spreadsheets.nights import PastNight, Result
from paumajai.circles.spreadsheets.workbook import unpacks_too_large
from paumajai.ledger.circle import limits
from paumajai.ledger.circle.nights import Night, account_of
from paumajai.ledger.circle.people import Person
from paumajai.ledger.names import likeness
from paumajai.ledger.phrases import Words
from paumajai.ledger.refusals import TooLarge
from paumajai.pool import in_pool
from paumajai.tables import clock
from paumajai.translations import LANGUAGES, words_for

# Nobody's today is later than here.
_EARLIEST_ZONE = "Pacific/Kiritimati"

Decision = Literal["add", "skip", "replace"]


class Rival(NamedTuple):
    """A night of the file, and one of the circle with its date and people but other totals."""

    id: int
    night: PastNight
    held: PastNight
    replaceable: bool
    decision: Decision


class Plan(NamedTuple):
    """What importing a file would do to a circle."""

    circle: Circle
    new: list[PastNight]
    added: list[Night]
    rivals: list[Rival]
    known: dict[str, bool]
    """For each name in the file, whether the circle has that person."""


def read_file(file: bytes, choices: Choices) -> reading.Reading:
    today = clock.moment(clock.now(), _EARLIEST_ZONE).date()
    try:
        return in_pool(reading.read, file, choices, today, limits.MAX_NIGHTS, limits.MAX_PEOPLE)
    except TooLarge as refusal:
        raise unpacks_too_large() if refusal.code == "too_heavy" else refusal from None


def plan(
    circle: Circle, nights: list[PastNight], game: str, decide: Callable[[int], Decision]
) -> Plan:
    """`decide` says what to do about a rival, given the id of the circle's night."""
    stored = list(circle.read_nights(circle.nights.in_order()))
    held = _held(circle, stored, _columns(circle, words_for("en")))
    person_of = _recogniser(circle)
    new, places = matching.compare(nights, held, person_of)
    rivals = {
        place: _rival(new[place], stored[other], held[other], decide(stored[other].id))
        for place, other in places.items()
    }
    kept, imported = [], []
    for place, night in enumerate(new):
        rival = rivals.get(place)
        if not rival or rival.decision != "skip":
            replaces = rival.id if rival and rival.decision == "replace" else None
            kept.append(night)
            imported.append(ImportedNight(night.date, night.results, game, replaces))
    names = dict.fromkeys(name for night in nights for name, _ in night.results)
    known = {name: isinstance(person_of(name), Person) for name in names}
    return Plan(circle, kept, as_nights(circle, imported), list(rivals.values()), known)


def _rival(night: PastNight, stored: Night, held: PastNight, decision: Decision) -> Rival:
    replaceable = is_replaceable(stored)
    possible = "skip" if decision == "replace" and not replaceable else decision
    return Rival(stored.id, night, held, replaceable, possible)


def export(circle: Circle, words: Words) -> bytes:
    columns = _columns(circle, words)
    held = _held(circle, circle.read_nights(circle.nights.in_order()), columns)
    nights = [night for night in held if night.results]
    played = {name for night in nights for name, _ in night.results}
    return writing.as_csv([name for name in columns.values() if name in played], nights, words)


def _held(circle: Circle, nights: Iterable[Night], columns: dict[Person, str]) -> list[PastNight]:
    return [
        PastNight(
            night.day,
            tuple(
                Result(columns[circle.people.owner(account)], total)
                for account, total in zip(night.accounts, night.summary.totals, strict=True)
                if total is not None
            ),
        )
        for night in nights
    ]


def _columns(circle: Circle, words: Words) -> dict[Person, str]:
    """A heading for each person: no two alike, though an import may have brought a default name."""
    people, names = circle.people, names_by_id(circle, words)
    taken = {likeness(names[each.id]) for each in people.all if people.accounts[each.id].named}
    columns = {}
    for number, person in enumerate(people.all, start=1):
        name = names[person.id]
        if not people.accounts[person.id].named:
            while likeness(name) in taken:
                name = f"{name} ({number})"
            taken.add(likeness(name))
        columns[person] = name
    return columns


def _recogniser(circle: Circle) -> Callable[[str], Hashable]:
    """Gives a known person, for any spelling of theirs or their heading in an export."""
    known = {
        account_of(likeness(name)): person
        for language in LANGUAGES
        for person, name in _columns(circle, words_for(language)).items()
    } | {account: person for person in circle.people.all for account in person.accounts}

    def person_of(name: str) -> Hashable:
        account = account_of(likeness(name))
        return known.get(account, account)

    return person_of
