"""Three people do anything, allowed or not, and the app's amounts stay those of `model`.

Only a change to a circle, or a check at a random moment, reads that circle.
"""

from collections import Counter
from copy import copy
from itertools import count
from random import Random

import pytest

from tests.circle import model
from tests.circles import open_circle, owing

PEOPLE = ("host", "organiser", "watcher")
NAMES = ["Ann", "Bob", "Cat", "Dan", "Eve", "Fay", "Gus", "Hei", "Ian"]
SEEDS, STEPS = 8, 220


class World:
    def __init__(self, seed, phone, wait):
        self.chance, self.wait = Random(seed), wait
        self.phones = {name: phone() for name in PEOPLE}
        self.stranger = phone()
        self.tables, self.circles, self.circle_ids = {}, {}, {}
        self.now, self.numbers = 0, count()
        for name in PEOPLE:
            self.start_circle(name)

    def step(self):
        self.now += 1
        self.wait(0.001)
        if len(self.tables) < 2:
            return self.open_table()
        action = self.chance.choices(list(ACTIONS), ACTIONS.values())[0]
        self.table, self.circle = (self.pick(each) for each in (self.tables, self.circles))
        if (
            listed := [each for each in self.circles if each.night_at(self.table)]
        ) and self.maybe():
            self.circle = self.pick(listed)
        return getattr(self, action)()

    def pick(self, options):
        return self.chance.choice(list(options))

    def maybe(self):
        return self.chance.random() < 0.7

    def amount(self):
        return self.chance.randint(1, 40) * self.pick([1, 50])

    def at(self, table, who=None):
        return self.phones[who or table.host].at(self.tables[table])

    def expect(self, reply, status, code=None):
        assert reply.status_code == status, reply.json
        assert code is None or reply.json["error"]["code"] == code

    def tab_of(self, table):
        return next((circle for circle in self.circles if circle.holds(table)), None)

    # At a table

    def open_table(self):
        names = self.chance.sample(NAMES, 3)
        table = model.Table(f"night {next(self.numbers)}", self.pick(PEOPLE[:2]), names)
        opened = self.phones[table.host].open(
            name=table.family, players=names, rules={"chase": True}
        )
        self.tables[table] = opened.token

    def score(self):
        table, debt = self.table, (*self.chance.sample(range(3), 2), self.amount())
        if table.closed:
            self.close()
        if table.debts and not self.maybe():
            entry = self.pick(table.debts)
            self.at(table).record(type="amend", target=entry, event=owing(*debt))
        else:
            entry = self.at(table).record(owing(*debt))["version"]
        table.debts[entry] = debt

    def close(self):
        table = self.table
        self.at(table).record(type="reopen" if table.closed else "close")
        table.closed, table.finished = not table.closed, table.finished or self.now

    def let_a_day_pass(self):
        self.wait(25)
        for table in self.tables:
            table.finished = table.finished or self.now

    def hand_over_cash(self):
        payer, payee, amount = *self.chance.sample(range(3), 2), self.amount()
        self.at(self.table).record({"from": payer, "to": payee}, type="payment", amount=amount)
        self.table.cash.append((payer, payee, amount))

    def treat(self):
        payer, amount = self.pick(range(3)), self.amount()
        self.at(self.table).record(type="expense", payer=payer, amount=amount, shares="winners")
        self.table.treats.append((payer, amount))

    def rename(self):
        seat, name = self.pick(range(3)), self.pick(n for n in NAMES if n not in self.table.names)
        self.at(self.table).record(type="rename", player=seat, name=name)
        self.table.names[seat] = name

    def make_a_copy(self):
        source, new = self.table, copy(self.table)
        for kept in ("names", "debts", "treats", "cash"):
            setattr(new, kept, copy(getattr(source, kept)))
        new.host = self.pick(PEOPLE)
        phone, seen = self.phones[new.host], self.at(source, new.host)
        if self.maybe():
            new.silenced_by = self.tab_of(source) or source.silenced_by
            reply = seen.post("/fork")
        else:
            new.silenced_by = None
            reply = phone.client.post("/api/import", data=seen.get("/export.json").data)
        self.tables[new] = phone.took(reply).token

    def delete_table(self):
        table = self.table
        self.expect(self.at(table).phone.client.delete(self.at(table).path), 204)
        del self.tables[table]
        for circle in self.circles:
            if (night := circle.night_at(table)) and not night.counts():
                del circle.nights[table.family]

    # The host's say

    def listing(self, method, who=None, **body):
        seen = self.at(self.table, who)
        path = f"{seen.path}/circles/{self.circle_ids[self.circle]}"
        return seen.phone.client.open(path, method=method, json=body)

    def goes_on_tab(self):
        table, other = self.table, self.table.silenced_by
        held = other in self.circles and other.nights.get(table.family)
        return self.circle.settle == "tab" and not self.tab_of(table) and not (held and held.on_tab)

    def put_on_tab(self, night, left_behind=None):
        night.on_tab, night.table.silenced_by = night.on_tab or self.now, None
        self.circle.keep_cash_once(night.table, left_behind, self.now)

    def agree(self):
        table, circle, tab = self.table, self.circle, self.pick([None, True, True, False])
        reply = self.listing("PUT", **({} if tab is None else {"tab": tab}))
        if not (night := circle.night_at(table)):
            return self.expect(reply, 404)
        if tab is None:
            tab = bool(night.on_tab) if night.agreed else self.goes_on_tab()
        home = self.tab_of(table)
        if home and (home is circle) != tab:
            if home.is_paid_since(home.night_at(table)):
                return self.expect(reply, 409, "paid_since")
            home.night_at(table).on_tab = None
        night.agreed = True
        if tab and not night.on_tab:
            self.put_on_tab(night)
        return self.expect(reply, 204)

    def detach(self):
        reply, night = self.listing("DELETE"), self.circle.night_at(self.table)
        if night and self.circle.is_paid_since(night):
            return self.expect(reply, 409, "paid_since")
        if night:
            del self.circle.nights[self.table.family]
        return self.expect(reply, 204)

    def settle_at_table(self):
        reply = self.at(self.table).phone.client.delete(f"{self.at(self.table).path}/home")
        if self.tab_of(self.table):
            return self.expect(reply, 409, "on_tab")
        self.table.silenced_by = None
        return self.expect(reply, 204)

    # In a circle

    def start_circle(self, organiser):
        circle = model.Circle(organiser)
        self.circles[circle] = open_circle(self.phones[organiser])
        self.circle_ids[circle] = self.circles[circle].view["id"]

    @property
    def page(self):
        return self.circles[self.circle]

    def some_people(self, how_many):
        people = self.page.view["people"]
        return self.chance.sample(people, how_many) if len(people) >= how_many else None

    def add(self):
        table, circle = self.table, self.circle
        reply = self.page.send(type="add_night", table=self.tables[table])
        old, is_host = circle.nights.get(table.family), table.host == circle.organiser
        if old and old.table is not table and old.on_tab:
            return self.switch(old, reply)
        if old and old.table is table:
            night, stays_off = old, old.agreed
        else:
            night, stays_off = model.Night(table, finished=old and old.finish()), old and old.agreed
            circle.nights[table.family] = night
        if is_host and not stays_off and self.goes_on_tab():
            self.put_on_tab(night)
        night.agreed |= is_host
        return self.expect(reply, 201)

    def switch(self, night, reply):
        table, circle, old = self.table, self.circle, night.table
        is_own = table.host == circle.organiser and not self.tab_of(table)
        if not is_own and table.silenced_by is not circle:
            return self.expect(reply, 409, "settled_elsewhere")
        night.finished, night.table, old.silenced_by = night.finish(), table, circle
        self.put_on_tab(night, old)
        return self.expect(reply, 201)

    def release(self, nights, choice):
        if not (not self.circle.payments if choice is None else choice):
            for night in nights:
                night.table.silenced_by = self.circle if night.on_tab else night.table.silenced_by

    def remove(self):
        if nights := self.page.view["nights"]:
            shown, choice = self.pick(nights), self.pick([None, True, False])
            self.page.record(type="remove_night", target=shown["id"], return_to_table=choice)
            self.release([self.circle.nights.pop(shown["name"])], choice)

    def delete_circle(self):
        choice = self.pick([None, True, False])
        query = {} if choice is None else {"return_to_table": choice}
        self.expect(self.page.phone.client.delete(self.page.path, query_string=query), 204)
        self.release(self.circle.nights.values(), choice)
        del self.circles[self.circle]
        self.start_circle(self.circle.organiser)

    def pay(self):
        if two := self.some_people(2):
            amount, ends = self.amount(), {"from": two[0]["id"], "to": two[1]["id"]}
            self.page.record(ends, type="payment", amount=amount, forgiven=not self.maybe())
            paid = model.Payment(two[0]["name"], two[1]["name"], amount, self.now)
            self.circle.payments.append(paid)

    def take_back_a_payment(self):
        shown, payments = self.page.view["payments"], self.circle.payments
        if shown and len(shown) == len(payments):
            place = self.pick(range(len(shown)))
            self.page.record(type="cancel_payment", target=shown[place]["id"])
            del payments[place]

    def dine(self):
        if diners := self.some_people(3):
            amount, shares = self.amount(), [{"player": each["id"], "weight": 1} for each in diners]
            self.page.record(type="expense", payer=diners[0]["id"], amount=amount, shares=shares)
            self.circle.dinners.append(
                (diners[0]["name"], amount, [each["name"] for each in diners])
            )

    def merge(self):
        if two := self.some_people(2):
            reply = self.page.send(type="merge", person=two[0]["id"], into=two[1]["id"])
            names = [each["name"] for each in two]
            if self.circle.met(*map(self.circle.person, names)):
                return self.expect(reply, 422, "same_night")
            self.circle.merges.append(names)
            self.expect(reply, 201)
        return None

    def undo_a_merge(self):
        if merges := self.page.view["merges"]:
            place = self.pick(range(len(merges)))
            self.page.record(type="cancel_merge", target=merges[place]["id"])
            del self.circle.merges[place]

    def change_settings(self):
        self.circle.settle, one = "tab" if self.maybe() else "table", self.some_people(1)
        treasurer = one[0]["id"] if one and self.maybe() else None
        self.page.record(type="settings", settle=self.circle.settle, treasurer=treasurer)

    def meddle(self):
        """With both links and no rights. The model writes nothing down."""
        who = self.pick(each for each in PEOPLE if each != self.table.host)
        seen, page = self.at(self.table, who), self.page.on(self.stranger)
        for reply in (
            self.listing("PUT", who, tab=self.maybe()),
            self.listing("DELETE", who),
            seen.phone.client.delete(f"{seen.path}/home"),
            seen.post("/rematch", {"circle": True}),
            seen.send({"from": 0, "to": 1}, type="payment", amount=1),
            page.send(type="add_night", table=seen.token),
            page.phone.client.delete(page.path),
        ):
            self.expect(reply, 403)
        if two := self.some_people(2):
            said = {"from": two[0]["id"], "to": two[1]["id"], "amount": self.amount()}
            self.expect(page.post("/claims", {"id": str(self.now), **said}), 201)

    # Checks

    def check_table(self):
        table = self.table
        shown = self.stranger.at(self.tables[table]).get("/settlement").json
        home, tab = shown["home"], self.tab_of(table)
        assert shown["nets"] == table.nets()
        assert (home and home["id"]) == self.circle_ids.get(tab or table.silenced_by)
        assert bool(home and home["holds"]) == bool(tab)
        assert levelled(shown["transfers"]) == (
            {} if home else {seat: net for seat, net in enumerate(table.nets()) if net}
        )

    def check_circle(self):
        circle, view = self.circle, self.page.view
        owed = {each["id"]: each["balance"] for each in view["people"] if each["balance"]}
        by_name = {circle.person(view["names"][person]): amount for person, amount in owed.items()}
        assert (by_name, len(by_name)) == (circle.balances(), len(owed))
        assert levelled(view["transfers"]) == owed
        assert {each["name"]: (each["covered"], each["in_play"]) for each in view["nights"]} == {
            family: (bool(night.on_tab), not night.finish())
            for family, night in circle.nights.items()
        }
        for person in list(owed)[:1]:
            statement = self.page.get(f"/people/{person}").json["statement"]
            assert (
                sum(line["amount"] for line in statement)
                == statement[-1]["running"]
                == owed[person]
            )


