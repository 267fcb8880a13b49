"""跑馬仔 on the start page, in the help, in the API's document and in circles."""

from paumajai.games.mahjong import profile as mahjong
from paumajai.games.paumajai.game import Paumajai
from paumajai.games.profile import Profile
from paumajai.ledger.phrases import say

PROFILE = Profile(
    modes=(Paumajai(),),
    label=say("Paumajai"),
    about=say("Fast mahjong for three or four: wins, kongs and horses"),
    view=mahjong.View,
    player_view=mahjong.PlayerView,
    counts=mahjong.COUNTS,
    help_pages={"rules": "help.html", "examples": "examples.html"},
)
