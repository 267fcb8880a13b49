"""The deal: whose seat has it, in which round, and how often it has stayed."""

from typing import NamedTuple

from paumajai.games.hongkong.events import DiscardWin, FalseWin, MoveDealer, SelfDraw
from paumajai.games.mahjong.events import Draw
from paumajai.games.mahjong.last_hand import LastHand
from paumajai.games.mahjong.winds import WINDS
from paumajai.ledger.entries import Entry
from paumajai.ledger.events import DrawSeats


class Deal(NamedTuple):
    seat: int = 0
    round: int = 0
    streak: int = 0
    """冧莊: 0 when the deal has just come."""
    after_north: bool = False
    """北圈 ended with the last hand, which is when a table draws seats again or stops."""

    def stayed(self) -> "Deal":
        return Deal(self.seat, self.round, self.streak + 1)

    def passed(self) -> "Deal":
        rounds, seat = divmod(self.seat + 1, WINDS)
        rounds += self.round
        return Deal(seat, rounds % WINDS, after_north=rounds == WINDS)

    def moved(self, seat: int, round_wind: int | None) -> "Deal":
        streak = self.streak if seat == self.seat else 0
        return Deal(seat, self.round if round_wind is None else round_wind, streak)

    def wind_of(self, seat: int) -> int:
        return (seat - self.seat) % WINDS


class Marks(NamedTuple):
    deal: Deal = Deal()
    last_hand: LastHand = LastHand()

    def after(self, entry: Entry) -> "Marks":
        deal, table = self.deal, entry.before
        match entry.event:
            case SelfDraw() | DiscardWin() as event:
                winners = [win.winner for win in event.wins]
                deal = deal.stayed() if table.seats[deal.seat] in winners else deal.passed()
                return Marks(deal, self.last_hand.won(winners, event.discarder))
            case Draw() if not table.rules.draw_keeps_dealer:
                return Marks(deal.passed(), self.last_hand.not_won())
            case Draw() | FalseWin():
                return Marks(deal.stayed(), self.last_hand.not_won())
            case MoveDealer(player=player, round=round_wind):
                return Marks(deal.moved(table.seats.index(player), round_wind), self.last_hand)
            case DrawSeats():
                return Marks(Deal(), self.last_hand)
        return self
