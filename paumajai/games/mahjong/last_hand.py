"""The badges on the seats: who won and who discarded last, and who keeps winning."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple


class LastHand(NamedTuple):
    winners: Sequence[int] = ()
    discarder: int | None = None
    streaks: Mapping[int, int] = {}

    def won(self, winners: Sequence[int], discarder: int | None) -> "LastHand":
        streaks = {winner: self.streaks.get(winner, 0) + 1 for winner in winners}
        return LastHand(winners, discarder, streaks)

    def not_won(self) -> "LastHand":
        """After 流局 or 詐糊, which leave a streak as it is."""
        return LastHand(streaks=self.streaks)

    def badges(self, player: int) -> dict[str, Any]:
        return {
            "won_last": player in self.winners,
            "discarded_last": player == self.discarder,
            "streak": self.streaks.get(player, 0),
        }
