"""The table page as a thumb uses it, in Cantonese."""

import re
import time
import uuid
from collections.abc import Sequence

from playwright.sync_api import Locator, Page, expect

from paumajai.ledger.amounts import points, signed
from tests.servers import wait_for

NAMES = ["嫲嫲", "阿明", "Ken", "二家姐"]
KONGS = {"exposed": "明槓（打出）", "added": "明槓（加槓）", "concealed": "暗槓"}
CHASES = {"chase": "追", "chased": "被追", "landlord": "鬥地主", "landlorded": "被鬥地主"}
ONE_TAP_SECONDS = 0.16
KEPT_OFFLINE = """async () => Boolean(await caches.match(location.pathname, { ignoreVary: true }))
  && Boolean(navigator.serviceWorker.controller)"""
# The page shows an entry or a change of seats before the server has it.
IS_SENDING = """(token) => navigator.onLine
  && Boolean(document.querySelector("#status[data-status=live]"))
  && Object.keys(localStorage).some((key) => key.includes(`outbox:${token}:`))"""


class TablePage:
    def __init__(self, page: Page, token: str) -> None:
        self.page = page
        self.token = token
        self.api = f"/api/tables/{token}"
        self.taps = 0
        self._stepped_at = 0.0

    @classmethod
    def create(cls, page: Page, **options: object) -> "TablePage":
        """A new table with this phone as its host, which has not gone to it."""
        answer = page.request.post("/api/tables", data={"players": NAMES} | options)
        assert answer.status == 201, answer.text()
        return cls(page, answer.json()["token"])

    @classmethod
    def open(cls, page: Page, **options: object) -> "TablePage":
        return cls.create(page, **options).visit()

    def on(self, page: Page) -> "TablePage":
        """The same table on another phone or tab."""
        return TablePage(page, self.token).visit()

    def visit(self, status: str = "live") -> "TablePage":
        self.page.goto(f"/t/{self.token}")
        self.expect_status(status)
        return self.ready()

    def ready(self) -> "TablePage":
        """Its sheets have loaded, so the signal can be cut."""
        self.page.wait_for_selector("body.complete")
        return self

    @property
    def sheet(self) -> Locator:
        return self.page.locator("dialog[open]").last

    def seat(self, player: int) -> Locator:
        return self.page.locator(f'.seat[data-player="{player}"]')

    def button(self, label: str, group: str | None = None) -> Locator:
        scope = self.sheet.get_by_role("group", name=group) if group else self.sheet
        return scope.get_by_role("button", name=label, exact=True)

    def tap(self, target: Locator | str, group: str | None = None) -> None:
        self.taps += 1
        (self.button(target, group) if isinstance(target, str) else target).tap()

    def menu(self, label: str) -> None:
        self.tap(self.page.locator("#menu"))
        expect(self.sheet.locator("summary").first).to_be_visible()
        if not self.button(label).is_visible():
            self.unfold()
        self.tap(label)

    def whole_menu(self) -> None:
        self.tap(self.page.locator("#menu"))
        self.unfold()

    def unfold(self) -> None:
        folds = self.sheet.locator("summary")
        for fold in (folds.last, folds.first):
            self.tap(fold)

    def undo(self) -> None:
        self._step("#undo")

    def redo(self) -> None:
        self._step("#redo")

    def _step(self, control: str) -> None:
        # A test's taps can come so close together that the page takes them for one.
        time.sleep(max(0, self._stepped_at + ONE_TAP_SECONDS - time.monotonic()))
        self.tap(self.page.locator(control))
        self._stepped_at = time.monotonic()

    def record(self, **event: object) -> None:
        self.pick(event)
        self.tap("確認")
        expect(self.page.locator("dialog[open]")).to_have_count(0)

    def pick(self, event: dict) -> None:
        """Every tap that a player would make for this entry, up to the confirmation."""
        if event["type"] == "draw":
            self.tap(self.page.locator("#middle"))
            return
        owner = event.get("winner", event.get("player", event.get("winners", [None])[0]))
        self.tap(self.seat(owner))
        match event["type"]:
            case "self_draw":
                if event.get("payer") is None:
                    self.tap("自摸")
                else:
                    self.tap("更多")
                    self.tap("搶槓、槓上開花")
                    self.tap(self._name(event["payer"]), "邊個包")
                self.tap(str(event["horses"]), "獎馬")
            case "discard_win":
                self.tap(f"{self._name(event['discarder'])} 出銃")
                for winner in event["winners"][1:]:
                    self.tap(self._name(winner), "一炮多響")
            case "kong":
                self.tap("槓")
                self.tap(KONGS[event["kind"]])
                if event["kind"] == "exposed":
                    self.tap(self._name(event["discarder"]))
            case "chase":
                self.tap("追／鬥地主")
                self.tap(CHASES[event["kind"]])
                self.tap("全部人" if event["target"] is None else self._name(event["target"]))
            case "false_win":
                self.tap("更多")
                self.tap("詐糊")
        if "amount" in event:
            self.sheet.get_by_label("每人幾多").fill(points(event["amount"]))

    def _name(self, player: int) -> str:
        return self.seat(player).locator("bdi").text_content()

    def post(self, **event: object) -> dict:
        """Records an event with this phone's cookie, behind the page's back."""
        wait_for(lambda: not self.page.evaluate(IS_SENDING, self.token), "the page's own entries")
        body = {"id": uuid.uuid4().hex, "base": self.stored()["version"], **event}
        answer = self.page.request.post(f"{self.api}/events", data=body)
        assert answer.status == 201, answer.text()
        return answer.json()

    def stored(self) -> dict:
        return self.page.request.get(self.api).json()

    def hand_over_to(self, other: "TablePage") -> None:
        self.menu("交出記分（換機碼）")
        other.claim(self.page.locator("p.code").text_content())
        expect(self.page.locator("#watching")).to_be_visible()

    def claim(self, code: str) -> None:
        self.menu("我嚟記分（換機／換人揸機）")
        self.page.get_by_label("六位數換機碼").fill(code)
        self.tap("確認")
        expect(self.page.locator("#undo")).to_be_visible()

    def expect_totals(self, totals: Sequence[float]) -> None:
        """In points, by seat."""
        figures = [signed(round(total * 100)) for total in totals]
        expect(self.page.locator(".seat .total")).to_have_text(figures)

    def expect_status(self, status: str) -> None:
        expect(self.page.locator("#status")).to_have_attribute("data-status", status)

    def expect_unsent(self, count: int) -> None:
        mark = self.page.locator("#unsent")
        expect(mark).to_have_text(re.compile(rf"^{count} "))
        expect(mark).to_be_visible(visible=count > 0)

    def cut_signal(self) -> None:
        self.page.context.set_offline(True)

    def restore_signal(self) -> None:
        self.page.context.set_offline(False)
