"""The sum that leads from each person's score to their amount for a night."""

from typing import NamedTuple

from paumajai.ledger.amounts import Payment, net
from paumajai.ledger.phrases import Phrase, say
from paumajai.ledger.report import Report

HEADING = say("Each person’s sum")
TOTAL = say("Total")


class Sum(NamedTuple):
    player: int
    parts: list[int]

    @property
    def total(self) -> int:
        return sum(self.parts)


class Sums(NamedTuple):
    columns: list[Phrase]
    """What each of a row's parts is."""
    rows: list[Sum]
    """For everyone whom the night concerns, in roster order."""


def sums(report: Report) -> Sums | None:
    """None for a night whose scores and transfers say it all."""
    if not report.expenses and not report.home:
        return None
    players = report.players
    columns = [(say("Scores"), [each.total for each in players])]
    involved = {player for player, each in enumerate(players) if each.played}
    if report.expenses:
        columns.append((say("Expenses"), [each.expenses for each in players]))
        for expense in report.expenses:
            involved.update([expense.payer, *(part.player for part in expense.parts)])
    # Without a home, what was paid is listed beside the transfers that are left.
    if report.home and report.paid:
        handed_over = (Payment(each.payee, each.payer, each.amount) for each in report.paid)
        columns.append((say("At the table"), list(net(handed_over, len(players)))))
        involved.update(end for each in report.paid for end in (each.payer, each.payee))
    rows = [Sum(player, [figures[player] for _, figures in columns]) for player in sorted(involved)]
    return Sums([label for label, _ in columns], rows)
