"""Circles on the devices of `tests.phones`, spoken of by people's names."""

from uuid import uuid4


class CircleOnPhone:
    def __init__(self, phone, token):
        self.phone = phone
        self.token = token
        self.path = f"/api/circles/{token}"

    @property
    def view(self):
        return self.get().json

    def get(self, suffix="", **query):
        return self.phone.client.get(self.path + suffix, query_string={"lang": "en", **query})

    def post(self, suffix, json=None, **options):
        return self.phone.client.post(self.path + suffix, json=json, **options)

    def on(self, phone):
        return CircleOnPhone(phone, self.token)

    @property
    def totals(self):
        return {person["name"]: person["total"] for person in self.view["people"]}

    @property
    def balances(self):
        """Those that are not zero."""
        return {each["name"]: each["balance"] for each in self.view["people"] if each["balance"]}

    @property
    def transfers(self):
        view = self.view
        names = view["names"]
        return [(names[due["from"]], names[due["to"]], due["amount"]) for due in view["transfers"]]

    def id_of(self, name):
        return next(person["id"] for person in self.view["people"] if person["name"] == name)

    def send(self, event=None, /, **fields):
        envelope = {"id": uuid4().hex, "base": self.view["version"]}
        body = {**envelope, **(event or {}), **fields}
        return self.phone.client.post(f"{self.path}/events?lang=en", json=body)

    def record(self, event=None, /, **fields):
        reply = self.send(event, **fields)
        assert reply.status_code == 201, reply.json
        return reply.json

    def add(self, table):
        return self.record(type="add_night", table=table.token)

    def add_past(self, date, **totals):
        results = [{"name": name, "total": total} for name, total in totals.items()]
        return self.record(type="add_past_night", date=date, results=results)

    def payment(self, payer, payee, amount):
        ends = {"from": self.id_of(payer), "to": self.id_of(payee)}
        return {"type": "payment", **ends, "amount": amount}

    def pay(self, payer, payee, amount, **details):
        return self.record(self.payment(payer, payee, amount), **details)

    def statement(self, name, **query):
        return self.get(f"/people/{self.id_of(name)}", **query).json["statement"]

    def remove(self, place=0, **choice):
        return self.record(type="remove_night", target=self.view["nights"][place]["id"], **choice)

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


def finished(phone, *debts, **options):
    """The same, closed, so that a circle's balances count it."""
    table = played(phone, *debts, **options)
    table.record(type="close")
    return table


def home_of(table):
    """The name of the circle that it names, and why that does not hold it."""
    home = table.get("/settlement").json["home"]
    return home and (home["name"], home["why"])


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


def untick_at(table):
    """Takes back the table's latest tick."""
    table.record(type="cancel_payment", target=table.get("/settlement").json["payments"][-1]["seq"])


def listings(table):
    return [(each["name"], each["agreed"]) for each in table.get("/settlement").json["listings"]]


def listing_path(table, name):
    found = table.get("/settlement").json["listings"]
    return f"{table.path}/circles/{next(each['id'] for each in found if each['name'] == name)}"


def put_listing(table, name, **choice):
    return table.phone.client.put(listing_path(table, name), json=choice)


def agree(table, name, **choice):
    reply = put_listing(table, name, **choice)
    assert reply.status_code == 204, reply.json


def hand_over(table, phone):
    """The same table, on the phone of its new host."""
    taken = phone.at(table.token)
    assert (
        taken.post("/handoff/claim", {"code": table.post("/handoff").json["code"]}).status_code
        == 200
    )
    return taken
