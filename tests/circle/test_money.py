"""The money rules, with no server."""

from dataclasses import replace
from datetime import UTC, date, datetime
from random import Random

import pytest

from paumajai.ledger.amounts import Payment, net
from paumajai.ledger.circle import money
from paumajai.ledger.circle.items import AccountPart, BroughtForward, CircleExpense, CirclePayment
from paumajai.ledger.circle.nights import Night, Summary, TablePayment, Who, account_of
from paumajai.ledger.settle import settle

DAY = date(2026, 1, 2)
ANN, BOB, CAT = map(account_of, ("ann", "bob", "cat"))
# Ann lost 100 to Bob and paid him 30 at the table. Cat only ate, and bought the dinner.
SUMMARY = Summary(
    datetime(2026, 1, 2, tzinfo=UTC),
    tuple(Who(name, name.lower()) for name in ("Ann", "Bob", "Cat")),
    totals=(-100, 100, None),
    expenses=(-20, -20, 40),
    paid=(TablePayment(Payment(0, 1, 30), 0, DAY),),
)
ON_TAB = Night(1, "table", 0, SUMMARY, on_tab_since=10, finished_at=20)


def test_a_net_is_scores_and_expenses_less_payments_at_the_table():
    assert money.nets_of(SUMMARY) == (-90, 50, 40)


def test_only_a_finished_night_on_the_tab_is_in_the_balances():
    assert money.postings(ON_TAB) == {ANN: -90, BOB: 50, CAT: 40}
    assert not money.postings(replace(ON_TAB, in_play=True))
    assert not money.postings(replace(ON_TAB, on_tab_since=None))


@pytest.mark.parametrize(
    ("closed_at", "finish"),
    [(None, 5 + money.DAY_MS), (70, 70), (2 * money.DAY_MS, 5 + money.DAY_MS)],
)
def test_a_night_finishes_at_its_first_close_or_a_day_after_it_opened(closed_at, finish):
    assert money.finish_of(5, closed_at) == finish


@pytest.mark.parametrize(
    ("night", "last_payment_at", "is_paid"),
    [
        (ON_TAB, None, False),
        (ON_TAB, 15, False),
        (ON_TAB, 25, True),
        (replace(ON_TAB, on_tab_since=30), 25, False),
        (replace(ON_TAB, in_play=True), 25, False),
        (replace(ON_TAB, on_tab_since=None), 25, False),
    ],
)
def test_a_payment_holds_a_night_on_the_tab_only_once_the_night_counts(
    night, last_payment_at, is_paid
):
    assert money.is_paid_since(night, last_payment_at) is is_paid


def test_a_payment_moves_two_balances_by_its_amount_whether_paid_or_forgiven():
    paid = CirclePayment(2, 0, DAY, ANN, BOB, 500)
    assert money.postings(paid) == {ANN: 500, BOB: -500}
    assert money.postings(replace(paid, forgiven=True)) == money.postings(paid)


def test_an_expense_is_owed_to_its_payer_less_their_own_part():
    parts = (AccountPart(ANN, 1, 100), AccountPart(BOB, 2, 200))
    assert money.postings(CircleExpense(2, 0, DAY, "", ANN, 300, 1, parts)) == {ANN: 200, BOB: -200}


def test_what_was_brought_forward_counts_as_it_stands():
    assert money.postings(BroughtForward(2, 0, DAY, {ANN: -5, CAT: 5})) == {ANN: -5, CAT: 5}


@pytest.mark.parametrize("seed", range(20))
def test_suggested_transfers_level_everyone_and_a_treasurer_is_in_each(seed):
    chance = Random(seed)
    some = [chance.randint(-3, 3) * 100 for _ in range(6)]
    balances, treasurer = (*some, -sum(some)), chance.randrange(7)
    for chosen in (None, treasurer):
        transfers = money.suggested(balances, chosen, settle).transfers
        assert net(transfers, 7) == balances
        assert all(each.amount > 0 and each.payer != each.payee for each in transfers)
    assert all(treasurer in each[:2] for each in transfers)


def test_a_copy_lacks_only_what_it_has_not_recorded_in_any_instalments():
    paid = [Payment(0, 1, 50), Payment(0, 1, 50), Payment(2, 1, 10)]
    assert money.missing_from([Payment(0, 1, 70), Payment(1, 2, 10)], paid) == [0, 30, 10]
    assert money.missing_from(paid, paid) == [0, 0, 0]
