"""使費 at a table of any game: adding, changing and removing one, and saying so."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from paumajai.games.protocol import SetupT
from paumajai.ledger.amounts import points
from paumajai.ledger.entries import Entry
from paumajai.ledger.events import CancelExpense, Expense, ExpenseEvent, Share
from paumajai.ledger.expenses import MAX_EXPENSES, SharedExpense, Weight, require_whole_units
from paumajai.ledger.names import label
from paumajai.ledger.phrases import Phrase, say
from paumajai.ledger.refusals import Conflict, Invalid
from paumajai.ledger.roster import Name
from paumajai.ledger.setup import Setup


def apply(setup: SetupT, event: ExpenseEvent, seq: int) -> SetupT:
    expenses = list(setup.expenses)
    if isinstance(event, CancelExpense):
        expenses.remove(_standing(setup, event.target, "target"))
        return replace(setup, expenses=tuple(expenses))
    if event.replaces is not None:
        replaced = expenses.index(_standing(setup, event.replaces, "replaces"))
        expenses[replaced] = _shared(setup, event, seq)
    elif len(expenses) < MAX_EXPENSES:
        expenses.append(_shared(setup, event, seq))
    else:
        full = say("A table can hold at most {limit} expenses.", limit=MAX_EXPENSES)
        raise Conflict(full, code="full")
    return _with_guests(replace(setup, expenses=tuple(expenses)), event)


def describe(event: ExpenseEvent, entry: Entry, names: Sequence[Name]) -> Phrase:
    if isinstance(event, CancelExpense):
        removed = _standing(entry.before, event.target, "target")
        return say("Expense removed: {expense}", expense=_in_words(removed, names))
    expense = _in_words(_standing(entry.after, entry.seq, "seq"), names)
    if event.replaces is not None:
        return say("Expense changed to: {expense}", expense=expense)
    return say("Expense: {expense}", expense=expense)


def as_first_entered(entry: Entry, setup: Setup[Any]) -> Expense | None:
    """The entry, if it is an expense that stands in `setup`, for a log that leaves out the rest."""
    event = entry.event
    if isinstance(event, Expense) and any(each.seq == entry.seq for each in setup.expenses):
        kept = event.model_fields_set - {"replaces"}
        return Expense(**{name: getattr(event, name) for name in kept})
    return None


def _shared(setup: Setup[Any], event: Expense, seq: int) -> SharedExpense:
    setup.player(event.payer, "payer")
    require_whole_units(event.amount, event.unit)
    weights = None if event.shares == "winners" else _weights(setup, event.shares)
    return SharedExpense(seq, label(event.label), event.payer, event.amount, event.unit, weights)


def _with_guests(setup: SetupT, event: Expense) -> SetupT:
    """A newcomer who is in an expense before any seat is taken to have come for that."""
    sharers = [] if event.shares == "winners" else [share.player for share in event.shares]
    for player in {event.payer, *sharers}:
        if setup.players[player].newcomer:
            setup = setup.with_player(player, setup.players[player]._replace(guest=True))
    return setup


def _weights(setup: Setup[Any], shares: Sequence[Share]) -> tuple[Weight, ...]:
    if not shares:
        raise Invalid(say("An expense needs at least one person to share it."), field="shares")
    setup.require_each_once([share.player for share in shares], "shares")
    return tuple(Weight(share.player, share.weight) for share in shares)


def _standing(setup: Setup[Any], seq: int, field: str) -> SharedExpense:
    for expense in setup.expenses:
        if expense.seq == seq:
            return expense
    raise Invalid(say("Entry {number} is not an expense that stands.", number=seq), field=field)


def _in_words(expense: SharedExpense, names: Sequence[Name]) -> Phrase:
    values = {"amount": points(expense.amount), "payer": names[expense.payer]}
    if expense.label:
        return say("{label} {amount}, paid by {payer}", label=expense.label, **values)
    return say("{amount}, paid by {payer}", **values)
