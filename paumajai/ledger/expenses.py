"""What the evening cost besides the game. It is settled with the scores, and moves none of them."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from paumajai.ledger.amounts import Deltas, Payment, net

MAX_EXPENSES = 100


class Part(NamedTuple):
    player: int
    weight: int
    amount: int


class SharedExpense(NamedTuple):
    """An expense that stands, and the row of the log that says so."""

    seq: int
    label: str
    payer: int
    amount: int
    parts: tuple[Part, ...]


def split(amount: int, weights: Sequence[int]) -> list[int]:
    """Parts that sum to `amount`: rounded down, with the rest to the largest remainders."""
    whole = sum(weights)
    parts = [amount * weight // whole for weight in weights]
    # The sort is stable, so of equal remainders the earlier comes first.
    by_remainder = sorted(range(len(weights)), key=lambda each: -(amount * weights[each] % whole))
    for each in by_remainder[: amount - sum(parts)]:
        parts[each] += 1
    return parts


def expense_balances(expenses: Iterable[SharedExpense], players: int) -> Deltas:
    """What each player laid out, less their own parts."""
    owed = (
        Payment(part.player, expense.payer, part.amount)
        for expense in expenses
        for part in expense.parts
    )
    return net(owed, players)
