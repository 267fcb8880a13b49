"""台灣牌 on the start page, in the help, in the API's document and in circles."""

from pydantic import BaseModel, Field

from paumajai.games.mahjong import profile as mahjong
from paumajai.games.profile import Profile
from paumajai.games.taiwan.game import Taiwan
from paumajai.ledger.phrases import say


class OpenDebt(BaseModel):
    debtor: int
    creditor: int
    amount: int = Field(description="The totals include it already")
    count: int = Field(description="口: the wins that it holds. From 3 it can be cut")


class View(mahjong.ViewWithRounds):
    debts: list[OpenDebt] = Field(description="Empty with `pull` off")


PROFILE = Profile(
    modes=(Taiwan(),),
    label=say("Taiwanese"),
    about=say("Sixteen tiles, with the dealer’s extra and the pull worked out"),
    view=View,
    player_view=mahjong.PlayerViewWithWind,
    counts=mahjong.COUNTS,
)
