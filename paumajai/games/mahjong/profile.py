"""What the profiles of the mahjong games share."""

from pydantic import BaseModel, Field

from paumajai.games.mahjong.wording import COUNT_LABELS, TITLES
from paumajai.games.profile import Count
from paumajai.ledger.phrases import say

COUNTS = {
    "self_draws": Count(COUNT_LABELS["self_draws"], TITLES["self_draws"]),
    "discards": Count(say("Discards paid for"), TITLES["discards"]),
}


class View(BaseModel):
    dealer: int = Field(description="A player")


class PlayerView(BaseModel):
    won_last: bool = Field(description="Won the last finished hand")
    discarded_last: bool = Field(description="Discarded the tile that won it")
    streak: int = Field(description="Wins in a row")


class ViewWithRounds(View):
    round: int = Field(description="0 to 3 from 東")
    dealer_streak: int = Field(description="0 when the deal has just come")
    after_north: bool = Field(description="Internal: the last hand ended the North round")


class PlayerViewWithWind(PlayerView):
    wind: int | None = Field(description="0 to 3 from 東; null with no seat")
