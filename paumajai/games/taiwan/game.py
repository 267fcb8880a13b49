"""台灣牌 as the core sees it."""

from collections.abc import Mapping, Sequence
from typing import Any

from paumajai.games.mahjong.deal import deal_view
from paumajai.games.mahjong.events import MoveDeal
from paumajai.games.mahjong.winds import SEAT_NAMES, WINDS
from paumajai.games.mahjong.wording import COUNT_LABELS, TITLES
from paumajai.games.people import Seating
from paumajai.games.protocol import GameView, Reader
from paumajai.games.score_table import ScoreTable, score_table_events
from paumajai.games.taiwan import wording
from paumajai.games.taiwan.events import Scoring
from paumajai.games.taiwan.rules import Rules, TableSetup, read_rules
from paumajai.games.taiwan.step import State, carry_over, check_new, step
from paumajai.ledger.entries import Entry, Remark, Score
from paumajai.ledger.phrases import Phrase, say
from paumajai.ledger.roster import Name


class Taiwan(ScoreTable[Rules, State]):
    name = "taiwan"
    title = say("Taiwanese mahjong")
    seating = Seating(SEAT_NAMES, fewest=WINDS, usual=WINDS)
    requests = events = score_table_events(Scoring, MoveDeal)
    commands = (MoveDeal,)
    count_labels = COUNT_LABELS
    titles = TITLES

    def option_choices(self) -> dict[str, Any]:
        return {"usual": Rules().model_dump(), "seating": self.seating.as_data()}

    def read_rules(self, changes: Mapping[str, Any], current: Rules | None, seats: int) -> Rules:
        return read_rules(changes, current)

    def first_state(self, setup: TableSetup) -> State:
        return State()

    def step(
        self, table: TableSetup, state: State, event: Scoring | MoveDeal
    ) -> tuple[State, Score]:
        return step(table, state, event)

    def check_new(self, table: TableSetup, state: State, event: Scoring | MoveDeal) -> None:
        check_new(table, state, event)

    def carry_over(self, state: State, entry: Entry) -> State:
        return carry_over(state, entry)

    def describe_own(
        self, table: TableSetup, event: Any, remarks: Sequence[Remark], names: Sequence[Name]
    ) -> Phrase:
        return wording.describe(event, table.rules, remarks, names)

    def describe_settings(self, before: TableSetup, after: TableSetup) -> list[Phrase]:
        return wording.describe_changes(before.rules, after.rules)

    def view(self, setup: TableSetup, state: State, reader: Reader) -> GameView:
        stakes = reader.words(wording.stakes(setup.rules))
        debts = [debt._asdict() for debt in state.debts]
        return deal_view(setup, state.deal, state.last_hand, stakes=stakes, debts=debts)
