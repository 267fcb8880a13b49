"""Changes to the past. Each is judged by the setup of its time, and gives one edit."""

from typing import Any

from paumajai.games.closing import require_open
from paumajai.games.protocol import Game
from paumajai.ledger.entries import Correction, Entry, Score
from paumajai.ledger.events import (
    Adjustment,
    Amend,
    ClosingEvent,
    Event,
    Insert,
    MoveSubstitute,
    PeopleEvent,
    Substitute,
)
from paumajai.ledger.phrases import say
from paumajai.ledger.refusals import Invalid, Refusal
from paumajai.ledger.roles import in_place_of
from paumajai.ledger.setup import Setup
from paumajai.ledger.timeline import Edit, Timeline
from paumajai.store.log import Row

CORRECTIONS_KEPT = 20
# A move scores again whatever it passes, when it is made and at every replay.
MOST_PASSED_BY_A_MOVE = 1_000
MOST_PASSED_IN_ALL = 20_000

_STAYS_WITH_THE_PERSON = Adjustment | ClosingEvent


class Corrections:
    def __init__(self, game: Game, timeline: Timeline) -> None:
        self._game = game
        self._timeline = timeline
        self._last_scored: dict[str, tuple[Setup[Any], Event, Score | None]] = {}

    def amendment(self, amend: Amend[Event], row: Row) -> Edit:
        position = self._timeline.position_of(amend.target, "target")
        old = self._timeline.entries[position]
        if old.score is None:
            raise Invalid(say("Only an entry that scores can be corrected."), field="target")
        correction = Correction(row.at, None if old.struck else old.event, old.before)
        event, score = (
            self._scored(old.before, amend.event, old.seq)
            if amend.event
            else (old.event, old.score)
        )
        corrections = (*old.corrections[1 - CORRECTIONS_KEPT :], correction)
        new = old._replace(
            event=event, score=score, struck=amend.event is None, corrections=corrections
        )
        return Edit(position, (old,), (new,))

    def insertion(self, insert: Insert[Event], row: Row) -> Edit:
        require_open(self._timeline.setup)
        position = self._timeline.position_of(insert.before, "before")
        then = self._timeline.entries[position].before
        if then.closed:
            raise Invalid(say("The table was closed at that point."), field="before")
        event, score = self._scored(then, insert.event, row.seq)
        return Edit(
            position, (), (Entry(row.seq, row.at, event, then, then, score, inserted=True),)
        )

    def move(self, move: MoveSubstitute) -> Edit:
        """The swap comes first, and what it passes is played again with the newcomer."""
        first = self._timeline.position_of(move.before, "before")
        last = self._timeline.position_of(move.target, "target")
        swap = self._timeline.entries[last]
        if not isinstance(swap.event, Substitute):
            raise Invalid(say("Only a swap of players can be moved."), field="target")
        passed = self._passed(first, last)
        seat = swap.event.seat
        newcomer = swap.after.seats[seat]
        # A newcomer who adds a seat takes nobody's place.
        leaver = swap.before.seats[seat] if seat < len(swap.before.seats) else newcomer
        moved = [self._again(swap._replace(moved=True), swap.event, passed[0].before)]
        for entry in passed:
            event = entry.event
            if not isinstance(event, _STAYS_WITH_THE_PERSON):
                event = in_place_of(event, leaver, newcomer)
            moved.append(self._again(entry, event, moved[-1].after))
        if moved[-1].after != swap.after:
            raise Invalid(say("The swap cannot be moved past a change of rules."), field="before")
        return Edit(first, (*passed, swap), tuple(moved))

    def _passed(self, first: int, last: int) -> list[Entry]:
        if first >= last:
            raise Invalid(say("A swap can only be moved to an earlier point."), field="before")
        limit = min(MOST_PASSED_BY_A_MOVE, MOST_PASSED_IN_ALL - self._timeline.passed_by_moves)
        if last - first > limit:
            too_far = say("A swap can be moved back by at most {limit} entries.", limit=limit)
            raise Invalid(too_far, field="before")
        passed = self._timeline.entries[first:last]
        if any(isinstance(entry.event, PeopleEvent) for entry in passed):
            crossed = say("The swap cannot be moved past another change of people.")
            raise Invalid(crossed, field="before")
        return passed

    def _again(self, entry: Entry, event: Event, before: Setup[Any]) -> Entry:
        try:
            after, score = self._game.apply(before, event, entry.seq)
        except Refusal as refusal:
            misfit = say("An entry on the way would not fit: {cause}", cause=refusal.phrase)
            raise Invalid(misfit, field="before") from None
        return entry._replace(event=event, before=before, after=after, score=score)

    def _scored(self, setup: Setup[Any], event: Event, seq: int) -> tuple[Event, Score | None]:
        """On one setup an entry always scores the same, so repeats share their event and score."""
        body = event.as_stored()
        alike = self._last_scored.get(body)
        if alike is None or alike[0] is not setup:
            alike = self._last_scored[body] = setup, event, self._game.apply(setup, event, seq)[1]
        return alike[1:]
