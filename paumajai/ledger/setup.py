"""Everything about a table at one moment, apart from the scores."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import Generic, NamedTuple, Self, TypeVar

from pydantic import BaseModel

from paumajai.ledger.amounts import Payment
from paumajai.ledger.expenses import SharedExpense
from paumajai.ledger.phrases import say
from paumajai.ledger.refusals import Invalid
from paumajai.ledger.roster import Player, Roster

DEFAULT_TIME_ZONE = "Asia/Hong_Kong"

RulesT = TypeVar("RulesT", bound=BaseModel)


class Paid(NamedTuple):
    """A payment recorded at the table, and the row of the log that says so."""

    seq: int
    payment: Payment
    day: date | None = None
    note: str = ""
    forgiven: bool = False


@dataclass(frozen=True, slots=True)
class Setup(Generic[RulesT]):
    """A game that needs more state extends this class."""

    name: str
    rules: RulesT
    players: Roster
    seats: tuple[int, ...]
    closed: bool = False
    paid: tuple[Paid, ...] = ()
    expenses: tuple[SharedExpense, ...] = ()
    time_zone: str = DEFAULT_TIME_ZONE

    def others(self, player: int) -> list[int]:
        return [other for other in self.seats if other != player]

    def player(self, index: int, field: str) -> Player:
        if not 0 <= index < len(self.players):
            raise Invalid(say("This table has no player {number}.", number=index), field=field)
        return self.players[index]

    def require_seated(self, index: int, field: str) -> None:
        if index not in self.seats:
            name = self.player(index, field).name
            raise Invalid(say("{name} is sitting out.", name=name), field=field)

    def require_each_once(self, players: Sequence[int], field: str) -> None:
        for index in players:
            name = self.player(index, field).name
            if players.count(index) > 1:
                raise Invalid(say("{name} is listed twice.", name=name), field=field)

    def with_player(self, index: int, player: Player) -> Self:
        return replace(self, players=(*self.players[:index], player, *self.players[index + 1 :]))
