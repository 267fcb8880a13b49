"""跑馬仔 as the core sees it."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Any

from paumajai.games.mahjong.winds import SEAT_NAMES
from paumajai.games.mahjong.wording import COUNT_LABELS, TITLES
from paumajai.games.paumajai import rules, wording
from paumajai.games.paumajai.events import MoveDealer, Scoring
from paumajai.games.paumajai.rules import Rules, TableSetup
from paumajai.games.paumajai.step import State, carry_over, step
from paumajai.games.people import Seating
from paumajai.games.protocol import GameView, Reader, Start
from paumajai.games.score_table import ScoreTable, score_table_events
from paumajai.ledger.entries import Entry, Remark, Score
from paumajai.ledger.phrases import Phrase, say
from paumajai.ledger.roster import Name


class Paumajai(ScoreTable[Rules, State]):
    name = "paumajai"
    title = say("Paumajai mahjong")
    seating = Seating(SEAT_NAMES, fewest=3, usual=4)
    requests = events = score_table_events(Scoring, MoveDealer)
    commands = (MoveDealer,)
    count_labels = MappingProxyType(
        {**COUNT_LABELS, "kongs": say("Kongs"), "horses": say("Horses")}
    )
    titles = MappingProxyType({**TITLES, "kongs": say("Kong King"), "horses": say("Horse King")})

    def option_choices(self) -> dict[str, Any]:
        return rules.option_choices() | {"seating": self.seating.as_data()}

    def read_rules(self, changes: Mapping[str, Any], current: Rules | None, seats: int) -> Rules:
        return rules.read_rules(changes, current)

    def check_new_rules(self, new: Rules) -> None:
        rules.check_cap(new)

    def rematch(self, setup: TableSetup, reader: Reader) -> Start:
        """An earlier release took a cap of 0, which a new table refuses."""
        start = super().rematch(setup, reader)
        return start.model_copy(update={"rules": {**start.rules, "cap": setup.rules.cap or None}})

    def first_state(self, setup: TableSetup) -> State:
        return State(dealer=setup.seats[0])

    def step(
        self, table: TableSetup, state: State, event: Scoring | MoveDealer
    ) -> tuple[State, Score]:
        return step(table, state, event)

    def carry_over(self, state: State, entry: Entry) -> State:
        return carry_over(state, entry)

    def describe_own(
        self, table: TableSetup, event: Any, remarks: Sequence[Remark], names: Sequence[Name]
    ) -> Phrase:
        return wording.describe(event, table, names)

    def describe_settings(self, before: TableSetup, after: TableSetup) -> list[Phrase]:
        return wording.describe_changes(before.rules, after.rules)

    def view(self, setup: TableSetup, state: State, reader: Reader) -> GameView:
        badges = [state.last_hand.badges(player) for player in range(len(setup.players))]
        return GameView({"stakes": wording.stakes(setup.rules), "dealer": state.dealer}, badges)
