"""The seats of a 跑得快 table, and the names that stand in until someone types one."""

from collections.abc import Sequence

from paumajai.games.people import Seating, numbered_seats
from paumajai.ledger.roster import Player, new_player

SEAT_NAMES = numbered_seats(4)
BOT_NAMES = numbered_seats(4, yue="電腦", english="Bot", simplified="电脑")


class CardSeating(Seating):
    def player(self, typed: str, others: Sequence[Player], seat: int | None, field: str) -> Player:
        """A bot's name is a default too, so a copy of an online table does not make it a person."""
        defaults = SEAT_NAMES + BOT_NAMES
        return new_player(typed, others, seat=seat, default_names=defaults, field=field)


SEATING = CardSeating(SEAT_NAMES, fewest=2, usual=3)
