"""A table's state, as the fold of its log. Live entries, replays and imports all use it."""

from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime
from functools import lru_cache
from typing import Any, NamedTuple

from paumajai.games.catalog import game_for
from paumajai.games.protocol import Game, Start
from paumajai.ledger import events
from paumajai.ledger.edits import Edit, Step
from paumajai.ledger.entries import Entry
from paumajai.ledger.events import Adjustment, Amend, Event, Insert, MoveSubstitute, Redo, Undo
from paumajai.ledger.names import label
from paumajai.ledger.phrases import say
from paumajai.ledger.refusals import Conflict
from paumajai.ledger.setup import Setup
from paumajai.ledger.timeline import Timeline
from paumajai.store.log import By, Row
from paumajai.tables.authors import Authors
from paumajai.tables.clock import known_zone, moment
from paumajai.tables.corrections import Corrections
from paumajai.tables.footprint import (
    FULL_AT_EXPORTED_BYTES,
    LONGEST_ROW_WHEN_FULL,
    MAX_EXPORT_BYTES,
    Footprint,
)

MAX_ENTRIES = 20_000
MAX_ROWS = MAX_ENTRIES + 1_000
RECENT_ROWS = 5
LABELS_OFFERED = 6

_ALLOWED_WHEN_FULL = (Undo, Redo, Amend, Insert, MoveSubstitute, events.ClosingEvent)


class Checked(NamedTuple):
    """A row that the rules allow, and the step that it makes."""

    row: Row
    event: Event
    step: Step


class Fold:
    """`check` changes nothing, so a row can be checked, then stored, and only then taken."""

    def __init__(self, opening: Row) -> None:
        start = Start.model_validate_json(opening.body)
        self.game = game_for(start)
        setup = replace(self.game.set_up(start), time_zone=known_zone(start.time_zone))
        self.timeline = Timeline(setup, self.game.first_state(setup), self.game.follow)
        self.opened_at = opening.at
        self.finished_at: int | None = None
        """When it was first closed or its match ended, even if that was taken back."""
        self.version = 0
        self.footprint = Footprint(opening)
        self.ids: set[str] = set()
        self.authors = Authors()
        self.recent: deque[Checked] = deque(maxlen=RECENT_ROWS)
        self.adjustment_labels: list[str] = []
        """The latest first, to offer again."""
        self.corrections = Corrections(self.game, self.timeline)

    @property
    def setup(self) -> Setup[Any]:
        return self.timeline.setup

    @property
    def is_over(self) -> bool:
        online = self.game.online
        return online.is_over(self.setup) if online else self.setup.closed

    @property
    def started_at(self) -> datetime:
        """In the night's own zone, so its date is the night's date."""
        return moment(self.opened_at, self.setup.time_zone)

    def check(self, event: Event, event_id: str, at: int, by: By | None = None) -> Checked:
        """A row that is being entered now, which the game's state must allow too."""
        row = Row(self.version + 1, event_id, at, event.as_stored(), by)
        is_slight = len(row.body.encode()) <= LONGEST_ROW_WHEN_FULL
        if self.footprint.is_full and not (is_slight and isinstance(event, _ALLOWED_WHEN_FULL)):
            raise _too_large(FULL_AT_EXPORTED_BYTES)
        checked = self.check_row(row, event)
        direction, edit = checked.step
        if direction == "do" and not edit.new.struck and not isinstance(event, MoveSubstitute):
            state = self.timeline.tally_before(edit.splice.position).state
            self.game.check_live(state, edit.new)
        return checked

    def check_row(self, row: Row, event: Event) -> Checked:
        self._require_room(event)
        if self.footprint.would_outgrow_an_import(row):
            raise _too_large(MAX_EXPORT_BYTES)
        return Checked(row, event, self._step(event, row))

    def take(self, checked: Checked) -> None:
        """Does nothing if the row is in already: another request may have read it back first."""
        if checked.row.seq == self.version + 1:
            rules = self.setup.rules
            self.timeline.take(checked.step)
            if self.setup.rules is not rules:
                self.footprint.add_rules(self.setup.rules.model_dump_json())
            if self.finished_at is None and self.is_over:
                self.finished_at = checked.row.at
            self.version += 1
            self.footprint.add(checked.row)
            self.ids.add(checked.row.id)
            self.authors.take(checked.row, checked.step.direction)
            self.recent.append(checked)
            if isinstance(checked.event, Adjustment) and (used := label(checked.event.label)):
                labels = dict.fromkeys([used, *self.adjustment_labels])
                self.adjustment_labels = list(labels)[:LABELS_OFFERED]

    def replay(self, row: Row) -> None:
        if row.seq == self.version + 1:
            event = _stored_event(self.game, row.body)
            self.take(Checked(row, event, self._step(event, row)))

    def add_up(self) -> Iterator[None]:
        """What reading the table would set off, an entry at a time, so a caller can give way."""
        yield from self.timeline.add_up()
        yield from self.timeline.work_out([row.step.reversed() for row in reversed(self.recent)])

    def _require_room(self, event: Event) -> None:
        if self.version >= (MAX_ROWS if isinstance(event, _ALLOWED_WHEN_FULL) else MAX_ENTRIES):
            full = say(
                "This table is full: the limit is {limit} entries. Settle it and open another.",
                limit=f"{MAX_ENTRIES:,}",
            )
            raise Conflict(full, code="full")

    def _step(self, event: Event, row: Row) -> Step:
        match event:
            case Undo():
                return self.timeline.undoing()
            case Redo():
                return self.timeline.redoing()
            case Amend():
                return Step("do", self.corrections.amendment(event, row))
            case Insert():
                return Step("do", self.corrections.insertion(event, row))
            case MoveSubstitute():
                return Step("do", self.corrections.move(event))
        setup = self.setup
        entry = Entry(row.seq, row.at, event, setup, *self.game.apply(setup, event, row.seq))
        return Step("do", Edit.of(entry, len(self.timeline.entries)))


def _too_large(limit: int) -> Conflict:
    cause = say(
        "This table is full: the limit is about {size} MB. Settle it and open another.",
        size=limit // 2**20,
    )
    return Conflict(cause, code="full")


@lru_cache(maxsize=1024)
def _stored_event(game: Game, body: str) -> Event:
    """A night repeats a few dozen bodies, so its entries share their events."""
    event: Event = game.events.validate_json(body)
    return event
