"""A night's expenses as the text, the picture and the page all word them."""

from collections import defaultdict
from collections.abc import Sequence

from paumajai.ledger.amounts import points
from paumajai.ledger.phrases import Phrase, say
from paumajai.ledger.report import ExpenseLine

HEADING = say("Expenses")


def who_paid(expense: ExpenseLine, names: Sequence[str]) -> Phrase:
    if expense.label:
        return say("{label}, paid by {payer}", label=expense.label, payer=names[expense.payer])
    return say("Paid by {payer}", payer=names[expense.payer])


def who_shares(expense: ExpenseLine, names: Sequence[str]) -> list[Phrase]:
    """One phrase for each amount, largest first, with all who owe it."""
    owing: defaultdict[int, list[str]] = defaultdict(list)
    for part in expense.parts:
        owing[part.amount].append(names[part.player])
    return [
        say("{names}: {amount} each", names=people, amount=points(amount))
        if len(people) > 1
        else say("{name}: {amount}", name=people[0], amount=points(amount))
        for amount, people in sorted(owing.items(), reverse=True)
    ]
