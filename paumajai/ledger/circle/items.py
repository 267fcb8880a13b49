"""What a circle's account book holds besides its nights. Each names people by their accounts.

These are stored as JSON, so a field added later needs a default.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from typing import ClassVar, Literal, NamedTuple

from paumajai.ledger.amounts import Payment

ItemKind = Literal["payment", "expense", "carried"]


class FromCopy(NamedTuple):
    """The night on whose earlier copy a payment was recorded, and its two players there."""

    family: str
    payer: int
    payee: int


@dataclass(frozen=True, slots=True)
class CirclePayment:
    kind: ClassVar[ItemKind] = "payment"

    id: int
    at: int
    day: date
    payer: str
    payee: str
    amount: int
    note: str = ""
    forgiven: bool = False
    from_copy: FromCopy | None = None


def as_at_their_table(payments: Iterable[CirclePayment]) -> list[Payment]:
    """Those that came from a copy, by their players' numbers there."""
    return [
        Payment(ends.payer, ends.payee, each.amount)
        for each in payments
        if (ends := each.from_copy)
    ]


class AccountPart(NamedTuple):
    account: str
    weight: int
    amount: int


@dataclass(frozen=True, slots=True)
class CircleExpense:
    kind: ClassVar[ItemKind] = "expense"

    id: int
    at: int
    day: date
    label: str
    payer: str
    amount: int
    unit: int
    parts: tuple[AccountPart, ...]


@dataclass(frozen=True, slots=True)
class BroughtForward:
    """「上期結轉」: what an earlier release's balances held beyond these nights and payments."""

    kind: ClassVar[ItemKind] = "carried"

    id: int
    at: int
    day: date
    amounts: dict[str, int]


Item = CirclePayment | CircleExpense | BroughtForward
