"""What happens at any mahjong table."""

from typing import Literal

from paumajai.ledger.events import Event


class Draw(Event):
    type: Literal["draw"]
