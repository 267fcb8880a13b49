"""What the core asks of a game. The core knows no game by name."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from random import Random
from typing import Any, Literal, NamedTuple, Protocol, TypeVar

from pydantic import Field, TypeAdapter, model_validator

from paumajai.ledger.entries import Entry, Line, Score
from paumajai.ledger.events import Event, PlayerIndex, Strict
from paumajai.ledger.phrases import Phrase, Words
from paumajai.ledger.roster import MAX_PLAYERS, Name
from paumajai.ledger.setup import DEFAULT_TIME_ZONE, Setup

SetupT = TypeVar("SetupT", bound=Setup[Any])
SetupT_contra = TypeVar("SetupT_contra", bound=Setup[Any], contravariant=True)


class Opening(Strict):
    """A request for a new table."""

    game: str = "paumajai"
    mode: Literal["score", "online"] = "score"
    name: str = ""
    players: list[str] | None = Field(None, description="One name for each seat; any may be empty")
    rules: dict[str, Any] = Field(
        default_factory=dict, description="Those that are not the default"
    )
    resting: list[str] = Field(
        default_factory=list, description="People who are present with no seat yet"
    )
    time_zone: str = Field(DEFAULT_TIME_ZONE, description="An IANA name, for the night's times")
    anyone_scores: bool = Field(False, exclude=True, description="Anyone with the link may score")
    avatar: str = Field("", exclude=True, description="The opener's, at an online table")

    @model_validator(mode="before")
    @classmethod
    def _seats_by_number(cls, sent: Any) -> Any:
        """Online, people bring their own names, so a number of seats is enough."""
        if isinstance(sent, dict) and sent.get("mode") == "online":
            seats = sent.get("players")
            if type(seats) is int:
                return {**sent, "players": [""] * max(0, min(seats, MAX_PLAYERS))}
        return sent


class Start(Opening):
    """The first row of a log. After a rematch it may hold people who are sitting out."""

    seats: list[PlayerIndex] | None = None
    notes: list[str] = Field(default_factory=list, max_length=MAX_PLAYERS)


class SeatRequest(Strict):
    """A device asks for a seat at an online table."""

    name: str = ""
    avatar: str = Field("", description="An emoji or an initial")


class Sender(NamedTuple):
    """The device behind a request."""

    device: str
    """The hash of its cookie."""
    address: str
    """Its network address."""


class Reader(NamedTuple):
    """All that a view may depend on, so devices with equal readers share one view."""

    is_host: bool
    player: int | None
    """Whom the device plays, in a game where the players themselves send moves."""
    words: Words
    anyone_scores: bool = False
    """The host of a score table lets every device with the link score, just now."""


class GameView(NamedTuple):
    """A game's additions to a view."""

    table: dict[str, Any]
    players: list[dict[str, Any]]


class ScoreSheet(NamedTuple):
    """The log of a score table, as (time, event), that stands in for one that must stay secret."""

    start: Start
    events: list[tuple[int, Event]]


class Due(NamedTuple):
    """A move that the table makes by itself, unless someone moves first."""

    turn: int
    """The same for as long as the same move is awaited."""
    seconds: float
    move: Callable[[Random, Callable[[], object]], Event]
    """Given chance, and a function to call between short stretches of a long search."""


class Wait(NamedTuple):
    """The types of request that any seated person may send, some time after a row of the log."""

    since: int
    seconds: int
    allows: tuple[str, ...]


class Takeover(NamedTuple):
    """A seated person may become the host, once the log has stood still for so long."""

    seconds: int
    event: Event
    """The row that tells everyone."""


