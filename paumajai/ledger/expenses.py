"""What the evening cost besides the game. It is settled with the scores, and moves none of them."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from paumajai.ledger.amounts import Deltas, Payment, net, points
from paumajai.ledger.phrases import say
from paumajai.ledger.refusals import Invalid

MAX_EXPENSES = 100


class Weight(NamedTuple):
    player: int
    weight: int


class Part(NamedTuple):
    player: int
    amount: int


class SharedExpense(NamedTuple):
    """An expense that stands, and the row of the log that says so."""

    seq: int
    label: str
    payer: int
    amount: int
    unit: int
    weights: tuple[Weight, ...] | None
    """None for 「贏家請」, which follows the totals."""

    def parts(self, totals: Deltas, played: Collection[int]) -> list[Part]:
        players, weights = zip(*(self.weights or winners(totals, played)), strict=True)
        return list(map(Part, players, split(self.amount, weights, self.unit)))


def winners(totals: Deltas, played: Collection[int]) -> list[Weight]:
    """Those ahead pay by their winnings. With nobody ahead, those who played pay alike."""
    ahead = [Weight(player, total) for player, total in enumerate(totals) if total > 0]
    return ahead or [Weight(player, 1) for player in sorted(played)]


def require_whole_units(amount: int, unit: int) -> None:
    if amount % unit:
        uneven = say(
            "{amount} cannot be split into whole units of {unit}.",
            amount=points(amount),
            unit=points(unit),
        )
        raise Invalid(uneven, field="unit")


def split(amount: int, weights: Sequence[int], unit: int = 1) -> list[int]:
    """Whole units that sum to `amount`: rounded down, with the rest to the largest remainders."""
    units, whole = amount // unit, sum(weights)
    parts = [units * weight // whole for weight in weights]
    # The sort is stable, so of equal remainders the earlier comes first.
    by_remainder = sorted(range(len(weights)), key=lambda each: -(units * weights[each] % whole))
    for each in by_remainder[: units - sum(parts)]:
        parts[each] += 1
    return [part * unit for part in parts]


def expense_balances(
    expenses: Iterable[SharedExpense], totals: Deltas, played: Collection[int]
) -> Deltas:
    """What each player laid out, less their own parts."""
    owed = (
        Payment(part.player, expense.payer, part.amount)
        for expense in expenses
        for part in expense.parts(totals, played)
    )
    return net(owed, len(totals))
