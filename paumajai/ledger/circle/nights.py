"""A night in a circle: what its table last showed, and where it is settled.

These are stored as JSON, so a field added later needs a default.
"""

from dataclasses import dataclass, field
from datetime import date, datetime
from functools import lru_cache
from hashlib import sha256
from typing import Any, Literal, NamedTuple

from paumajai.ledger.amounts import Deltas, Payment
from paumajai.ledger.roster import Name
from paumajai.ledger.setup import DEFAULT_TIME_ZONE

ACCOUNT_LENGTH = 16

Source = Literal["table", "past", "deleted"]
"""Read from a table; typed or imported; or the final figures of a table that is gone."""

Origin = Literal["added", "started", "rematch"]
"""Added by its link; started from the circle; or opened by the host of an added table."""


class Who(NamedTuple):
    name: Name
    look: str
    """The name's likeness; empty for a default or hidden name, which matches nobody."""


class TablePayment(NamedTuple):
    payment: Payment
    at: int
    day: date
    note: str = ""
    forgiven: bool = False


class Import(NamedTuple):
    id: int
    at: int


@dataclass(frozen=True, slots=True)
class Summary:
    """An allow-list of what a mere watcher sees: no link, no device, no payee's note."""

    started_at: datetime
    """In the night's own zone."""
    players: tuple[Who, ...]
    totals: tuple[int | None, ...]
    """None for someone who only waited or ate, and for everyone at a table with no entry."""
    name: str = ""
    game: str = ""
    kind: str = ""
    """What the filter of games goes by, if that is not just the game."""
    hands: int = 0
    closed: bool = True
    counts: dict[str, Deltas] = field(default_factory=dict)
    expenses: Deltas = ()
    """What each player laid out, less their own parts."""
    paid: tuple[TablePayment, ...] = ()
    mode: str = ""
    rules: dict[str, Any] = field(default_factory=dict)
    time_zone: str = DEFAULT_TIME_ZONE
    version: int = 0
    last_entry_at: int = 0
    first_closed_at: int | None = None


@dataclass(frozen=True, slots=True)
class Night:
    """It outlasts a switch from one copy of its table to another."""

    id: int
    source: Source
    opened_at: int
    summary: Summary
    family: str = ""
    """Shared by a table and its copies."""
    table_id: int | None = None
    link: str = ""
    """The token by which the table was added."""
    origin: Origin = "added"
    agreed_at: int | None = None
    on_tab_since: int | None = None
    finished_at: int = 0
    """While it is in play, the latest that it can finish."""
    in_play: bool = False
    elsewhere: bool = False
    """It is on another circle's tab."""
    imported: Import | None = None
    replaced: "Night | None" = None
    """What comes back if its import is cancelled."""

    @property
    def on_tab(self) -> bool:
        return self.on_tab_since is not None

    @property
    def is_past(self) -> bool:
        return self.source == "past"

    @property
    def may_be_taken_over(self) -> bool:
        """Its host opened it for this circle, so an organiser may stand in for them."""
        return self.agreed_at is not None and self.origin != "added"

    @property
    def day(self) -> date:
        return self.summary.started_at.date()

    @property
    def accounts(self) -> list[str]:
        """Each player's: that of their name, or for an unnamed seat one of its own."""
        return [
            account_of(who.look) if who.look else _digest(f"seat {self.id} {player}")
            for player, who in enumerate(self.summary.players)
        ]


@lru_cache(maxsize=1024)
def account_of(look: str) -> str:
    return _digest(f"name {look}")


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:ACCOUNT_LENGTH]
