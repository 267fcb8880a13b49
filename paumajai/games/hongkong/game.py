"""港式 as the core sees it."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Any

from paumajai.games.hongkong import rules, wording
from paumajai.games.hongkong.events import DiscardWin, Scoring, SelfDraw
from paumajai.games.hongkong.rules import Rules, TableSetup
from paumajai.games.hongkong.step import State, check_patterns, step
from paumajai.games.mahjong.deal import deal_view
from paumajai.games.mahjong.events import MoveDeal
from paumajai.games.mahjong.winds import SEAT_NAMES, WINDS
from paumajai.games.mahjong.wording import COUNT_LABELS, TITLES
from paumajai.games.people import Seating
from paumajai.games.protocol import GameView, Reader
from paumajai.games.score_table import ScoreTable, score_table_events
from paumajai.ledger.entries import Entry, Remark, Score
from paumajai.ledger.phrases import Phrase, say
from paumajai.ledger.roster import Name


class Hongkong(ScoreTable[Rules, State]):
    name = "hongkong"
    title = say("Hong Kong mahjong")
    seating = Seating(SEAT_NAMES, fewest=WINDS, usual=WINDS)
    requests = events = score_table_events(Scoring, MoveDeal)
    commands = (MoveDeal,)
    count_labels = MappingProxyType({**COUNT_LABELS, "limit_hands": say("Limit hands")})
    titles = MappingProxyType({**TITLES, "limit_hands": say("Limit King")})

    def option_choices(self) -> dict[str, Any]:
        return rules.option_choices() | {"seating": self.seating.as_data()}

    def read_rules(self, changes: Mapping[str, Any], current: Rules | None, seats: int) -> Rules:
        return rules.read_rules(changes, current)

    def first_state(self, setup: TableSetup) -> State:
        return State()

    def step(
        self, table: TableSetup, state: State, event: Scoring | MoveDeal
    ) -> tuple[State, Score]:
        return step(table, state, event)

    def check_new(self, table: TableSetup, state: State, event: Scoring | MoveDeal) -> None:
        if isinstance(event, SelfDraw | DiscardWin):
            check_patterns(table, state, event)

    def carry_over(self, state: State, entry: Entry) -> State:
        return State(state.deal.carried_over(entry.event), state.last_hand)

    def describe_own(
        self, table: TableSetup, event: Any, remarks: Sequence[Remark], names: Sequence[Name]
    ) -> Phrase:
        return wording.describe(event, names)

    def describe_settings(self, before: TableSetup, after: TableSetup) -> list[Phrase]:
        return wording.describe_changes(before.rules, after.rules)

    def view(self, setup: TableSetup, state: State, reader: Reader) -> GameView:
        return deal_view(setup, *state, stakes=reader.words(wording.stakes(setup.rules)))
