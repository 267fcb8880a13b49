"""A night in a circle: what its table last showed, and how far the circle has paid it.

These are stored as JSON, so a field added later needs a default.
"""

from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import lru_cache
from hashlib import sha256
from typing import Any, Literal, NamedTuple, Self

from paumajai.ledger.amounts import Deltas, Payment, net, padded
from paumajai.ledger.roster import Name

KEY_LENGTH = 16

Kind = Literal["table", "past", "left"]
"""Read from a table; typed or imported; or gone, and kept only because a payment counts it."""


class Who(NamedTuple):
    name: Name
    look: str
    """The name's likeness; empty for a default or hidden name, which matches nobody."""


class TableTick(NamedTuple):
    payer: int
    payee: int
    amount: int
    at: int


@dataclass(frozen=True, slots=True)
class Summary:
    """An allow-list of what a mere watcher sees: no link, no device, no payee's note."""

    started_at: datetime
    """In the night's own zone."""
    players: tuple[Who, ...]
    totals: tuple[int | None, ...] = ()
    """None for someone who only waited or ate."""
    name: str = ""
    game: str = ""
    hands: int = 0
    closed: bool = True
    self_draws: Deltas | None = None
    discards: Deltas | None = None
    unpaid: Deltas = ()
    """Totals and expenses, less what the table has ticked."""
    paid: tuple[TableTick, ...] = ()
    transfers: tuple[Payment, ...] = ()
    """What the table would ask for if it were in no circle."""
    mode: str = ""
    rules: dict[str, Any] = field(default_factory=dict)
    version: int = 0
    last_entry_at: int = 0

    @property
    def expenses(self) -> Deltas:
        """What each player laid out, less their own parts. A past night has none."""
        size = len(self.players)
        if not self.unpaid:
            return (0,) * size
        received = net((Payment(*tick[:3]) for tick in self.paid), size)
        totals = padded(tuple(total or 0 for total in self.totals), size)
        return less(added(padded(self.unpaid, size), received), totals)


@dataclass(frozen=True, slots=True)
class Listing:
    """A night's place in a circle. It outlasts a change from one copy of the night to another."""

    id: int
    kind: Kind
    opened_at: int
    summary: Summary
    night: str = ""
    """Shared by a table and its copies."""
    table_id: int | None = None
    link: str = ""
    """The token by which the table was added."""
    agreed_at: int | None = None
    counted_from: int | None = None
    """Payments from this id on were worked out with the night's debts in them."""
    elsewhere: bool = False
    """Another circle covers it."""
    started_here: bool = False
    legs: Deltas = ()
    """What each player has paid for it in this circle, less what they have received."""
    former: tuple[Who, ...] = ()
    """Who an undo or another copy took off the roster. They may have paid, so they stay."""
    settled: Deltas = ()
    """The part of it that stays in the settle-up while it has left, or is covered elsewhere."""
    doubled: tuple[Payment, ...] = ()
    """Ticked at the table although this circle had ticked it already."""

    @property
    def counted(self) -> bool:
        return self.counted_from is not None

    @property
    def covered(self) -> bool:
        """Its table leaves out what this circle has settled."""
        agreed = self.agreed_at is not None and self.table_id is not None
        return agreed and self.counted and not self.elsewhere

    @property
    def roster(self) -> tuple[Who, ...]:
        return self.summary.players + self.former

    @property
    def keys(self) -> list[str]:
        """What each player is matched by across nights."""
        return [
            name_key(who.look) if who.look else _key(f"seat {self.id} {player}")
            for player, who in enumerate(self.roster)
        ]

    @property
    def brought(self) -> Deltas:
        """What the night adds to each player's balance, before the circle's payments."""
        size = len(self.roster)
        if self.kind == "left" or self.elsewhere:
            return padded(self.settled, size)
        return added(padded(self.summary.unpaid, size), net(self.doubled, size))

    def with_legs(self, more: Deltas) -> Self:
        return replace(self, legs=added(padded(self.legs, len(more)), more))


def added(one: Deltas, other: Deltas) -> Deltas:
    return tuple(map(sum, zip(one, other, strict=True)))


def less(whole: Deltas, part: Deltas) -> Deltas:
    return tuple(amount - taken for amount, taken in zip(whole, part, strict=True))


@lru_cache(maxsize=1024)
def name_key(look: str) -> str:
    return _key(f"name {look}")


def _key(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:KEY_LENGTH]
