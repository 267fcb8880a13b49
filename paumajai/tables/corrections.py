"""Changes to the past. Each is judged by the setup of its time, and gives one edit."""

from typing import Any

from paumajai.games.closing import require_open
from paumajai.games.protocol import Game
from paumajai.ledger.edits import Edit
from paumajai.ledger.entries import Correction, Entry
from paumajai.ledger.events import (
    Adjustment,
    Amend,
    ClosingEvent,
    Event,
    Insert,
    Join,
    MoveSubstitute,
    PeopleEvent,
    Rename,
    Substitute,
)
from paumajai.ledger.phrases import say
from paumajai.ledger.refusals import Invalid, Refusal
from paumajai.ledger.roles import in_place_of
from paumajai.ledger.setup import Setup
from paumajai.ledger.tallies import Splice
from paumajai.ledger.timeline import Timeline
from paumajai.store.log import Row

CORRECTIONS_KEPT = 20
# A move checks again whatever it passes, when it is made and at every replay.
MOST_PASSED_BY_A_MOVE = 1_000
MOST_PASSED_IN_ALL = 20_000

_STAYS_WITH_THE_PERSON = Adjustment | ClosingEvent
_NAMING = Join | Rename
"""Changes of people that move nobody. A swap takes them back with it, so its names still fit."""


def changes_seats(event: Event) -> bool:
    return isinstance(event, PeopleEvent) and not isinstance(event, _NAMING)


def _after(change: Entry, entry: Entry) -> Entry:
    """A newcomer takes the leaver's part in it. One who adds a seat takes nobody's place."""
    swap, seats = change.event, change.before.seats
    if not isinstance(swap, Substitute) or swap.seat >= len(seats):
        return entry
    if isinstance(entry.event, _STAYS_WITH_THE_PERSON):
        return entry
    leaver, newcomer = seats[swap.seat], change.after.seats[swap.seat]
    return entry._replace(event=in_place_of(entry.event, leaver, newcomer))


class Corrections:
    def __init__(self, game: Game, timeline: Timeline) -> None:
        self._game = game
        self._timeline = timeline

    def amendment(self, amend: Amend[Event], row: Row) -> Edit:
        position = self._timeline.position_of(amend.target, "target")
        old = self._timeline.entries[position]
        if not old.scoring:
            raise Invalid(say("Only an entry that scores can be corrected."), field="target")
        correction = Correction(row.seq, row.at, None if old.struck else old.event, old.before)
        if amend.event:
            self._game.apply(old.before, amend.event, old.seq)
        corrections = (*old.corrections[1 - CORRECTIONS_KEPT :], correction)
        new = old._replace(
            event=amend.event or old.event, struck=amend.event is None, corrections=corrections
        )
        return Edit.of(new, position, old)

    def insertion(self, insert: Insert[Event], row: Row) -> Edit:
        require_open(self._timeline.setup)
        position = self._timeline.position_of(insert.before, "before")
        if changes_seats(insert.event):
            return self._earlier_seating(position, insert.event, row)
        then = self._timeline.entries[position].before
        if then.closed:
            raise Invalid(say("The table was closed at that point."), field="before")
        _, scoring = self._game.apply(then, insert.event, row.seq)
        new = Entry(row.seq, row.at, insert.event, then, then, scoring, inserted=True)
        return Edit.of(new, position)

    def move(self, move: MoveSubstitute) -> Edit:
        first = self._timeline.position_of(move.before, "before")
        last = self._timeline.position_of(move.target, "target")
        swap = self._timeline.entries[last]
        if not isinstance(swap.event, Substitute):
            raise Invalid(say("Only a swap of players can be moved."), field="target")
        passed = self._passed(first, last)
        moved, new = self._moved_back(swap, passed)
        return Edit(Splice(first, (*passed, swap), moved), new)

    def _earlier_seating(self, first: int, event: Event, row: Row) -> Edit:
        """As if it were entered now, and then moved back."""
        now = self._timeline.setup
        change = Entry(row.seq, row.at, event, now, *self._game.apply(now, event, row.seq))
        passed = self._passed(first, len(self._timeline.entries))
        moved, new = self._moved_back(change._replace(inserted=True), passed)
        return Edit(Splice(first, tuple(passed), moved), new)

    def _moved_back(self, change: Entry, passed: list[Entry]) -> tuple[tuple[Entry, ...], Entry]:
        """The change of seats comes first, and what it passes is played again in the new seats."""
        naming = [entry for entry in passed if isinstance(entry.event, _NAMING)]
        order = [entry._replace(moved=True) for entry in (*naming, change)]
        order += (_after(change, each) for each in passed if not isinstance(each.event, _NAMING))
        moved: list[Entry] = []
        for entry in order:
            moved.append(self._again(entry, moved[-1].after if moved else passed[0].before))
        if moved[-1].after != change.after:
            raise Invalid(say("The swap cannot be moved past a change of rules."), field="before")
        return tuple(moved), moved[len(naming)]

    def _passed(self, first: int, last: int) -> list[Entry]:
        if first >= last:
            raise Invalid(say("A swap can only be moved to an earlier point."), field="before")
        limit = min(MOST_PASSED_BY_A_MOVE, MOST_PASSED_IN_ALL - self._timeline.passed_by_moves)
        if last - first > limit:
            too_far = say("A swap can be moved back by at most {limit} entries.", limit=limit)
            raise Invalid(too_far, field="before")
        passed = self._timeline.entries[first:last]
        if any(changes_seats(entry.event) for entry in passed):
            crossed = say("The swap cannot be moved past another change of seats.")
            raise Invalid(crossed, field="before")
        return passed

    def _again(self, entry: Entry, before: Setup[Any]) -> Entry:
        try:
            after, _ = self._game.apply(before, entry.event, entry.seq)
        except Refusal as refusal:
            misfit = say("An entry on the way would not fit: {cause}", cause=refusal.phrase)
            raise Invalid(misfit, field="before") from None
        return entry._replace(before=before, after=after)
