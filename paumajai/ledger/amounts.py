"""Amounts are integer hundredths of a point, so no float ever touches a score."""

from collections.abc import Iterable
from typing import Annotated, NamedTuple

from pydantic import Field

MAX_POINTS = 1_000_000
MAX_AMOUNT = MAX_POINTS * 100

Amount = Annotated[int, Field(ge=0, le=MAX_AMOUNT, description="Hundredths of a point")]
Deltas = tuple[int, ...]


class Payment(NamedTuple):
    payer: int
    payee: int
    amount: int


def net(payments: Iterable[Payment], players: int) -> Deltas:
    """What each player gains. It sums to zero, since every payment has both ends."""
    deltas = [0] * players
    for payer, payee, amount in payments:
        deltas[payer] -= amount
        deltas[payee] += amount
    return tuple(deltas)


def padded(deltas: Deltas, players: int) -> Deltas:
    """Fit to a roster of another length; whoever is added or dropped stands at zero."""
    return deltas if len(deltas) == players else (deltas + (0,) * players)[:players]


def points(amount: int, *, grouped: bool = True) -> str:
    """`123450` is `1,234.5`."""
    whole, hundredths = divmod(abs(amount), 100)
    digits = f"{whole:,}" if grouped else str(whole)
    fraction = f".{hundredths:02}".rstrip("0") if hundredths else ""
    return f"{'-' if amount < 0 else ''}{digits}{fraction}"


def signed(amount: int) -> str:
    """`+20`, `−20` or `0`, with the true minus sign, which is as wide as the plus."""
    return f"{'+' if amount > 0 else '−' if amount < 0 else ''}{points(abs(amount))}"
