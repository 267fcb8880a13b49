"""A night's expenses as the text, the picture and the page all word them."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from paumajai.ledger.amounts import points
from paumajai.ledger.phrases import Phrase, say
from paumajai.ledger.report import ExpenseLine, Report

HEADING = say("Expenses")
SUMS_HEADING = say("Each person’s sum")
COLUMNS = say("Scores"), HEADING, say("Total")


class Sum(NamedTuple):
    player: int
    scores: int
    expenses: int
    total: int


def sums(report: Report) -> list[Sum]:
    """For everyone whom the night concerns, in roster order. Empty if it has no expense."""
    involved = {part.player for expense in report.expenses for part in expense.parts}
    involved |= {expense.payer for expense in report.expenses}
    return [
        Sum(player, each.total, each.expenses, each.total + each.expenses)
        for player, each in enumerate(report.players)
        if report.expenses and (each.played or player in involved)
    ]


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
