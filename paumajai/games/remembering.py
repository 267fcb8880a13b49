"""A night repeats a few dozen entries, and a correction steps through all of them again."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar

from paumajai.ledger.events import Event
from paumajai.ledger.setup import Setup

EventT = TypeVar("EventT", bound=Event)
ScoreT = TypeVar("ScoreT")

MOST_REMEMBERED = 2048


def remembered(
    score: Callable[[EventT, Setup[Any]], ScoreT],
) -> Callable[[EventT, Setup[Any]], ScoreT]:
    """For as much of a score as does not depend on the game's state. Like entries share it."""
    # Holding the setup keeps its id from being given to another.
    known: dict[tuple[str, int], tuple[ScoreT, Setup[Any]]] = {}

    @wraps(score)
    def look_up(event: EventT, table: Setup[Any]) -> ScoreT:
        key = event.as_stored(), id(table)
        if key not in known:
            if len(known) >= MOST_REMEMBERED:
                known.clear()
            known[key] = score(event, table), table
        return known[key][0]

    return look_up
