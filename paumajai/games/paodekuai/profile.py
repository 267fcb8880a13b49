"""跑得快 on the start page, in the help, in the API's document and in circles."""

from typing import Any, Literal

from pydantic import BaseModel, Field

from paumajai.games.paodekuai.online.game import PaodekuaiOnline
from paumajai.games.paodekuai.score_table.game import PaodekuaiScoreTable
from paumajai.games.paodekuai.story import COUNT_LABELS, TITLES
from paumajai.games.profile import Count, Profile
from paumajai.ledger.phrases import say


class Play(BaseModel):
    """A hand of 跑得快, as this reader may know it. Its other fields are for the page."""

    phase: Literal["waiting", "playing", "finished"]
    you: int | None = Field(description="Null for a watcher")
    turn: int | None
    cards: list[str] = Field(description="The reader's own, spelled `5S`, `10H`, `AC`")
    counts: list[int] | None = Field(description="Null without 显示牌")
    to_beat: dict[str, Any] | None = Field(description="`player` and `cards`; null on a lead")
    legal: list[list[str]] = Field(description="Each legal play once, up to suits")


class View(BaseModel):
    play: Play = Field(description="At an online table")


PROFILE = Profile(
    modes=(PaodekuaiScoreTable(), PaodekuaiOnline()),
    label=say("Run Fast"),
    about=say("A card game from Sichuan: play it online, or score real cards"),
    view=View,
    counts={key: Count(COUNT_LABELS[key], TITLES[key]) for key in ("bombs", "bonuses")},
)