def levelled(transfers):
    owed = Counter()
    for transfer in transfers:
        owed[transfer["from"]] -= transfer["amount"]
        owed[transfer["to"]] += transfer["amount"]
    return {person: amount for person, amount in owed.items() if amount}


ACTIONS = {
    "open_table": 3,
    "score": 12,
    "close": 6,
    "let_a_day_pass": 1,
    "hand_over_cash": 6,
    "treat": 2,
    "rename": 4,
    "make_a_copy": 4,
    "delete_table": 3,
    "agree": 12,
    "detach": 2,
    "settle_at_table": 2,
    "add": 20,
    "remove": 2,
    "delete_circle": 0.5,
    "pay": 6,
    "take_back_a_payment": 2,
    "dine": 2,
    "merge": 4,
    "undo_a_merge": 1,
    "change_settings": 1,
    "meddle": 2,
    "check_table": 6,
    "check_circle": 8,
}


@pytest.mark.parametrize("seed", range(SEEDS))
def test_each_night_is_asked_for_in_one_place_and_every_balance_is_the_models(
    seed, phone, wait, command
):
    world = World(seed, phone, wait)
    for _ in range(STEPS):
        world.step()
    for table in world.tables:
        world.table = table
        world.check_table()
    for circle in world.circles:
        world.circle = circle
        world.check_circle()
    assert "no damage" in command("check").output
