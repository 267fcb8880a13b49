"""A circle that does not cover a night, and its table, both take ticks for the same transfers."""

from datetime import UTC, datetime
from itertools import combinations, permutations, product

import pytest

from paumajai.ledger.amounts import Payment, net
from paumajai.ledger.circle.following import refreshed
from paumajai.ledger.circle.nights import Listing, Summary, TableTick, Who, less
from paumajai.ledger.settle import settle

PLAYERS = tuple(Who(name, name) for name in "ABCD")
TOTALS = [(240, -140, 0, -100), (30, 50, 20, -100), (60, -10, -120, 70), (150, -100, -120, 70)]


def table(totals, ticked):
    unpaid = less(totals, net(ticked, len(PLAYERS)))
    return Summary(
        datetime(2025, 3, 7, tzinfo=UTC),
        PLAYERS,
        unpaid=unpaid,
        paid=tuple(TableTick(*each, at=0) for each in ticked),
        transfers=tuple(settle(unpaid).transfers),
    )


def still_owed(totals, in_the_circle, *looks):
    """Each look is what the table has ticked by the time that the circle reads it."""
    legs = net([Payment(payee, payer, amount) for payer, payee, amount in in_the_circle], 4)
    listing = Listing(1, "table", 0, table(totals, ()), counted_from=2, legs=legs)
    for ticked in looks:
        listing = refreshed(listing, table(totals, ticked))
    return tuple(map(sum, zip(listing.brought, listing.legs, strict=True)))


@pytest.mark.parametrize("figures", TOTALS)
def test_whichever_transfers_each_has_ticked_only_the_rest_is_owed(figures):
    for totals in list(permutations(figures))[::5]:
        transfers = settle(totals).transfers
        some = [each for count in range(4) for each in combinations(transfers, count)]
        for in_the_circle, at_the_table in product(some, some):
            rest = net(set(transfers) - {*in_the_circle, *at_the_table}, 4)
            one_by_one = [at_the_table[:count] for count in range(4)]
            assert still_owed(totals, in_the_circle, at_the_table) == rest
            assert still_owed(totals, in_the_circle, *one_by_one) == rest


@pytest.mark.parametrize(("here", "there", "left"), [(40, 100, 0), (100, 40, 0), (30, 40, 30)])
def test_parts_of_one_transfer_add_up_until_it_is_paid(here, there, left):
    owed = still_owed((-100, 100, 0, 0), [Payment(0, 1, here)], [Payment(0, 1, there)])
    assert owed == (-left, left, 0, 0)
