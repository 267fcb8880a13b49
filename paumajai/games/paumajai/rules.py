"""A table's stakes and switches."""

from pydantic import Field

from paumajai.ledger.amounts import Amount
from paumajai.ledger.events import Strict
from paumajai.ledger.setup import Setup

MOST_HORSES = 12


class Rules(Strict):
    kong: Amount = 1000
    win: Amount = 2000
    horse: Amount = 2000
    max_horses: int = Field(4, ge=0, le=MOST_HORSES)
    discarder_pays_all: bool = False
    multi_win: bool = False
    chase: bool = False


Table = Setup[Rules]
