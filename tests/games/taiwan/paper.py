"""A second ledger, kept as on paper: a debt is written aside, and paid only when it ends.

It shares no code with the game, and works every figure out from the first entry.
"""

from fractions import Fraction
from math import ceil, floor

LIMIT = 100_000_000


class Paper:
    def __init__(self, rules):
        self.rules = dict(rules)
        self.seats = [0, 1, 2, 3]
        self.paid = [0] * 4
        self.open = {}
        self.deals_passed = 0
        self.streak = 0

    @property
    def dealing(self):
        return self.seats[self.deals_passed % 4]

    def facts(self):
        totals = list(self.paid)
        for (debtor, creditor), (amount, _) in self.open.items():
            totals[debtor] -= amount
            totals[creditor] += amount
        return {
            "totals": totals,
            "dealer": self.dealing,
            "round": self.deals_passed // 4 % 4,
            "dealer_streak": self.streak,
            "debts": [
                {"debtor": debtor, "creditor": creditor, "amount": amount, "count": count}
                for (debtor, creditor), (amount, count) in sorted(self.open.items())
            ],
        }

    def pay(self, payer, payee, amount):
        self.paid[payer] -= amount
        self.paid[payee] += amount

    def pay_in_full(self, pair):
        self.pay(*pair, self.open.pop(pair)[0])

    def write(self, event):
        getattr(self, event["type"])(**{key: event[key] for key in event.keys() - {"type"}})
        for pair in list(self.open):
            if not self.rules["pull"] or not set(pair) <= set(self.seats):
                self.pay_in_full(pair)

    def self_draw(self, winner, faan):
        self.win({(payer, winner): faan for payer in self.seats if payer != winner})

    def discard_win(self, discarder, wins):
        self.win({(discarder, win["winner"]): win["faan"] for win in wins})

    def win(self, losses):
        unit, winners = self.rules["unit"], [winner for _, winner in losses]
        for (debtor, creditor), (amount, count) in list(self.open.items()):
            half = Fraction(amount, 2) / unit
            if (debtor, creditor) in losses:
                self.open[debtor, creditor] = amount + ceil(half) * unit * (amount < LIMIT), count
            elif creditor in winners:
                pass
            elif (creditor, debtor) in losses:
                del self.open[debtor, creditor]
                self.pay(debtor, creditor, floor(half) * unit)
            else:
                self.pay_in_full((debtor, creditor))
        for pair, faan in losses.items():
            extra = (
                1 + 2 * self.streak if self.rules["dealer_bonus"] and self.dealing in pair else 0
            )
            amount, count = self.open.get(pair, (0, 0))
            self.open[pair] = amount + self.rules["base"] + (faan + extra) * unit, count + 1
        if self.dealing in winners:
            self.streak += 1
        else:
            self.deals_passed, self.streak = self.deals_passed + 1, 0

    def draw(self):
        self.streak += 1

    def instant(self, player, kind, amount):
        self.false_win(player, amount if kind == "followed" else -amount)

    def false_win(self, player, amount):
        for other in set(self.seats) - {player}:
            self.pay(player, other, amount)

    def cut(self, debtor, creditor):
        if self.open.get((debtor, creditor), (0, 0))[1] >= 3:
            self.pay_in_full((debtor, creditor))

    def adjustment(self, payers, payees, amount, label):
        for payee in payees:
            self.pay(*payers, payee, amount)

    def dealer(self, player, **given):
        rounds = given.get("round", self.deals_passed // 4)
        self.streak *= player == self.dealing
        self.deals_passed = 4 * rounds + self.seats.index(player)

    def settings(self, rules):
        self.rules |= rules

    def join(self, name):
        self.paid.append(0)

    def substitute(self, seat, name=None, player=None):
        if name:
            self.join(name)
        self.seats[seat] = len(self.paid) - 1 if name else player

    def reseat(self, seats):
        self.seats = list(seats)

    def draw_seats(self, seats):
        self.seats, self.deals_passed, self.streak = list(seats), 0, 0
