"""The 跑得快 score table as the core sees it."""

from collections.abc import Mapping, Sequence
from typing import Any

from paumajai.games.paodekuai import story
from paumajai.games.paodekuai.bonuses import exclusions
from paumajai.games.paodekuai.choices import option_choices
from paumajai.games.paodekuai.options import PLAYER_COUNTS, Rules, read_rules
from paumajai.games.paodekuai.score_table import entries, wording
from paumajai.games.paodekuai.score_table.entries import Scoring, TableSetup
from paumajai.games.paodekuai.seating import SEATING
from paumajai.games.protocol import GameView, Reader
from paumajai.games.score_table import ScoreTable, score_table_events
from paumajai.ledger.amounts import points
from paumajai.ledger.entries import Remark, Score
from paumajai.ledger.phrases import Phrase, say
from paumajai.ledger.roster import Name


class PaodekuaiScoreTable(ScoreTable[Rules, None]):
    name = "paodekuai"
    title = story.TITLE
    seating = SEATING
    requests = events = score_table_events(Scoring)
    count_labels = story.COUNT_LABELS
    titles = story.TITLES

    def option_choices(self) -> dict[str, Any]:
        return option_choices()

    def exclusions(self) -> dict[int, dict[str, list[str]]]:
        """For the table's page, by the number of seats."""
        return {players: exclusions(players) for players in PLAYER_COUNTS}

    def read_rules(self, changes: Mapping[str, Any], current: Rules | None, seats: int) -> Rules:
        return read_rules(Rules, changes, current, seats)

    def first_state(self, setup: TableSetup) -> None:
        return None

    def step(self, table: TableSetup, state: None, event: Scoring) -> tuple[None, Score]:
        return None, entries.score(event, table)

    def view(self, setup: TableSetup, state: None, reader: Reader) -> GameView:
        stakes = reader.words(say("Bonus (名堂) {amount}", amount=points(setup.rules.bonus)))
        return GameView({"stakes": stakes}, [{} for _ in setup.players])

    def describe_own(
        self, table: TableSetup, event: Scoring, remarks: Sequence[Remark], names: Sequence[Name]
    ) -> Phrase:
        return wording.describe(event, table, names)

    def describe_settings(self, before: TableSetup, after: TableSetup) -> list[Phrase]:
        return wording.describe_changes(before.rules, after.rules)
