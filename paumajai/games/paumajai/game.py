"""跑馬仔 as the core sees it."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Any

from pydantic import TypeAdapter

from paumajai.games.paumajai import payouts, scoring, wording
from paumajai.games.paumajai.events import MoveDealer, Scoring
from paumajai.games.paumajai.marks import Marks
from paumajai.games.paumajai.rules import Rules, Table
from paumajai.games.people import Seating
from paumajai.games.protocol import GameView, Reader
from paumajai.games.score_table import ScoreTable, score_table_events
from paumajai.ledger.entries import Entry, Score
from paumajai.ledger.events import Event
from paumajai.ledger.parsing import parse
from paumajai.ledger.phrases import Phrase, Spellings, say
from paumajai.ledger.roster import Name

# Not in the catalogues: a typed name must not clash with a wind in any language.
WINDS = (
    Spellings((("yue", "東家"), ("en", "East"), ("zh-Hans", "东家"))),
    Spellings((("yue", "南家"), ("en", "South"), ("zh-Hans", "南家"))),
    Spellings((("yue", "西家"), ("en", "West"), ("zh-Hans", "西家"))),
    Spellings((("yue", "北家"), ("en", "North"), ("zh-Hans", "北家"))),
)

_RULES = TypeAdapter(Rules)


class Paumajai(ScoreTable[Rules]):
    name = "paumajai"
    title = say("Paumajai mahjong")
    seating = Seating(WINDS, fewest=3, usual=4)
    requests = events = score_table_events(Scoring, MoveDealer)
    count_labels = MappingProxyType(
        {
            "wins": say("Wins"),
            "self_draws": say("Self-draws"),
            "discards": say("Discards"),
            "kongs": say("Kongs"),
            "horses": say("Horses"),
        }
    )
    titles = MappingProxyType(
        {
            "self_draws": say("Self-draw King"),
            "discards": say("Discard King"),
            "kongs": say("Kong King"),
            "horses": say("Horse King"),
        }
    )

    def read_rules(self, changes: Mapping[str, Any], current: Rules | None, seats: int) -> Rules:
        return parse(_RULES, {**(current.model_dump() if current else {}), **changes}, "rules")

    def apply(self, setup: Table, event: Event, seq: int) -> tuple[Table, Score | None]:
        if isinstance(event, MoveDealer):
            setup.require_seated(event.player, "player")
            return setup, None
        return super().apply(setup, event, seq)

    def score(self, setup: Table, event: Scoring) -> Score:
        return scoring.score(event, setup)

    def payouts(self, setup: Table) -> payouts.Payouts:
        return payouts.payouts(setup)

    def describe(self, entry: Entry, names: Sequence[Name]) -> Phrase:
        if isinstance(entry.event, MoveDealer):
            return say("{name} is the dealer", name=names[entry.event.player])
        return super().describe(entry, names)

    def describe_scoring(self, event: Scoring, setup: Table, names: Sequence[Name]) -> Phrase:
        return wording.describe(event, setup, names)

    def describe_settings(self, before: Table, after: Table) -> list[Phrase]:
        return wording.describe_changes(before.rules, after.rules)

    def first_marks(self, setup: Table) -> Marks:
        return Marks(dealer=setup.seats[0], winners=(), discarder=None, streaks={})

    def mark(self, marks: Marks, entry: Entry) -> Marks:
        return marks.after(entry)

    def view(self, setup: Table, marks: Marks, reader: Reader) -> GameView:
        badges = [
            {
                "won_last": player in marks.winners,
                "discarded_last": player == marks.discarder,
                "streak": marks.streaks.get(player, 0),
            }
            for player in range(len(setup.players))
        ]
        return GameView({"dealer": marks.dealer}, badges)