class OnlinePlay(Protocol[SetupT_contra]):
    """What only a game does whose players' own phones send the moves, and whose log is secret."""

    def first_events(self, start: Start, opener: Sender) -> list[Event]:
        """What a new table records at once."""

    def player_of(self, setup: SetupT_contra, device: str) -> int | None:
        """The seat that this device has, or that is kept for it."""

    def is_seated(self, setup: SetupT_contra, reader: Reader) -> bool: ...

    def is_over(self, setup: SetupT_contra) -> bool:
        """A match can end without anyone closing its table."""

    def wait(self, setup: SetupT_contra, host: str) -> Wait | None:
        """`host` is the host's device."""

    def takeover(self, setup: SetupT_contra, reader: Reader, host: str) -> Takeover | None: ...

    def authorise_ending_link(self, setup: SetupT_contra, host: str) -> None:
        """Refuse a host who may not delete the table or replace its link."""

    def seat_code_basis(self, setup: SetupT_contra, reader: Reader, seat: int) -> int:
        """The row on which a code for this seat would rest, if this reader may have one."""

    def seat_move(
        self, setup: SetupT_contra, seat: int, basis: int, sender: Sender
    ) -> Event | None:
        """What gives the seat to the sender. None if `basis` no longer holds."""

    def next_match(
        self, setup: SetupT_contra, reader: Reader, sender: Sender, chance: Random
    ) -> Start:
        """The table at which the same players meet again, if this reader may open it."""

    def due(self, setup: SetupT_contra) -> Due | None: ...

    def replay(self, setup: SetupT_contra) -> dict[str, Any] | None:
        """The hand that ended at `setup`, move by move, if anyone may see it."""

    def score_sheet(
        self, setup: SetupT_contra, lines: Iterable[Line], reader: Reader
    ) -> ScoreSheet:
        """What an export or a copy holds in place of the log."""


class GameWith(Protocol[SetupT]):
    """What every game does. It is only ever handed back the kind of setup that it made."""

    name: str
    mode: str
    title: Phrase
    requests: TypeAdapter[Any]
    """The events that a client may send."""
    events: TypeAdapter[Any]
    """The events that the log may hold."""

    @property
    def online(self) -> OnlinePlay[SetupT] | None:
        """None at a score table, which alone has undo, redo and corrections."""

    @property
    def count_labels(self) -> Mapping[str, Phrase]:
        """What the story of the night counts, by the keys in `Score.counts`."""

    @property
    def titles(self) -> Mapping[str, Phrase]:
        """The title for whoever has the most of a count."""

    def __hash__(self) -> int: ...

    def option_choices(self) -> dict[str, Any]:
        """Which options exist together, for a form. Empty if each is free of the others."""

    def set_up(self, start: Start) -> SetupT:
        """Check the options and seat the players."""

    def authorise(self, setup: SetupT, reader: Reader, request_type: object) -> None:
        """Raise `Forbidden` unless this device may send a request of this type."""

    def decide(
        self, setup: SetupT, request: Event, reader: Reader, sender: Sender, chance: Random
    ) -> Event:
        """Turn a request into the event to store."""

    def apply(self, setup: SetupT, event: Event, seq: int) -> tuple[SetupT, bool]:
        """Check the event, and tell whether it scores. One that can be corrected keeps `setup`."""

    def first_state(self, setup: SetupT) -> Any: ...

    def follow(self, state: Any, entry: Entry) -> tuple[Any, Score]:
        """The state after an entry, and its score. It never fails on one that `apply` took."""

    def check_new_rules(self, new: Any) -> None:
        """Refuse rules for a table that is being opened now. A stored one may have them."""

    def check_live(self, state: Any, entry: Entry) -> None:
        """Refuse what the state forbids. A replay never asks, so a correction breaks nothing."""

    def names(self, setup: SetupT, reader: Reader) -> Sequence[Name]:
        """The roster as this reader may know it. Every name sent out comes from here."""

    def notes(self, setup: SetupT, reader: Reader) -> Sequence[str]:
        """Each payee's note, as this reader may know it."""

    def describe(self, entry: Entry, score: Score, names: Sequence[Name]) -> Phrase: ...

    def shown(self, event: Event, setup: SetupT, reader: Reader) -> dict[str, Any]:
        """The part of a stored event that this reader may know, as things stand now."""

    def view(self, setup: SetupT, state: Any, reader: Reader) -> GameView: ...

    def rematch(self, setup: SetupT, reader: Reader) -> Start: ...


Game = GameWith[Any]
