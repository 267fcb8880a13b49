"""Adds many past nights as one change, which `cancel_import` takes back."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from paumajai.circles.circle import Circle
from paumajai.circles.circles import Circles
from paumajai.ledger.circle import limits
from paumajai.ledger.circle.change import Change
from paumajai.ledger.circle.nights import Import, Night
from paumajai.ledger.circle.past import past_night
from paumajai.ledger.phrases import say
from paumajai.ledger.refusals import Invalid
from paumajai.pacing import paced
from paumajai.store.circles import drafts
from paumajai.tables import clock


class ImportedNight(NamedTuple):
    date: date
    results: Sequence[tuple[str, int]]
    game: str = ""
    replaces: int | None = None
    """The id of a night that leaves, and that comes back if the import is cancelled."""


def is_replaceable(night: Night) -> bool:
    """An import moves no money, and leaves what was scored at a table alone."""
    return night.is_past and not night.on_tab


def as_nights(circle: Circle, imported: Sequence[ImportedNight]) -> list[Night]:
    """Refuses what does not fit."""
    ids = [each.replaces for each in imported if each.replaces is not None]
    replaced = {night.id: night for night in circle.read_nights(ids)}
    if not all(map(is_replaceable, replaced.values())):
        raise Invalid(say("An import can replace only a past night that is not on the tab."))
    batch = Import(circle.stored.next_id, clock.now())
    nights = [
        replace(
            past_night(night_id, each.date, each.results, game=each.game),
            imported=batch,
            replaced=replaced.get(each.replaces or 0),
        )
        for night_id, each in enumerate(paced(imported), start=batch.id)
    ]
    limits.require_room_for_nights(circle.nights.count() + len(nights) - len(replaced))
    limits.require_room_for_people(circle.people, nights)
    return nights


def add_import(circles: Circles, circle: Circle, nights: Sequence[Night]) -> bool:
    """All of them; or none and False, if the circle has changed since `as_nights` read it."""
    if not nights:
        return True
    limits.require_room_for_changes(circle.stored.version + 1)
    if not circles.save([(circle.stored, Change(ids_taken=len(nights)))]):
        return False
    return drafts.add_all(circles.store.database, circle.stored, nights, clock.now())
