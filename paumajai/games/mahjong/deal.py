"""A deal that goes round the table: whose seat has it, in which round, and how often it stayed."""

from collections.abc import Collection
from functools import cache
from typing import Any, NamedTuple

from paumajai.games.mahjong.events import MoveDeal
from paumajai.games.mahjong.last_hand import LastHand
from paumajai.games.mahjong.winds import WINDS
from paumajai.games.protocol import GameView
from paumajai.ledger.events import DrawSeats, Event
from paumajai.ledger.setup import Setup


class Deal(NamedTuple):
    seat: int = 0
    round: int = 0
    streak: int = 0
    """冧莊: 0 when the deal has just come."""
    after_north: bool = False
    """北圈 ended with the last hand, which is when a table draws seats again or stops."""

    def dealer(self, table: Setup[Any]) -> int:
        return table.seats[self.seat]

    def stayed(self) -> "Deal":
        return Deal(self.seat, self.round, self.streak + 1)

    def passed(self) -> "Deal":
        return _passed_from(self.seat, self.round)

    def won_by(self, winners: Collection[int], table: Setup[Any]) -> "Deal":
        return self.stayed() if self.dealer(table) in winners else self.passed()

    def moved(self, event: MoveDeal, table: Setup[Any]) -> "Deal":
        table.require_seated(event.player, "player")
        seat = table.seats.index(event.player)
        streak = self.streak if seat == self.seat else 0
        return Deal(seat, self.round if event.round is None else event.round, streak)

    def carried_over(self, change: Event) -> "Deal":
        """It stays with its seat, whoever sits there. 執位 starts again from 東圈."""
        return Deal() if isinstance(change, DrawSeats) else self


@cache  # Every entry keeps its deal, and there are only sixteen of these.
def _passed_from(seat: int, rounds: int) -> Deal:
    laps, seat = divmod(seat + 1, WINDS)
    rounds += laps
    return Deal(seat, rounds % WINDS, 0, rounds == WINDS)


def deal_view(table: Setup[Any], deal: Deal, last_hand: LastHand, **more: Any) -> GameView:
    winds = {player: (seat - deal.seat) % WINDS for seat, player in enumerate(table.seats)}
    return GameView(
        {
            "dealer": deal.dealer(table),
            "round": deal.round,
            "dealer_streak": deal.streak,
            "after_north": deal.after_north,
            **more,
        },
        [
            {"wind": winds.get(player), **last_hand.badges(player)}
            for player in range(len(table.players))
        ],
    )
