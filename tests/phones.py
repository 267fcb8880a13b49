"""Devices that use the API through Flask's test client."""

from itertools import count

_ids = count()


class Phone:
    def __init__(self, app):
        self.client = app.test_client()

    def open(self, **options):
        return self.took(self.client.post("/api/tables", json=options))

    def took(self, reply):
        """The table that a reply has just created."""
        assert reply.status_code == 201, reply.json
        return self.at(reply.json["token"])

    def at(self, token):
        return TableOnPhone(self, token)

    def through(self, app):
        """The same device, talking to another server."""
        other = Phone(app)
        other.client.set_cookie("device", self.client.get_cookie("device").value)
        return other


class TableOnPhone:
    def __init__(self, phone, token):
        self.phone = phone
        self.token = token
        self.path = f"/api/tables/{token}"

    def get(self, suffix="", **options):
        return self.phone.client.get(self.path + suffix, **options)

    def post(self, suffix, json=None, **options):
        return self.phone.client.post(self.path + suffix, json=json, **options)

    @property
    def view(self):
        return self.get().json

    @property
    def totals(self):
        return [player["total"] for player in self.view["players"]]

    @property
    def history(self):
        return self.get("/history").json["entries"]

    def send(self, event=None, /, **fields):
        """The reply to an event, which gets a fresh id and the current base unless it has them."""
        envelope = {"id": f"event-{next(_ids)}", "base": self.view["version"]}
        return self.post("/events", {**envelope, **(event or {}), **fields})

    def record(self, event=None, /, **fields):
        """The view after an event that must be accepted."""
        reply = self.send(event, **fields)
        assert reply.status_code == 201, reply.json
        return reply.json


def refusal(reply):
    return reply.status_code, reply.json["error"]["code"]
