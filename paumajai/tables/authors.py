"""Who sent each row of a log."""

from collections import deque
from typing import Any

from paumajai.ledger.timeline import UNDO_STEPS
from paumajai.store.log import By, Row

_SHARED: dict[By | None, By | None] = {}
"""There are only a few dozen, so rows share them."""


def author(by: By | None) -> dict[str, Any] | None:
    """As JSON data."""
    return by._asdict() if by else None


class Authors:
    """It keeps step with a timeline, which knows nothing of phones."""

    def __init__(self) -> None:
        self.by_seq: list[By | None] = [None]
        self.undoable: deque[Row] = deque(maxlen=UNDO_STEPS)
        """The row that first made each of the timeline's edits of that name."""
        self.redoable: list[Row] = []

    def take(self, row: Row, direction: str) -> None:
        self.by_seq.append(_SHARED.setdefault(row.by, row.by))
        if direction == "undo":
            self.redoable.append(self.undoable.pop())
        elif direction == "redo":
            self.undoable.append(self.redoable.pop())
        else:
            self.undoable.append(row)
            self.redoable.clear()
