"""港式 on the start page, in the help, in the API's document and in circles."""

from paumajai.games.hongkong.counting.tool import COUNTER
from paumajai.games.hongkong.game import Hongkong
from paumajai.games.mahjong import profile as mahjong
from paumajai.games.profile import Profile
from paumajai.ledger.phrases import say

PROFILE = Profile(
    modes=(Hongkong(),),
    label=say("Hong Kong style"),
    about=say("Mahjong with faan, and a counter to work them out"),
    view=mahjong.ViewWithRounds,
    player_view=mahjong.PlayerViewWithWind,
    counts=mahjong.COUNTS,
    tools=(COUNTER,),
)
