"""其他加減: points moved by hand at any score table, for whatever its rules do not price."""

from collections.abc import Sequence
from typing import Any

from paumajai.ledger.amounts import Payment, net, points
from paumajai.ledger.entries import Score
from paumajai.ledger.events import Adjustment
from paumajai.ledger.names import label
from paumajai.ledger.phrases import Phrase, say
from paumajai.ledger.refusals import Invalid
from paumajai.ledger.roster import Name
from paumajai.ledger.setup import Setup


def score(entry: Adjustment, setup: Setup[Any]) -> Score:
    label(entry.label)
    for field, players in (("payers", entry.payers), ("payees", entry.payees)):
        setup.require_each_once(players, field)
    if set(entry.payers) & set(entry.payees):
        raise Invalid(say("Nobody can pay themselves."), field="payees")
    payments = (
        Payment(payer, payee, entry.amount) for payer in entry.payers for payee in entry.payees
    )
    return Score(net(payments, len(setup.players)))


def describe(entry: Adjustment, names: Sequence[Name]) -> Phrase:
    values = {
        "label": label(entry.label) or say("Adjustment"),
        "payers": [names[payer] for payer in entry.payers],
        "payees": [names[payee] for payee in entry.payees],
        "amount": points(entry.amount),
    }
    if len(entry.payers) == len(entry.payees) == 1:
        return say("{label}: {payers} to {payees}, {amount}", **values)
    return say("{label}: {payers} to {payees}, {amount} each", **values)
