"""Everything that one step does to a circle. It is stored whole or not at all."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from paumajai.ledger.circle.details import Details
from paumajai.ledger.circle.items import Item
from paumajai.ledger.circle.nights import Night

EventOutcome = Literal["done", "added", "replaced", "already_added"]


@dataclass(frozen=True, slots=True)
class Change:
    details: Details | None = None
    ids_taken: int = 0
    """Everything in a circle draws on one series, so ids tell which came first."""
    nights: Sequence[Night] = ()
    """New, or in the place of those with their ids. So are `items`."""
    items: Sequence[Item] = ()
    removed: Collection[int] = ()
    tables: Mapping[int, int | None] = field(default_factory=dict)
    """Those whose settle-up changes, each with the revision that this was judged on, if any."""
    silenced: Collection[int] = ()
    """Tables that leave the tab and go on asking for nothing."""
    outcome: EventOutcome = "done"
    event_id: bytes | None = None
    """Remembered, so that a retry changes nothing."""
    made_at: int | None = None
    """None for a change that only follows the tables."""
    raises_version: bool = False
