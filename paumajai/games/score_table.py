"""A game played with real tiles or cards: the host records it, and nothing is secret."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import reduce
from operator import or_
from random import Random
from typing import Annotated, Any, Generic, TypeVar

from pydantic import Field, TypeAdapter

from paumajai.games import adjustments, closing, people
from paumajai.games.protocol import GameView, Reader, Sender, Start
from paumajai.ledger import events
from paumajai.ledger.entries import NO_SCORE, Entry, Remark, Score
from paumajai.ledger.events import (
    Adjustment,
    ClosingEvent,
    DrawSeats,
    Event,
    PeopleEvent,
    Reseat,
    Settings,
    Substitute,
)
from paumajai.ledger.names import table_name
from paumajai.ledger.phrases import Phrase, say
from paumajai.ledger.refusals import Forbidden
from paumajai.ledger.roster import Name
from paumajai.ledger.setup import RulesT, Setup

StateT = TypeVar("StateT")


def require_host(is_host: bool) -> None:
    if not is_host:
        raise Forbidden(say("Only the host’s phone can do that."))


def score_table_events(scoring: Any, *commands: type[Event]) -> TypeAdapter[Any]:
    """Every event of a score table, given the union of its game's scoring entries."""
    scoring |= Adjustment
    entry: Any = Annotated[scoring, Field(discriminator="type")]
    forgotten = reduce(or_, commands, scoring | Substitute | Reseat)
    inserted: Any = Annotated[forgotten, Field(discriminator="type")]
    union = forgotten | Settings | PeopleEvent | ClosingEvent | events.Undo | events.Redo
    for event in (events.Amend[entry], events.Insert[inserted], events.MoveSubstitute):
        union |= event
    tagged: Any = Annotated[union, Field(discriminator="type")]
    return TypeAdapter(tagged)


