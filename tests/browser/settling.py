"""A short night for the tests of 收皮 and of what it shares."""

import uuid

from playwright.sync_api import Locator, Page, expect

from tests.share.reports import FRIENDS

ENTRIES = [
    {"type": "self_draw", "winner": 0, "horses": 2},  # +180  −60  −60  −60
    {"type": "kong", "player": 2, "kind": "concealed"},  # +160  −80    0  −80
    {"type": "discard_win", "winners": [0], "discarder": 1},  # +180 −100    0  −80
    {"type": "self_draw", "winner": 0, "horses": 0},  # +240 −120  −20 −100
    {"type": "discard_win", "winners": [2], "discarder": 1},  # +240 −140    0 −100
]
STANDINGS = [("嫲嫲", "+240"), ("Ken", "0"), ("二家姐", "−100"), ("阿明", "−140")]
TRANSFERS = [("阿明", "嫲嫲", "140"), ("二家姐", "嫲嫲", "100")]

STICKING_OUT = """(root) => [...root.querySelectorAll("*")]
  .filter((each) => !each.closest(".figures, .visually-hidden") && each.getClientRects().length)
  .filter((each) => {
    const { left, right } = each.getBoundingClientRect();
    return left < -0.5 || right > document.documentElement.clientWidth + 0.5;
  })
  .map((each) => each.outerHTML.slice(0, 80))"""


class Night:
    def __init__(self, host: Page, entries=ENTRIES, **options) -> None:
        self.host = host
        options = {"name": "星期五枱", "players": FRIENDS} | options
        self.token = host.request.post("/api/tables", data=options).json()["token"]
        self.api = f"/api/tables/{self.token}"
        for entry in entries:
            self.record(**entry)

    def get(self, route: str = ""):
        return self.host.request.get(self.api + route).json()

    def record(self, **event) -> None:
        event |= {"id": uuid.uuid4().hex, "base": self.get()["version"]}
        reply = self.host.request.post(f"{self.api}/events", data=event)
        assert reply.status == 201, reply.text()

    def settle(self, phone: Page) -> Locator:
        """Opens the table on this phone, taps 收皮 and returns the screen."""
        phone.goto(f"/t/{self.token}")
        phone.locator("body.complete #settle").click()
        screen = phone.locator("dialog.settle")
        expect(screen.locator(".standings")).to_be_visible()
        return screen


def figures(root: Locator | Page, rows: str) -> list[tuple[str, ...]]:
    """The names and the figure of each standing or transfer."""
    return [tuple(row.locator("b").all_text_contents()) for row in root.locator(rows).all()]


def top_sheet(page: Page) -> Locator:
    return page.locator("dialog[open]").last


def tap(root: Locator | Page, name: str) -> None:
    """By keyboard, since two quick taps on one spot count as a double tap."""
    root.get_by_role("button", name=name, exact=True).press("Enter")
