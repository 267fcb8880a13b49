"""Circles on the devices of `tests.phones`, spoken of by people's names."""

from itertools import count

_ids = count()


class CircleOnPhone:
    def __init__(self, phone, token):
        self.phone = phone
        self.token = token
        self.path = f"/api/circles/{token}"

    @property
    def view(self):
        return self.phone.client.get(self.path, query_string={"lang": "en"}).json

    @property
    def totals(self):
        return {person["name"]: person["total"] for person in self.view["people"]}

    @property
    def transfers(self):
        view = self.view
        names = {person["id"]: person["name"] for person in view["people"]}
        return [(names[due["from"]], names[due["to"]], due["amount"]) for due in view["transfers"]]

    def id_of(self, name):
        return next(person["id"] for person in self.view["people"] if person["name"] == name)

    def send(self, event=None, /, **fields):
        envelope = {"id": f"change-{next(_ids)}", "base": self.view["version"]}
        body = {**envelope, **(event or {}), **fields}
        return self.phone.client.post(f"{self.path}/events?lang=en", json=body)

    def record(self, event=None, /, **fields):
        reply = self.send(event, **fields)
        assert reply.status_code == 201, reply.json
        return reply.json

    def add(self, table):
        return self.record(type="add_night", table=table.token)

    def payment(self, payer, payee, amount):
        ends = {"from": self.id_of(payer), "to": self.id_of(payee)}
        return {"type": "payment", **ends, "amount": amount}

    def pay(self, payer, payee, amount):
        return self.record(self.payment(payer, payee, amount))

    def pay_all(self):
        while transfers := self.view["transfers"]:
            self.record(transfers[0], type="payment")

    def merge(self, name, into):
        return self.send(type="merge", person=self.id_of(name), into=self.id_of(into))


def open_circle(phone, *tables, name=""):
    reply = phone.client.post("/api/circles", json={"name": name})
    assert reply.status_code == 201, reply.json
    circle = CircleOnPhone(phone, reply.json["token"])
    for table in tables:
        circle.add(table)
    return circle


def owing(payer, payee, amount):
    """An entry at a table with 追 switched on, by which one player owes another any amount."""
    return {"type": "chase", "kind": "chase", "player": payee, "target": payer, "amount": amount}


def played(phone, *debts, players=("Ann", "Bob", "Cat", "Dan"), **options):
    """A table with these debts, each as (payer, payee, amount) by name."""
    table = phone.open(players=list(players), rules={"chase": True}, **options)
    for payer, payee, amount in debts:
        table.record(owing(players.index(payer), players.index(payee), amount))
    return table


def asked_at(table):
    """The table's own settle-up, by name."""
    settlement = table.get("/settlement?lang=en").json
    names = [player["name"] for player in settlement["report"]["players"]]
    return [
        (names[due["from"]], names[due["to"]], due["amount"]) for due in settlement["transfers"]
    ]


def tick_at(table, payer, payee, amount):
    names = [player["name"] for player in table.view["players"]]
    ends = {"from": names.index(payer), "to": names.index(payee)}
    return table.record(ends, type="payment", amount=amount)
