"""What the seats show beside their totals: the badges and the dealer marker."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from paumajai.games.paumajai.events import DiscardWin, Draw, FalseWin, MoveDealer, SelfDraw
from paumajai.ledger.entries import Entry


class Marks(NamedTuple):
    dealer: int
    winners: Sequence[int]
    """Of the last finished hand."""
    discarder: int | None
    streaks: Mapping[int, int]

    def after(self, entry: Entry) -> "Marks":
        match entry.event:
            case SelfDraw(winner=winner):
                return self._won([winner], None, dealer=winner)
            case DiscardWin(winners=winners, discarder=discarder):
                return self._won(winners, discarder, winners[0] if len(winners) == 1 else discarder)
            case Draw() | FalseWin():
                return Marks(self.dealer, (), None, self.streaks)
            case MoveDealer(player=player):
                return self._replace(dealer=player)
        if self.dealer in entry.after.seats:
            return self
        # The dealer has left, so the marker stays with the seat.
        seat = entry.before.seats.index(self.dealer) % len(entry.after.seats)
        return self._replace(dealer=entry.after.seats[seat])

    def _won(self, winners: Sequence[int], discarder: int | None, dealer: int) -> "Marks":
        streaks = {winner: self.streaks.get(winner, 0) + 1 for winner in winners}
        return Marks(dealer, winners, discarder, streaks)
