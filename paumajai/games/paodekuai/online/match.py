"""The whole state of an online table, secrets included. A player is a seat number here."""

from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, Self

from paumajai.games.paodekuai.hand import Hand
from paumajai.games.paodekuai.online.events import Level
from paumajai.games.paodekuai.options import OnlineRules
from paumajai.ledger.roster import Player
from paumajai.ledger.setup import Setup


class Occupant(NamedTuple):
    """Whoever holds a seat: a device or a bot."""

    as_chosen: Player
    """The name that they took. The roster's differs if a hidden player had taken it first."""
    bot: Level | None = None
    device: str = ""
    network: str = ""
    avatar: str = ""
    auto_play: bool = False


@dataclass(frozen=True, slots=True)
class Match(Setup[OnlineRules]):
    occupants: tuple[Occupant, ...] = ()
    """Seats fill in order, and are never given up."""
    hand: Hand | None = None
    """The hand in play, or the last one."""
    deals: int = 0
    turn_seq: int = 0
    """The row of the log that began the present turn."""
    abandoned: bool = False

    @property
    def phase(self) -> Literal["waiting", "playing", "finished"]:
        """Of the hand: none dealt yet, one in play, or the last one finished."""
        if self.abandoned or self.closed:
            return "finished"
        if self.hand is None:
            return "waiting"
        return "playing" if self.hand.winner is None else "finished"

    @property
    def is_over(self) -> bool:
        played_out = self.phase == "finished" and self.deals == self.rules.hands
        return self.abandoned or self.closed or played_out

    @property
    def hand_in_play(self) -> Hand | None:
        return self.hand if self.phase == "playing" else None

    @property
    def is_full(self) -> bool:
        return len(self.occupants) == len(self.seats)

    @property
    def hides_names(self) -> bool:
        return self.rules.anonymous and not self.is_over

    def seat_of(self, device: str) -> int | None:
        for seat, occupant in enumerate(self.occupants):
            if occupant.device and occupant.device == device:
                return seat
        return None

    def with_auto_play(self, seat: int, is_on: bool) -> Self:
        changed = self.occupants[seat]._replace(auto_play=is_on)
        return replace(
            self, occupants=(*self.occupants[:seat], changed, *self.occupants[seat + 1 :])
        )
