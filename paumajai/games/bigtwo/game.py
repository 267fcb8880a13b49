"""鋤大D as the core sees it."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Any

from paumajai.games.bigtwo import rules, wording
from paumajai.games.bigtwo.rules import Rules, TableSetup
from paumajai.games.bigtwo.step import BigTwoHand, score
from paumajai.games.people import Seating, numbered_seats
from paumajai.games.protocol import GameView, Reader
from paumajai.games.score_table import ScoreTable, score_table_events
from paumajai.ledger.entries import Remark, Score
from paumajai.ledger.phrases import Phrase, say
from paumajai.ledger.roster import Name


class BigTwo(ScoreTable[Rules, None]):
    name = "bigtwo"
    title = say("Big Two")
    seating = Seating(numbered_seats(4), fewest=3, usual=4)
    requests = events = score_table_events(BigTwoHand)
    count_labels = MappingProxyType(
        {"went_out": say("Went out first"), "fried": say("Penalties multiplied")}
    )
    titles = MappingProxyType({"went_out": say("Big Two King"), "fried": say("Card Collector")})

    def option_choices(self) -> dict[str, Any]:
        return rules.option_choices() | {"seating": self.seating.as_data()}

    def read_rules(self, changes: Mapping[str, Any], current: Rules | None, seats: int) -> Rules:
        return rules.read_rules(changes, current)

    def first_state(self, setup: TableSetup) -> None:
        return None

    def step(self, table: TableSetup, state: None, event: BigTwoHand) -> tuple[None, Score]:
        return None, score(event, table)

    def describe_own(
        self, table: TableSetup, event: BigTwoHand, remarks: Sequence[Remark], names: Sequence[Name]
    ) -> Phrase:
        return wording.describe(event, table, names)

    def describe_settings(self, before: TableSetup, after: TableSetup) -> list[Phrase]:
        return wording.describe_changes(before.rules, after.rules)

    def view(self, setup: TableSetup, state: None, reader: Reader) -> GameView:
        stakes = reader.words(wording.stakes(setup.rules))
        return GameView({"stakes": stakes}, [{} for _ in setup.players])
