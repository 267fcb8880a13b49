"""A seeded season in two circles: A is the host's, and B is a watcher's."""

from collections import Counter
from random import Random

from tests.circles import asked_at, hand_over, open_circle, owing, played
from tests.phones import refusal

NAMES = "ABCDEF"


class Season:
    def __init__(self, seed, phone):
        self.chance = Random(seed)
        self.phone = phone
        self.host, self.watcher = phone(), phone()
        self.circles = {
            "A": open_circle(self.host, name="A"),
            "B": open_circle(self.watcher, name="B"),
        }
        self.tables = []
        """The hosts' tables: of each night, the copy that they use."""
        self.new_night()

    def some_table(self):
        return self.chance.choice(self.tables)

    def some(self, items):
        return [self.chance.choice(items)] if items else []

    def debt(self):
        return owing(*self.chance.sample(range(4), 2), 10 * self.chance.randint(1, 6))

    def new_night(self):
        table = played(self.host, players=self.chance.sample(NAMES, 4))
        for _ in range(3):
            table.record(self.debt())
        self.tables.append(table)
        self.circles["A"].add(table)

    def entry(self):
        self.some_table().record(self.debt())

    def correction(self):
        table = self.some_table()
        for line in self.some(table.get("/history?scores=1").json["entries"]):
            table.record(type="amend", target=line["seq"], event=self.debt())

    def expense(self):
        shares = [{"player": player, "weight": 1} for player in range(4)]
        self.some_table().record(type="expense", label="", payer=0, amount=40, shares=shares)

    def table_tick(self):
        table = self.some_table()
        for due in self.some(table.get("/settlement").json["transfers"]):
            table.record(due, type="payment")

    def table_untick(self):
        table = self.some_table()
        for paid in self.some(table.get("/settlement").json["payments"]):
            table.record(type="cancel_payment", target=paid["seq"])

    def undo(self):
        """A step may be refused only if it brings back a tick."""
        table, step = self.some_table(), self.chance.choice(["undo", "undo", "redo"])
        ticked = any(line["event"]["type"] == "cancel_payment" for line in table.history[:1])
        reply = table.send(type=step)
        if reply.status_code != 201:
            code = reply.json["error"]["code"]
            assert code == f"nothing_to_{step}" or (code == "stale" and (ticked or step == "redo"))

    def step_over_ticks(self):
        """Undoes or redoes ticks and unticks, and leaves the scores alone."""
        table, step = self.some_table(), self.chance.choice(["undo", "redo"])
        steps = table.view[f"{step}_steps"]
        if steps and not steps[0]["scoring"]:
            reply = table.send(type=step)
            assert reply.status_code == 201 or refusal(reply) == (409, "stale")

    def fork(self):
        table = self.some_table()
        copy = table.phone.took(table.post("/fork"))
        if self.circles["A"].send(type="add_night", table=copy.token).status_code == 201:
            for listing in table.get("/settlement").json["listings"]:
                table.phone.client.delete(f"{table.path}/circles/{listing['id']}")
            self.tables[self.tables.index(table)] = copy

    def handoff(self):
        table = self.some_table()
        self.tables[self.tables.index(table)] = hand_over(table, self.phone())

    def new_link(self):
        table = self.some_table()
        self.tables[self.tables.index(table)] = table.phone.at(table.post("/rotate").json["token"])

    def consent(self):
        table = self.some_table()
        for listing in table.get("/settlement").json["listings"]:
            path = f"{table.path}/circles/{listing['id']}"
            promised = table.phone.client.get(path).json["transfers"]
            assert table.phone.client.put(path).status_code == 204
            assert table.get("/settlement").json["transfers"] == promised

    def refusal(self):
        table = self.some_table()
        for listing in table.get("/settlement").json["listings"]:
            if not listing["agreed"]:
                table.phone.client.delete(f"{table.path}/circles/{listing['id']}")

    def add(self, name):
        self.circles[name].send(type="add_night", table=self.some_table().token)

    def add_own_copy(self, name):
        circle = self.circles[name]
        copy = circle.phone.took(circle.phone.at(self.some_table().token).post("/fork"))
        circle.send(type="add_night", table=copy.token)

    def tick(self, name):
        circle = self.circles[name]
        for due in self.some(circle.view["transfers"]):
            part = -(-due["amount"] // self.chance.choice([1, 1, 2]))
            circle.record(due, type="payment", amount=part)

    def untick(self, name):
        for paid in self.some(self.circles[name].view["payments"]):
            self.circles[name].record(type="cancel_payment", target=paid["id"])

    def remove(self, name):
        for night in self.some(self.circles[name].view["nights"]):
            self.circles[name].record(type="remove_night", target=night["id"])

    def merge(self, name):
        circle = self.circles[name]
        view = circle.view
        if view["merges"] and self.chance.random() < 0.3:
            circle.record(type="cancel_merge", target=view["merges"][0]["id"])
        elif len(rare := sorted(view["people"], key=lambda person: person["nights"])) > 1:
            circle.send(
                type="merge", person=rare[0]["id"], into=self.chance.choice(rare[1:3])["id"]
            )

    def move(self, moves):
        """Makes one of these, such as `entry` or `tick B`, and says which."""
        name, *circle = (move := self.chance.choice(moves)).split()
        getattr(self, name)(*circle)
        return move


def balances(transfers):
    """What each name is to receive."""
    owed = Counter()
    for payer, payee, amount in transfers:
        owed.update({payer: -amount, payee: amount})
    return owed


def owed_at(table):
    return balances(asked_at(table))


def won_at(table):
    return Counter({player["name"]: player["total"] for player in table.view["players"]})
