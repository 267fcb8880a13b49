"""The seats of a 跑得快 table, and the names that stand in until someone types one."""

from collections.abc import Sequence

from paumajai.games.people import Seating
from paumajai.ledger.phrases import Spellings
from paumajai.ledger.roster import Player, new_player


def _numbered(yue: str, english: str, simplified: str) -> tuple[Spellings, ...]:
    return tuple(
        Spellings((("yue", f"{yue}{n}"), ("en", f"{english} {n}"), ("zh-Hans", f"{simplified}{n}")))
        for n in range(1, 5)
    )


# Not in the catalogues: a typed name must not clash with one of these in any language.
SEAT_NAMES = _numbered("玩家", "Player", "玩家")
BOT_NAMES = _numbered("電腦", "Bot", "电脑")


class CardSeating(Seating):
    def player(self, typed: str, others: Sequence[Player], seat: int | None, field: str) -> Player:
        """A bot's name is a default too, so a copy of an online table does not make it a person."""
        defaults = SEAT_NAMES + BOT_NAMES
        return new_player(typed, others, seat=seat, default_names=defaults, field=field)


SEATING = CardSeating(SEAT_NAMES, fewest=2, usual=3)
