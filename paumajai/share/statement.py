"""A person's statement in words."""

from collections.abc import Mapping, Sequence

from paumajai.ledger.circle.report import StatementLine
from paumajai.ledger.phrases import Phrase, say


def line_words(line: StatementLine, names: Mapping[str, str]) -> Phrase | str:
    """What the line is for. A payment's note is left out."""
    match line.kind:
        case "night":
            return line.label or say("A night’s play")
        case "expense":
            return line.label or say("Expenses")
        case "carried":
            return say("Brought forward")
    name = names[line.other or ""]
    if line.forgiven and line.amount > 0:
        return say("Let off by {name}", name=name)
    if line.forgiven:
        return say("Let {name} off", name=name)
    return (
        say("Paid {name}", name=name) if line.amount > 0 else say("Received from {name}", name=name)
    )


def working(line: StatementLine) -> list[tuple[Phrase, int]]:
    """The parts that add up to its amount, if it is more than a score or a plain part."""
    if line.kind == "expense":
        parts = [(say("Laid out"), line.paid), (say("Own part"), line.expenses)]
        return [(what, amount) for what, amount in parts if amount] if line.paid else []
    if line.kind != "night" or not (line.expenses or line.paid):
        return []
    others = [(say("Expenses"), line.expenses), (say("At the table"), line.paid)]
    return [(say("Scores"), line.score), *(part for part in others if part[1])]


def since_last_square(lines: Sequence[StatementLine]) -> Sequence[StatementLine]:
    """The lines that a balance is made of: those after it was last zero."""
    square = [at for at, line in enumerate(lines) if not line.running]
    return lines[square[-1] + 1 :] if square else lines
