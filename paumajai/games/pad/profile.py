"""自由計分 on the start page, in the help, in the API's document and in circles."""

from pydantic import BaseModel, Field

from paumajai.games.pad.game import Pad
from paumajai.games.profile import Count, Profile
from paumajai.ledger.phrases import say


class View(BaseModel):
    game_title: str = Field(description="What the table calls its game")


PROFILE = Profile(
    modes=(Pad(),),
    label=Pad.title,
    about=say("Poker, Rummikub or anything else, for two to ten"),
    view=View,
    counts={key: Count(label, Pad.titles[key]) for key, label in Pad.count_labels.items()},
    title_rule="title",
)
