"""A circle's nights out to a spreadsheet, and a spreadsheet's nights in."""

from collections.abc import Callable, Hashable
from typing import Literal, NamedTuple

from paumajai.circles.circle import Circle
from paumajai.circles.circles import Circles
from paumajai.circles.reading.names import names_by_id
from paumajai.circles.spreadsheets import matching, reading, writing
from paumajai.circles.spreadsheets.choices import Choices
from paumajai.circles.spreadsheets.nights import PastNight, Result
from paumajai.circles.spreadsheets.workbook import unpacks_too_large
from paumajai.ledger.circle import limits
from paumajai.ledger.circle.change import Change
from paumajai.ledger.circle.nights import Listing, name_key
from paumajai.ledger.circle.past import past_night
from paumajai.ledger.names import likeness
from paumajai.ledger.phrases import Words
from paumajai.ledger.refusals import TooLarge
from paumajai.pool import in_pool
from paumajai.store import circle_drafts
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
    listings: list[Listing]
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
    held, person_of = _held(circle, _columns(circle, words_for("en"))), _recogniser(circle)
    new, places = matching.compare(nights, held, person_of)
    rivals = {}
    for place, held_place in places.items():
        night_id = circle.shown[held_place].id
        rivals[place] = Rival(night_id, new[place], held[held_place], False, decide(night_id))
    new = [
        night
        for place, night in enumerate(new)
        if place not in rivals or rivals[place].decision == "add"
    ]
    listings = [
        past_night(night_id, night.date, night.results, game=game)
        for night_id, night in enumerate(new, start=circle.stored.next_id)
    ]
    limits.require_room_for_nights(circle.nights.count() + len(new))
    limits.require_room_for_people(circle.people, listings)
    names = dict.fromkeys(name for night in nights for name, _ in night.results)
    known = {name: isinstance(person_of(name), int) for name in names}
    return Plan(circle, new, listings, list(rivals.values()), known)


def carry_out(circles: Circles, planned: Plan) -> bool:
    """All of it; or none and False, if the circle has changed since it was planned."""
    if not planned.listings:
        return True
    stored = planned.circle.stored
    limits.require_room_for_changes(stored.version + 1)
    if not circles.save(planned.circle, Change(ids_taken=len(planned.listings))):
        return False
    return circle_drafts.add_all(circles.store.database, stored, planned.listings, clock.now())


def export(circle: Circle, words: Words) -> bytes:
    columns = _columns(circle, words)
    nights = _held(circle, columns)
    played = {name for night in nights for name, _ in night.results}
    return writing.as_csv([name for name in columns if name in played], nights, words)


def _held(circle: Circle, columns: list[str]) -> list[PastNight]:
    return [
        PastNight(
            listing.summary.started_at.date(),
            tuple(
                Result(columns[person], total)
                for person, total in zip(
                    circle.people.of(listing), listing.summary.totals, strict=False
                )
                if total is not None
            ),
        )
        for listing in circle.listings([night.id for night in circle.shown])
    ]


def _columns(circle: Circle, words: Words) -> list[str]:
    """A heading for each person: no two alike, though an import may have brought a default name."""
    people, names = circle.people, names_by_id(circle, words)
    taken = {likeness(names[each.id]) for each in people.all if people.spelling(each).named}
    columns = []
    for number, person in enumerate(people.all, start=1):
        name = names[person.id]
        if not people.spelling(person).named:
            while likeness(name) in taken:
                name = f"{name} ({number})"
            taken.add(likeness(name))
        columns.append(name)
    return columns


def _recogniser(circle: Circle) -> Callable[[str], Hashable]:
    """Gives a known person's number, for any spelling of theirs or their heading in an export."""
    known = {
        name_key(likeness(name)): person
        for language in LANGUAGES
        for person, name in enumerate(_columns(circle, words_for(language)))
    } | circle.people.index

    def person_of(name: str) -> Hashable:
        key = name_key(likeness(name))
        return known.get(key, key)

    return person_of
