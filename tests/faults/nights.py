"""Tables that keep playing through faults, and remember what the servers acknowledged."""

import uuid
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from importlib import import_module
from random import Random
from typing import Any

from tests.faults.devices import Device, Viewer
from tests.servers import wait_for

Event = dict[str, Any]


class Night:
    def __init__(self, urls: list[str], chance: Random, **options: Any) -> None:
        self.tally: Counter[str] = Counter()
        self.chance = Random(chance.random())
        self.devices = [Device(urls, chance, self.tally) for _ in range(3)]
        self.host = self.devices[0]
        self.view = self.host.client.open_table(**options)
        self.path = f"/api/tables/{self.view['token']}"
        self.acknowledged: list[Event] = []
        self.refusal = ""
        for device in self.devices:
            device.insist("GET", f"/t/{self.view['token']}")  # The page hands out the cookie.
        self.viewers = [Viewer(device, self.view["token"], chance) for device in self.devices]

    def step(self) -> None:
        raise NotImplementedError

    def verify(self) -> None:
        self.refresh()
        for event in self.acknowledged:
            again = self.host.insist("POST", f"{self.path}/events", event)
            assert again.status == 200, f"Lost after it was acknowledged: {event}"
        self.assert_one_host()
        for device, viewer in zip(self.devices, self.viewers, strict=True):
            truth = device.insist("GET", self.path).json
            wait_for(lambda v=viewer, t=truth: _state(v.view) == _state(t), "a viewer to catch up")

    def refresh(self) -> None:
        self.view = self.host.insist("GET", self.path).json

    def send(self, event: Event) -> bool:
        event = {"id": uuid.uuid4().hex, "base": self.view["version"]} | event
        reply = self.host.post_unreliably(f"{self.path}/events", event)
        if reply.status in (409, 422):
            self.refusal = reply.json["error"]["code"]
            return False
        assert reply.status in (200, 201), reply.body
        self.view = reply.json
        self.acknowledged.append(event)
        self.tally["entries acknowledged"] += 1
        self.tally[f"entries acknowledged at {self.view['game']} ({self.view['mode']})"] += 1
        return True

    def assert_one_host(self) -> None:
        roles = {device: device.insist("GET", self.path).json["role"] for device in self.devices}
        assert [device for device, role in roles.items() if role == "host"] == [self.host]


def _state(view: dict[str, Any]) -> list[Any]:
    return [view.get(key) for key in ("version", "role", "hand", "players", "play")]


class ScoredNight(Night):
    """Only its host writes, so the whole log is known in advance."""

    def __init__(self, urls: list[str], chance: Random, game: str) -> None:
        self._samples = import_module(f"tests.games.{game}.samples")
        super().__init__(urls, chance, game=game, **self._samples.opening(chance))
        self.counting: list[Event] = []
        self._first_version = self.view["version"]

    def step(self) -> None:
        luck = self.chance.random()
        if luck < 0.08:
            self._race_for_the_table()
        elif luck < 0.2 and self.counting and self.view["can_undo"]:
            assert self.send({"type": "undo"})
            self.counting.pop()
        else:
            self._send_any_entry()
        assert self.view["version"] == self._first_version + len(self.acknowledged)

    def verify(self) -> None:
        super().verify()
        assert self.view["version"] == self._first_version + len(self.acknowledged)
        page = self.host.insist("GET", f"{self.path}/history").json
        history = page["entries"]
        while page["next"]:
            page = self.host.insist("GET", f"{self.path}/history?before={page['next']}").json
            history += page["entries"]
        for sent, stored in zip(self.counting, reversed(history), strict=True):
            assert sent.items() <= stored["event"].items()
        for index, player in enumerate(self.view["players"]):
            assert player["total"] == sum(entry["deltas"][index] for entry in history)

    def _send_any_entry(self) -> None:
        """Some samples are impossible, so it tries until one is taken."""
        someone = partial(self.chance.choice, self.view["seats"])
        while not self.send(
            entry := self.chance.choice(self._samples.events(self.chance, someone, self.view))
        ):
            assert self.refusal != "stale", "The table is not as it was acknowledged"
        self.counting.append(entry)

    def _race_for_the_table(self) -> None:
        claim = {"code": self.host.insist("POST", f"{self.path}/handoff", {}).json["code"]}
        rivals = [device for device in self.devices if device is not self.host]

        def try_claim(rival: Device) -> int:
            return rival.insist("POST", f"{self.path}/handoff/claim", claim).status

        with ThreadPoolExecutor() as pool:
            statuses = list(pool.map(try_claim, rivals))
        assert sorted(statuses) == [200, 403], statuses
        self.host = rivals[statuses.index(200)]
        self.assert_one_host()
        self.tally["handoffs raced"] += 1


class OnlineNight(Night):
    """One person against two bots, whose turns any server may take."""

    def __init__(self, urls: list[str], chance: Random, game: str) -> None:
        super().__init__(
            urls, chance, game=game, mode="online", players=[""] * 3, rules={"hands": None}
        )
        for _ in range(2):
            assert self.send({"type": "add_bot", "level": "basic"})

    def step(self) -> None:
        self.refresh()
        if self.view["play"]["phase"] != "playing":
            self.send({"type": "deal"})
        elif legal := self.view["play"]["legal"]:
            self.send({"type": "play", "cards": max(legal, key=len)})

    def verify(self) -> None:
        wait_for(self._waits_for_the_person, "the bots to take their turns")
        super().verify()
        assert sum(player["total"] for player in self.view["players"]) == 0

    def _waits_for_the_person(self) -> bool:
        self.refresh()
        return self.view["play"]["phase"] != "playing" or bool(self.view["play"]["legal"])
