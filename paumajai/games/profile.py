"""What the shared code knows of a game besides how it is played.

Each game's folder has a `profile.py` whose `PROFILE` is one of these. The start page, the opening
form, the help, the OpenAPI document and circles are all drawn from it.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from pydantic import BaseModel

from paumajai.games.protocol import Game
from paumajai.ledger.phrases import Phrase


class Count(NamedTuple):
    """Something that a circle adds up for each person."""

    label: Phrase
    award: Phrase
    """For whoever has the most."""


class Tool(NamedTuple):
    """What a game works out without a table: a pure function, served at `/api/games/GAME/NAME`."""

    name: str
    summary: str
    request: type[BaseModel]
    reply: type[BaseModel]
    answer: Callable[[Any], BaseModel]
    example: Mapping[str, Any]
    """A request that it accepts."""


@dataclass(frozen=True, kw_only=True)
class Profile:
    modes: tuple[Game, ...]
    """The ways to play it. Most games have one, a score table."""
    label: Phrase
    """Its short name, for a button or a tab."""
    about: Phrase
    """One line, for someone who is choosing a game."""
    view: type[BaseModel] | None = None
    """The fields that it adds to a table's view."""
    player_view: type[BaseModel] | None = None
    """Those that it adds to each of the view's players."""
    counts: Mapping[str, Count] = field(default_factory=dict)
    """The keys of `Score.counts` that circles keep. Games that share a key are added together."""
    title_rule: str | None = None
    """The rule by which a table names its own game, if it can."""
    tools: tuple[Tool, ...] = ()
    help_pages: Mapping[str, str] = field(default_factory=dict)
    """Templates by topic, if its help is not just `help.html` at `/help/NAME`."""

    @property
    def name(self) -> str:
        return self.modes[0].name

    @property
    def title(self) -> Phrase:
        return self.modes[0].title

    @property
    def help_templates(self) -> dict[str, str]:
        """By topic. The first has the game's tab."""
        pages = self.help_pages or {self.name: "help.html"}
        return {topic: f"games/{self.name}/{file}" for topic, file in pages.items()}

    @property
    def form_script(self) -> str:
        """Its part of the opening form."""
        return f"games/{self.name}/open-form.js"

    @property
    def form_styles(self) -> str:
        """A game whose form needs no styles of its own has no such file."""
        return f"games/{self.name}/open-form.css"
