"""The one place that lists the games."""

from paumajai.games.paodekuai.online.game import PaodekuaiOnline
from paumajai.games.paodekuai.score_table.game import PaodekuaiScoreTable
from paumajai.games.paumajai.game import Paumajai
from paumajai.games.protocol import Game, Opening
from paumajai.ledger.phrases import say
from paumajai.ledger.refusals import Invalid

GAMES: tuple[Game, ...] = (Paumajai(), PaodekuaiScoreTable(), PaodekuaiOnline())


def game_for(opening: Opening) -> Game:
    modes = {game.mode: game for game in GAMES if game.name == opening.game}
    if opening.mode in modes:
        return modes[opening.mode]
    field, choices = ("mode", set(modes)) if modes else ("game", {game.name for game in GAMES})
    unknown = say("“{field}” must be one of {choices}.", field=field, choices=sorted(choices))
    raise Invalid(unknown, field=field)
