"""Seeded seasons: nights come and go, are corrected, and are paid at tables and in the circle."""

from collections import Counter
from random import Random

import pytest

from paumajai.ledger.amounts import Payment, net
from paumajai.ledger.circle import changes, joining
from paumajai.ledger.circle.book import Book, Figures, Who
from paumajai.ledger.circle.requests import CancelCirclePayment, CirclePayment, RemoveNight
from paumajai.ledger.circle.season import Season
from paumajai.ledger.settle import settle

NAMES = "ABCDEFG"
STEPS = 25

seeded = pytest.mark.parametrize("seed", range(40))


class Table:
    def __init__(self, chance):
        self.names = chance.sample(NAMES, chance.randint(3, 5))
        self.won, self.paid = [], []

    def play(self, chance):
        payer, payee = chance.sample(range(len(self.names)), 2)
        self.won.append(Payment(payer, payee, 10 * chance.randint(1, 6)))

    @property
    def figures(self):
        totals, received = (net(each, len(self.names)) for each in (self.won, self.paid))
        unpaid = tuple(total - got for total, got in zip(totals, received, strict=True))
        players = tuple(Who(name, name) for name in self.names)
        return Figures(players, totals, tuple(self.paid), unpaid, tuple(settle(unpaid).transfers))


class Regulars:
    def __init__(self, seed):
        self.chance = Random(seed)
        self.book = Book("")
        self.tables = {}
        self.cash = Counter()
        """What has really changed hands, by name."""
        self.add()

    @property
    def season(self):
        return Season(self.book, {night: table.figures for night, table in self.tables.items()})

    @property
    def balances(self):
        season = self.season
        names = (season.people.spelling(person).who.name for person in season.people.all)
        return {name: owed for name, owed in zip(names, season.balances, strict=True) if owed}

    def store(self, book):
        self.book = book
        self.book = self.season.traced()

    def asked_at(self, night):
        unpaid = self.tables[night].figures.unpaid
        settled = self.season.settled.get(night, (0,) * len(unpaid))
        return settle([own - part for own, part in zip(unpaid, settled, strict=True)]).transfers

    def add(self):
        table = Table(self.chance)
        for _ in range(4):
            table.play(self.chance)
        opened_at = self.chance.randrange(100)
        book, night = joining.add(
            self.season, f"night {self.book.next_id}", opened_at, table.figures
        )
        self.tables[night] = table
        self.store(book)

    def correct(self):
        self.chance.choice(list(self.tables.values())).play(self.chance)

    def pay_at_a_table(self):
        night = self.chance.choice(list(self.tables))
        if asked := self.asked_at(night):
            payer, payee, amount = payment = self.chance.choice(asked)
            table = self.tables[night]
            table.paid.append(payment)
            self.cash.update({table.names[payer]: -amount, table.names[payee]: amount})

    def pay_in_the_circle(self, share=1):
        season = self.season
        if not season.settlement.transfers:
            return None
        payer, payee, whole = self.chance.choice(season.settlement.transfers)
        one, other, amount = season.people.all[payer], season.people.all[payee], -(-whole // share)
        tick = {"type": "payment", "from": one.id, "to": other.id, "amount": amount}
        self.store(changes.apply(season, CirclePayment(**tick), now=0))
        payer, payee = (season.people.spelling(person).who.name for person in (one, other))
        self.cash.update({payer: -amount, payee: amount})
        return payer, payee, amount

    def pay_a_part(self):
        self.pay_in_the_circle(share=2)

    def untick(self):
        if self.book.ticks:
            tick = self.chance.choice(self.book.ticks)
            for sign, (night, player, _) in ((1, tick.payer[0]), (-1, tick.payee[0])):
                self.cash[self.tables[night].names[player]] += sign * tick.amount
            cancel = CancelCirclePayment(type="cancel_payment", target=tick.id)
            self.store(changes.apply(self.season, cancel, now=0))

    def live(self):
        moves = [self.add, self.correct, self.pay_at_a_table]
        moves += [self.pay_in_the_circle, self.pay_a_part, self.untick]
        for _ in range(STEPS):
            self.chance.choice(moves)()
            yield

    def after_a_season(self):
        for _ in self.live():
            pass
        return self

    def pay_all(self):
        while self.pay_in_the_circle():
            pass

    def asked_by_name(self, nights):
        asked = Counter()
        for night in nights:
            names = self.tables[night].names
            for payer, payee, amount in self.asked_at(night):
                asked.update({names[payer]: -amount, names[payee]: amount})
        return asked


def without_zeros(amounts):
    return {name: amount for name, amount in amounts.items() if amount}


@seeded
def test_a_balance_is_what_was_won_less_what_has_changed_hands(seed):
    regulars = Regulars(seed)
    for _ in regulars.live():
        owed = Counter({name: -got for name, got in regulars.cash.items()})
        for table in regulars.tables.values():
            owed.update(dict(zip(table.names, table.figures.totals, strict=True)))
        assert regulars.balances == without_zeros(owed)


@seeded
def test_all_that_the_covered_tables_ask_for_is_safe_to_pay_at_once(seed):
    regulars = Regulars(seed)
    for _ in regulars.live():
        covered = regulars.season.covered
        left = Counter(regulars.balances)
        left.subtract(regulars.asked_by_name(regulars.tables.keys() - covered))
        for night in covered:
            names = regulars.tables[night].names
            for payer, payee, amount in regulars.asked_at(night):
                left.update({names[payer]: amount, names[payee]: -amount})
                assert left[names[payer]] <= 0 <= left[names[payee]]


@seeded
def test_a_fully_paid_circle_leaves_every_table_it_covers_empty(seed):
    regulars = Regulars(seed).after_a_season()
    regulars.add()
    regulars.pay_all()
    assert [regulars.asked_at(night) for night in regulars.tables] == [[]] * len(regulars.tables)


@seeded
def test_a_circle_of_one_night_is_the_same_as_ticking_at_the_table(seed):
    regulars = Regulars(seed)
    ((night, table),) = regulars.tables.items()
    ticked = []
    for _ in range(STEPS):
        if regulars.chance.random() < 0.5:
            regulars.chance.choice([regulars.correct, regulars.pay_at_a_table])()
        elif paid := regulars.pay_in_the_circle(share=regulars.chance.choice([1, 2])):
            ticked.append(Payment(table.names.index(paid[0]), table.names.index(paid[1]), paid[2]))
        alone = Table(regulars.chance)
        alone.names, alone.won, alone.paid = table.names, table.won, table.paid + ticked
        expected = list(alone.figures.transfers)
        assert regulars.asked_at(night) == regulars.season.settlement.transfers == expected


@seeded
@pytest.mark.parametrize("deleted", [True, False])
def test_a_night_that_leaves_takes_along_just_what_its_table_was_asking_for(seed, deleted):
    regulars = Regulars(seed).after_a_season()
    for night in regulars.chance.sample(list(regulars.tables), len(regulars.tables)):
        expected, asked = Counter(regulars.balances), regulars.asked_at(night)
        expected.subtract(regulars.asked_by_name([night]))
        if deleted:
            regulars.store(regulars.book)
            del regulars.tables[night]
        else:
            removal = RemoveNight(type="remove_night", target=night)
            regulars.store(changes.apply(regulars.season, removal, now=0))
            assert regulars.asked_at(night) == asked
        assert regulars.balances == without_zeros(expected)


@seeded
def test_a_paid_up_circle_stays_paid_up_as_its_tables_vanish_unannounced(seed):
    regulars = Regulars(seed).after_a_season()
    regulars.add()
    regulars.pay_all()
    for night in regulars.chance.sample(list(regulars.tables), len(regulars.tables)):
        del regulars.tables[night]
        assert regulars.balances == {}


@seeded
def test_unticking_everything_leaves_the_tables_as_if_there_were_no_circle(seed):
    regulars = Regulars(seed).after_a_season()
    while regulars.book.ticks:
        regulars.untick()
    for night, table in regulars.tables.items():
        assert regulars.asked_at(night) == list(table.figures.transfers)
    assert not any(listing.trace.players for listing in regulars.book.listings)
