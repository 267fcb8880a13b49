"""The whole state of an online table, secrets included. A player is a seat number here."""

from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, Self

from paumajai.games.paodekuai.hand import Hand
from paumajai.games.paodekuai.online.events import Level, TookHost
from paumajai.games.paodekuai.options import OnlineRules
from paumajai.ledger.phrases import say
from paumajai.ledger.refusals import Conflict, Invalid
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
    kept: bool = False
    """They played the last match, and have not sat down at this one yet."""
    since: int = 0
    """The row of the log that gave this device the seat."""
    absent_since: int = 0
    """The row at which the table began to play for them unasked, until they are back."""
    moves: tuple[tuple[int, int], ...] = ()
    """The row and the hand of the seat's last few moves to another phone."""

    @property
    def typed_name(self) -> str:
        """Empty for a seat's default name, which another seat must not inherit."""
        return self.as_chosen.as_typed() if self.as_chosen.named else ""


@dataclass(frozen=True, slots=True)
class Match(Setup[OnlineRules]):
    occupants: tuple[Occupant | None, ...] = ()
    """By seat. Only before the first deal can one be missing."""
    hand: Hand | None = None
    """The hand in play, or the last one."""
    deals: int = 0
    turn_seq: int = 0
    """The row of the log that began the present turn, or ended the last hand."""
    abandoned: bool = False
    first_takeover: TookHost | None = None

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
        return all(occupant and not occupant.kept for occupant in self.occupants)

    @property
    def hides_names(self) -> bool:
        return self.rules.anonymous and not self.is_over

    def seat_of(self, device: str) -> int | None:
        """The seat that this device has, or that is kept for it."""
        for seat, occupant in enumerate(self.occupants):
            if occupant and occupant.device and occupant.device == device:
                return seat
        return None

    def sits(self, seat: int | None) -> bool:
        occupant = None if seat is None else self.occupants[seat]
        return occupant is not None and not occupant.kept

    def occupant(self, seat: int, field: str = "seat") -> Occupant:
        if seat not in self.seats:
            raise Invalid(say("This table has no seat {number}.", number=seat), field=field)
        if (occupant := self.occupants[seat]) is None:
            raise Conflict(say("Nobody sits in that seat."), code="empty_seat")
        return occupant

    def with_occupant(self, seat: int, occupant: Occupant | None) -> Self:
        before, after = self.occupants[:seat], self.occupants[seat + 1 :]
        return replace(self, occupants=(*before, occupant, *after))
