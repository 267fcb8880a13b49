"""跑馬仔 as the core sees it."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Any

from paumajai.games.mahjong.winds import SEAT_NAMES
from paumajai.games.mahjong.wording import COUNT_LABELS, TITLES, new_dealer
from paumajai.games.paumajai import payouts, rules, scoring, wording
from paumajai.games.paumajai.events import MoveDealer, Scoring
from paumajai.games.paumajai.marks import Marks
from paumajai.games.paumajai.rules import Rules, Table
from paumajai.games.payouts import Payouts
from paumajai.games.people import Seating
from paumajai.games.protocol import GameView, Reader
from paumajai.games.score_table import ScoreTable, score_table_events
from paumajai.ledger.entries import Entry, Score
from paumajai.ledger.events import Event
from paumajai.ledger.phrases import Phrase, say
from paumajai.ledger.roster import Name


class Paumajai(ScoreTable[Rules]):
    name = "paumajai"
    title = say("Paumajai mahjong")
    seating = Seating(SEAT_NAMES, fewest=3, usual=4)
    requests = events = score_table_events(Scoring, MoveDealer)
    count_labels = MappingProxyType(
        {**COUNT_LABELS, "kongs": say("Kongs"), "horses": say("Horses")}
    )
    titles = MappingProxyType({**TITLES, "kongs": say("Kong King"), "horses": say("Horse King")})

    def option_choices(self) -> dict[str, Any]:
        return rules.option_choices() | {"seating": self.seating.as_data()}

    def read_rules(self, changes: Mapping[str, Any], current: Rules | None, seats: int) -> Rules:
        return rules.read_rules(changes, current)

    def apply(self, setup: Table, event: Event, seq: int) -> tuple[Table, Score | None]:
        if isinstance(event, MoveDealer):
            setup.require_seated(event.player, "player")
            return setup, None
        return super().apply(setup, event, seq)

    def score(self, setup: Table, event: Scoring) -> Score:
        return scoring.score(event, setup)

    def payouts(self, setup: Table) -> Payouts:
        return payouts.payouts(setup)

    def describe(self, entry: Entry, names: Sequence[Name]) -> Phrase:
        if isinstance(entry.event, MoveDealer):
            return new_dealer(names[entry.event.player])
        return super().describe(entry, names)

    def describe_scoring(self, event: Scoring, setup: Table, names: Sequence[Name]) -> Phrase:
        return wording.describe(event, setup, names)

    def describe_settings(self, before: Table, after: Table) -> list[Phrase]:
        return wording.describe_changes(before.rules, after.rules)

    def first_marks(self, setup: Table) -> Marks:
        return Marks(dealer=setup.seats[0])

    def mark(self, marks: Marks, entry: Entry) -> Marks:
        return marks.after(entry)

    def view(self, setup: Table, marks: Marks, reader: Reader) -> GameView:
        badges = [marks.last_hand.badges(player) for player in range(len(setup.players))]
        return GameView({"stakes": wording.stakes(setup.rules), "dealer": marks.dealer}, badges)
