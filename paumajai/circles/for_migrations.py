"""What migrations need from today's rules, since nothing else can read a log.

A released migration is never edited, so these two functions keep their names and their plain
arguments and results. Migrations import nothing else of the app.
"""

from collections.abc import Sequence
from typing import Any

from pydantic_core import to_jsonable_python

from paumajai.circles.summaries import summarise
from paumajai.ledger.circle.money import nets_of
from paumajai.ledger.refusals import Refusal
from paumajai.ledger.settle import settle
from paumajai.store.log import Row
from paumajai.tables.fold import Fold

StoredRows = Sequence[Sequence[Any]]
"""A log, as (seq, at, body)."""
Payments = Sequence[Sequence[int]]
"""As (payer, payee, amount)."""


def read_table(log: StoredRows) -> tuple[list[Any], Payments, Payments] | None:
    """Its players as JSON, its payments and the transfers that remain. None if it is damaged."""
    if (fold := _fold(log)) is None:
        return None
    summary = summarise(fold)
    paid = [each.payment for each in summary.paid]
    return to_jsonable_python(summary.players), paid, settle(nets_of(summary)).transfers


def rows_that_pay(
    log: StoredRows, nets: Sequence[int], note: str, now: int
) -> list[tuple[int, str, int, str]] | None:
    """The rows to append, as (seq, id, at, body), that record these nets as paid.

    None if the table takes no more payments.
    """
    if (fold := _fold(log)) is None:
        return []
    rows = []
    for payer, payee, amount in settle(tuple(nets)).transfers:
        if max(payer, payee) >= len(fold.setup.players):
            continue
        sent = {"type": "payment", "from": payer, "to": payee, "amount": amount, "note": note}
        event = fold.game.events.validate_python(sent)
        try:
            checked = fold.check(event, f"settled in a circle {fold.version}", now)
        except Refusal:
            return None
        fold.take(checked)
        row = checked.row
        rows.append((row.seq, row.id, row.at, row.body))
    return rows


def _fold(log: StoredRows) -> Fold | None:
    rows = [Row(seq, "", at, body) for seq, at, body in log]
    try:
        fold = Fold(rows[0])
        for row in rows[1:]:
            fold.replay(row)
    except (ValueError, LookupError, Refusal):
        return None
    return fold
