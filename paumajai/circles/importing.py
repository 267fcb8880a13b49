"""A circle's nights out to a spreadsheet, and a spreadsheet's nights in."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from paumajai.circles.circle import Circle, require_organiser
from paumajai.circles.circles import Circles
from paumajai.circles.reading.names import names_by_id
from paumajai.circles.spreadsheets import matching, reading, writing
from paumajai.circles.spreadsheets.nights import PastNight, Result, Sheet
from paumajai.ledger.circle import limits
from paumajai.ledger.circle.change import Change
from paumajai.ledger.circle.nights import Listing, name_key
from paumajai.ledger.circle.past import past_night
from paumajai.ledger.names import likeness
from paumajai.ledger.phrases import Phrase, Words
from paumajai.store import circle_drafts
from paumajai.tables import clock
from paumajai.tables.pacing import paced
from paumajai.translations import LANGUAGES, words_for


class Plan(NamedTuple):
    """What importing a sheet would do to a circle."""

    circle: Circle
    new: list[PastNight]
    listings: list[Listing]
    warnings: list[Phrase]
    known: dict[str, bool]
    """For each name in the sheet, whether the circle has that person."""


def read_sheet(file: bytes) -> Sheet:
    return reading.read(file, max_nights=limits.MAX_NIGHTS, max_people=limits.MAX_PEOPLE)


def plan(circles: Circles, token: str, device: str, sheet: Sheet, game: str) -> Plan:
    def work_out(circle: Circle) -> Plan:
        require_organiser(circle.stored, device)
        columns = _columns(circle, words_for("en"))
        person_of = _recogniser(circle)
        new, warnings = matching.new_nights(sheet.nights, _held(circle, columns), person_of)
        listings = [
            past_night(night_id, night.date, night.results, game=game)
            for night_id, night in enumerate(paced(new), start=circle.stored.next_id)
        ]
        limits.require_room_for_nights(circle.nights.count() + len(new))
        limits.require_room_for_people(circle.people, paced(listings))
        names = dict.fromkeys(name for night in paced(sheet.nights) for name, _ in night.results)
        known = {name: isinstance(person_of(name), int) for name in names}
        return Plan(circle, new, listings, [*sheet.warnings, *warnings], known)

    return circles.read(token, work_out)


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
    played = {name for night in paced(nights) for name, _ in night.results}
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
