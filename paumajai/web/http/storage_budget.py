"""What each address has left to store.

Its budget refills steadily. The more a table or a phone has stored this hour, the more of the
budget it must leave, so a greedy one stops while there is still plenty for its neighbours.
"""

from collections import Counter
from collections.abc import Sequence
from math import ceil
from time import monotonic

from paumajai.ledger.phrases import say
from paumajai.ledger.refusals import Unavailable
from paumajai.web.http.rate_limits import MB, TooFast

HOUR_SECONDS = 60 * 60
PROMISED_BYTES_PER_HOUR = 256 * MB
# The most that any hour can see is the sum of these two. Sizes are estimates, so it is kept short
# of the promise.
FULL_BYTES = 152 * MB
REFILL_BYTES_PER_HOUR = 88 * MB
LEFT_BY_THE_GREEDY = 48 * MB
ORDINARY_BYTES_PER_HOUR = 256 * 1024
"""For one table, circle or phone: about a thousand entries."""


class OverBudget(TooFast, Unavailable):
    """As when the database is away, the same write may be tried again later."""

    default_code = "storage_budget"


class StorageBudget:
    def __init__(self) -> None:
        self._full_at: dict[str, float] = {}
        self._stored: Counter[tuple[str, str]] = Counter()
        self._hour_ends = monotonic() + HOUR_SECONDS

    def greed(self, address: str, users: Sequence[str], size: int) -> float:
        """From 0 for a first small write to 1 for more than any ordinary night stores."""
        self._forget_last_hour()
        most = max(self._stored[address, user] for user in users)
        return min(1, (most + size) / ORDINARY_BYTES_PER_HOUR)

    def require(self, address: str, size: int, greed: float) -> None:
        spare = FULL_BYTES - greed * LEFT_BY_THE_GREEDY - size
        wait = self._seconds_to_fill(address) - _seconds_to_refill(spare)
        if wait > 0:
            cause = say(
                "Too much has been stored from this network: the limit is {size} MB an hour.",
                size=PROMISED_BYTES_PER_HOUR // MB,
            )
            raise OverBudget(cause, ceil(wait))

    def spend(self, address: str, users: Sequence[str], size: int) -> None:
        waiting = self._seconds_to_fill(address) + _seconds_to_refill(size)
        self._full_at[address] = monotonic() + waiting
        self._stored.update({(address, user): size for user in users})

    def _seconds_to_fill(self, address: str) -> float:
        return max(0, self._full_at.get(address, 0) - monotonic())

    def _forget_last_hour(self) -> None:
        if (now := monotonic()) > self._hour_ends:
            self._hour_ends = now + HOUR_SECONDS
            self._stored.clear()
            self._full_at = {address: at for address, at in self._full_at.items() if at > now}


def _seconds_to_refill(size: float) -> float:
    return size / REFILL_BYTES_PER_HOUR * HOUR_SECONDS
