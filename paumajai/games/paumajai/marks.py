"""What the seats show beside their totals: the badges and the dealer marker."""

from typing import NamedTuple

from paumajai.games.mahjong.events import Draw
from paumajai.games.mahjong.last_hand import LastHand
from paumajai.games.paumajai.events import DiscardWin, FalseWin, MoveDealer, SelfDraw
from paumajai.ledger.entries import Entry
from paumajai.ledger.events import DrawSeats


class Marks(NamedTuple):
    dealer: int
    last_hand: LastHand = LastHand()

    def after(self, entry: Entry) -> "Marks":
        match entry.event:
            case SelfDraw(winner=winner):
                return Marks(winner, self.last_hand.won([winner], None))
            case DiscardWin(winners=winners, discarder=discarder):
                dealer = winners[0] if len(winners) == 1 else discarder
                return Marks(dealer, self.last_hand.won(winners, discarder))
            case Draw() | FalseWin():
                return Marks(self.dealer, self.last_hand.not_won())
            case MoveDealer(player=player):
                return Marks(player, self.last_hand)
            case DrawSeats():
                return Marks(entry.after.seats[0], self.last_hand)
        if self.dealer in entry.after.seats:
            return self
        # The dealer has left, so the marker stays with the seat.
        seat = entry.before.seats.index(self.dealer) % len(entry.after.seats)
        return Marks(entry.after.seats[seat], self.last_hand)
