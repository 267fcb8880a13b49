import json
import random
from functools import cache
from pathlib import Path

import pytest

from paumajai.ledger.amounts import Payment, net
from paumajai.ledger.settle import settle

CASES = json.loads(Path(__file__).with_name("settle_cases.json").read_text(encoding="utf-8"))


@cache
def fewest_by_brute_force(balances: tuple[int, ...]) -> int:
    """Hands the first balance to each other person in turn, whatever their sign."""
    if not balances:
        return 0
    first, *rest = balances
    outcomes = ([*rest[:at], rest[at] + first, *rest[at + 1 :]] for at in range(len(rest)))
    return 1 + min(fewest_by_brute_force(tuple(sorted(filter(None, left)))) for left in outcomes)


def some_balances(chance: random.Random, people: int, spread: int) -> list[int]:
    balances = [chance.randint(-spread, spread) for _ in range(people - 1)]
    return [*balances, -sum(balances)]


def assert_settles(transfers: list[Payment], balances: list[int]) -> None:
    assert list(net(transfers, len(balances))) == balances
    for payer, payee, amount in transfers:
        assert balances[payer] < 0 < balances[payee]
        assert amount > 0


@pytest.mark.parametrize("case", CASES, ids=lambda case: str(case["totals"]))
def test_the_worked_cases_take_their_stated_number_of_transfers(case):
    settlement = settle(case["totals"])
    assert_settles(settlement.transfers, case["totals"])
    assert len(settlement.transfers) == case["transfers"]
    assert settlement.minimal


def test_brute_force_finds_no_shorter_plan():
    chance = random.Random(1)
    for _ in range(500):
        balances = some_balances(chance, chance.randint(1, 10), chance.choice([2, 5, 12]))
        transfers = settle(balances).transfers
        assert_settles(transfers, balances)
        assert len(transfers) == fewest_by_brute_force(tuple(sorted(filter(None, balances))))


def test_paying_transfers_in_any_order_leaves_the_others_as_they_were():
    chance = random.Random(2)
    for people in [*range(2, 13)] * 25 + [20]:
        balances = some_balances(chance, people, chance.choice([2, 5, 40]))
        left = settle(balances).transfers
        while left:
            left.pop(chance.randrange(len(left)))
            assert settle(net(left, people)).transfers == left


@pytest.mark.parametrize(
    ("balances", "fewest"),
    [
        ([100] * 10 + [-100] * 10, 10),
        ([2] * 12 + [-3] * 8, 16),
        ([2**n for n in range(19)] + [1 - 2**19], 19),
        ([part * 100**n for n in range(5) for part in (7, 4, -5, -6)], 15),
        ([part * 10**40 for part in [1, 1, 1, -3] * 5], 15),
    ],
    ids=["all equal", "two amounts", "no group", "hidden groups", "huge"],
)
def test_twenty_people_get_the_exact_minimum(balances, fewest):
    shuffled = random.Random(3).sample(balances, len(balances))
    settlement = settle(shuffled)
    assert_settles(settlement.transfers, shuffled)
    assert (len(settlement.transfers), settlement.minimal) == (fewest, True)


def test_people_who_end_level_do_not_count_towards_the_twenty():
    assert settle([0] * 50 + [7, 4, -5, -6]).minimal


def test_a_crowd_is_settled_but_not_called_minimal_without_proof():
    balances = some_balances(random.Random(4), 60, 10**9)
    settlement = settle(balances)
    assert_settles(settlement.transfers, balances)
    assert len(settlement.transfers) < 60
    assert not settlement.minimal


@pytest.mark.parametrize(
    ("balances", "fewest"),
    [
        ([*range(1, 16), *range(-15, 0), 70, 40, -50, -60], 18),
        ([-5] * 30 + [150], 30),
        ([part * 100**n for part in (1, 2, -3) for n in range(12)], 24),
    ],
    ids=["pairs", "one creditor", "threes"],
)
def test_a_crowd_is_called_minimal_when_that_can_be_proved(balances, fewest):
    settlement = settle(balances)
    assert_settles(settlement.transfers, balances)
    assert (len(settlement.transfers), settlement.minimal) == (fewest, True)


def test_crowds_with_many_equal_balances_are_settled():
    chance = random.Random(5)
    for _ in range(10):
        balances = some_balances(chance, chance.randint(21, 150), 200)
        assert_settles(settle(balances).transfers, balances)


def test_balances_that_do_not_sum_to_zero_are_a_programming_error():
    with pytest.raises(ValueError, match="sum to zero"):
        settle([1, -2])
