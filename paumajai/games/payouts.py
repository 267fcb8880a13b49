"""What a score table's entries pay, as data, so that a phone can preview and work offline.

`static/js/entry/pricer.js` reads it, for every game. It names an entry's fields and no player,
so its size does not grow with the seats, the horses or the multipliers that can be combined.
"""

from collections.abc import Mapping, Sequence
from typing import Required, TypedDict

from paumajai.ledger.names import MAX_LABEL

OTHERS = "*"
"""As a payer or a payee: each seat but the other end of the payment."""


class Share(TypedDict, total=False):
    """`fixed`, plus `per`, plus what is looked up; then multiplied; then capped."""

    fixed: int
    per: Mapping[str, int]
    """For each of these fields, so much for each unit of it. An absent field is 0."""
    by: str
    """The field whose value is looked up in `table`. Past the end of a list, the last counts."""
    table: Sequence[int | None] | Mapping[str, int]
    """None, or a missing key, is a value that the table does not allow."""
    times: Mapping[str, Sequence[int]]
    """For each of these fields, which lists distinct indexes, the factor of each index."""
    doubled_by: str
    """The field that names a player whose payments, in and out, are doubled."""
    cap: int


class Pay(TypedDict, total=False):
    """Each payer pays each payee. Either is `OTHERS`, or a field with a player or a list."""

    payer: Required[str]
    payee: Required[str]
    share: Required[Share]
    count: int
    """How many shares; 1 by default."""
    halved: bool
    each: str
    """Paid once for each object in this list, whose fields join the entry's."""
    each_seat: str
    """Paid once for each value in this list by seat, or in its lists: as `value`, of `seat`."""


class Payout(TypedDict, total=False):
    """One way in which a type of entry is paid."""

    when: Mapping[str, object]
    """The values that these fields must have. None is also a field that is absent or false."""
    most: Mapping[str, int]
    """The most that these fields may be, or hold if they are lists."""
    zero_at: Mapping[str, str]
    """Adds a field: the one player whose value is 0 in this list by seat."""
    anyone: bool
    """Its players need no seat."""
    pays: Sequence[Pay]
    ends_hand: bool
    deal: str
    """What it does to the deal, in the game's own terms. Absent if nothing."""
    longest_label: int


Payouts = Mapping[str, Sequence[Payout]]
"""By type of entry. The first whose `when` and `most` fit counts; with none, it is not allowed."""

TYPED_AMOUNT = Share(per={"amount": 1})

ADJUSTMENT: Payouts = {
    "adjustment": [
        Payout(
            anyone=True,
            pays=[Pay(payer="payers", payee="payees", share=TYPED_AMOUNT)],
            longest_label=MAX_LABEL,
        )
    ]
}
"""Every score table has it."""
