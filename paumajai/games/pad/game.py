"""自由計分 as the core sees it."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Any

from paumajai.games.pad.rules import Rules, TableSetup, read_rules
from paumajai.games.pad.step import MOST_SEATS, Round, score
from paumajai.games.people import Seating, numbered_seats
from paumajai.games.protocol import GameView, Reader
from paumajai.games.score_table import ScoreTable, score_table_events
from paumajai.ledger.amounts import points, signed
from paumajai.ledger.entries import Remark, Score
from paumajai.ledger.phrases import Phrase, say
from paumajai.ledger.roster import Name


class Pad(ScoreTable[Rules, None]):
    name = "pad"
    title = say("Free scoring")
    seating = Seating(numbered_seats(MOST_SEATS), fewest=2, usual=4)
    requests = events = score_table_events(Round)
    count_labels = MappingProxyType({"rounds_ahead": say("Rounds won")})
    titles = MappingProxyType({"rounds_ahead": say("Steadiest Winner")})

    def option_choices(self) -> dict[str, Any]:
        return {"usual": Rules().model_dump(), "seating": self.seating.as_data()}

    def read_rules(self, changes: Mapping[str, Any], current: Rules | None, seats: int) -> Rules:
        return read_rules(changes, current)

    def first_state(self, setup: TableSetup) -> None:
        return None

    def step(self, table: TableSetup, state: None, event: Round) -> tuple[None, Score]:
        return None, score(event, table)

    def describe_own(
        self, table: TableSetup, event: Round, remarks: Sequence[Remark], names: Sequence[Name]
    ) -> Phrase:
        """In the game's own points, with the biggest winner first."""
        results = sorted(zip(table.seats, event.points, strict=True), key=lambda each: -each[1])
        moved = [
            say("{name} {points}", name=names[player], points=signed(100 * won))
            for player, won in results
            if won
        ]
        if not moved:
            return say("A level round")
        if table.rules.stake == 100:
            return say("Round: {results}", results=moved)
        return say("Round at {stakes}: {results}", stakes=_stakes(table.rules), results=moved)

    def describe_settings(self, before: TableSetup, after: TableSetup) -> list[Phrase]:
        old, new = before.rules, after.rules
        renamed = say("playing “{title}”", title=new.title or self.title)
        return [renamed] * (old.title != new.title) + [_stakes(new)] * (old.stake != new.stake)

    def view(self, setup: TableSetup, state: None, reader: Reader) -> GameView:
        fields = {
            "game_title": setup.rules.title or reader.words(self.title),
            "stakes": reader.words(_stakes(setup.rules)),
        }
        return GameView(fields, [{} for _ in setup.players])


def _stakes(rules: Rules) -> Phrase:
    return say("{amount} a point", amount=points(rules.stake))
