"""The one place that lists the games."""

from typing import NamedTuple

from paumajai.games.hongkong.counting.tool import COUNTER
from paumajai.games.hongkong.game import Hongkong
from paumajai.games.paodekuai.online.game import PaodekuaiOnline
from paumajai.games.paodekuai.score_table.game import PaodekuaiScoreTable
from paumajai.games.paumajai.game import Paumajai
from paumajai.games.protocol import Game, Opening
from paumajai.ledger.phrases import Phrase, say
from paumajai.ledger.refusals import Invalid

GAMES: tuple[Game, ...] = (Paumajai(), Hongkong(), PaodekuaiScoreTable(), PaodekuaiOnline())
TOOLS = (COUNTER,)


class Offer(NamedTuple):
    """A game as the opening form lists it. Those of one family share a button."""

    game: str
    family: str
    title: Phrase


OFFERS = (
    Offer(Paumajai.name, "mahjong", say("Paumajai")),
    Offer(Hongkong.name, "mahjong", say("Hong Kong style")),
    Offer(PaodekuaiScoreTable.name, "cards", PaodekuaiScoreTable.title),
)


def game_for(opening: Opening) -> Game:
    modes = {game.mode: game for game in GAMES if game.name == opening.game}
    if opening.mode in modes:
        return modes[opening.mode]
    field, choices = ("mode", set(modes)) if modes else ("game", {game.name for game in GAMES})
    unknown = say("“{field}” must be one of {choices}.", field=field, choices=sorted(choices))
    raise Invalid(unknown, field=field)