class ScoreTable(ABC, Generic[RulesT, StateT]):
    """A `Game` but for its rules: a subclass reads them, and steps through and words its events.

    Its state is a small immutable value of named tuples, or None. A phone gets it as JSON, and
    runs the same step on it.
    """

    mode = "score"
    online = None
    name: str
    title: Phrase
    seating: people.Seating
    requests: TypeAdapter[Any]
    events: TypeAdapter[Any]
    commands: tuple[type[Event], ...] = ()
    """Its own events that only change the state, and so cannot be corrected."""
    count_labels: Mapping[str, Phrase]
    titles: Mapping[str, Phrase]

    @abstractmethod
    def read_rules(self, changes: Mapping[str, Any], current: RulesT | None, seats: int) -> RulesT:
        """`current` with these changes. Also asked, with none, when the seats change."""

    @abstractmethod
    def first_state(self, setup: Setup[RulesT]) -> StateT: ...

    @abstractmethod
    def step(self, table: Setup[RulesT], state: StateT, event: Any) -> tuple[StateT, Score]:
        """Play one of the game's own events. It refuses only what `table` forbids in any state."""

    def check_new(self, table: Setup[RulesT], state: StateT, event: Any) -> None:
        """Refuse an event that is being entered now. Stored rows and exports never come here."""

    def check_new_rules(self, new: RulesT) -> None:
        """Likewise for rules that are being chosen now."""

    def carry_over(self, state: StateT, entry: Entry) -> StateT:
        """The state after a change of people or of rules."""
        return state

    @abstractmethod
    def describe_own(
        self, table: Setup[RulesT], event: Any, remarks: Sequence[Remark], names: Sequence[Name]
    ) -> Phrase: ...

    def describe_settings(self, before: Setup[RulesT], after: Setup[RulesT]) -> list[Phrase]:
        """The rules that changed, in words."""
        return []

    def option_choices(self) -> dict[str, Any]:
        return {}

    def set_up(self, start: Start) -> Setup[RulesT]:
        players, seats = self.seating.seat(start)
        rules = self.read_rules(start.rules, None, len(seats))
        return Setup(table_name(start.name), rules, players, seats)

    def authorise(self, setup: Setup[RulesT], reader: Reader, request_type: object) -> None:
        require_host(reader.is_host or reader.anyone_scores)

    def decide(
        self, setup: Setup[RulesT], request: Event, reader: Reader, sender: Sender, chance: Random
    ) -> Event:
        if isinstance(request, DrawSeats):
            return people.drawn(request, setup.seats, chance)
        return request

    def apply(self, setup: Setup[RulesT], event: Event, seq: int) -> tuple[Setup[RulesT], bool]:
        if isinstance(event, Settings):
            name = setup.name if event.name is None else table_name(event.name)
            return replace(setup, name=name, rules=self._rules(setup, event.rules or {})), False
        if isinstance(event, PeopleEvent):
            setup = self.seating.apply(setup, event)
            return replace(setup, rules=self._rules(setup, {})), False
        if isinstance(event, ClosingEvent):
            return closing.apply(setup, event, seq), False
        scoring = not isinstance(event, self.commands)
        if scoring:
            closing.require_open(setup)
        # What a step refuses does not depend on the state, so any state finds it.
        self._play(setup, self.first_state(setup), event)
        return setup, scoring

    def follow(self, state: StateT, entry: Entry) -> tuple[StateT, Score]:
        if entry.scoring or isinstance(entry.event, self.commands):
            return self._play(entry.before, state, entry.event)
        if isinstance(entry.event, Settings | PeopleEvent):
            state = self.carry_over(state, entry)
        return state, NO_SCORE

    def check_live(self, state: StateT, entry: Entry) -> None:
        is_own = entry.scoring or isinstance(entry.event, self.commands)
        if is_own and not isinstance(entry.event, Adjustment):
            self.check_new(entry.before, state, entry.event)
        elif isinstance(entry.event, Settings) and entry.after.rules != entry.before.rules:
            self.check_new_rules(entry.after.rules)

    def _play(self, setup: Setup[RulesT], state: StateT, event: Event) -> tuple[StateT, Score]:
        if isinstance(event, Adjustment):
            return state, adjustments.score(event, setup)
        return self.step(setup, state, event)

    def _rules(self, setup: Setup[RulesT], changes: Mapping[str, Any]) -> RulesT:
        """The same object if nothing changed, because every entry keeps its setup in memory."""
        rules = self.read_rules(changes, setup.rules, len(setup.seats))
        return setup.rules if rules == setup.rules else rules

    def names(self, setup: Setup[RulesT], reader: Reader) -> Sequence[Name]:
        return [player.name for player in setup.players]

    def notes(self, setup: Setup[RulesT], reader: Reader) -> Sequence[str]:
        return [player.note for player in setup.players]

    def describe(self, entry: Entry, score: Score, names: Sequence[Name]) -> Phrase:
        event = entry.event
        if isinstance(event, Adjustment):
            return adjustments.describe(event, names)
        if entry.scoring or isinstance(event, self.commands):
            return self.describe_own(entry.before, event, score.remarks, names)
        if isinstance(event, PeopleEvent):
            return people.describe(event, entry, names)
        if isinstance(event, ClosingEvent):
            return closing.describe(event, entry, names)
        changes = self.describe_settings(entry.before, entry.after)
        if entry.after.name and entry.after.name != entry.before.name:
            changes.insert(0, say("name “{name}”", name=entry.after.name))
        return say("Settings: {changes}", changes=changes) if changes else say("Settings saved")

    def shown(self, event: Event, setup: Setup[RulesT], reader: Reader) -> dict[str, Any]:
        return event.as_sent()

    def view(self, setup: Setup[RulesT], state: StateT, reader: Reader) -> GameView:
        return GameView({}, [{} for _ in setup.players])

    def rematch(self, setup: Setup[RulesT], reader: Reader) -> Start:
        return Start(
            game=self.name,
            name=setup.name,
            players=[player.as_typed() for player in setup.players],
            rules=setup.rules.model_dump(mode="json"),
            time_zone=setup.time_zone,
            seats=list(setup.seats),
            notes=[player.note for player in setup.players],
        )
