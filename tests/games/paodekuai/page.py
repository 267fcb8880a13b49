"""跑得快's two pages as a thumb uses them, in Cantonese."""

import re
from collections.abc import Sequence

from playwright.sync_api import Locator, Page, expect

from paumajai.config import sqlite_url
from paumajai.games.paodekuai.online.events import Dealt
from paumajai.store.migrate import opened
from paumajai.store.store import Store
from paumajai.tables.tables import Tables
from tests.browser.night_page import NightPage
from tests.browser.table_page import NAMES
from tests.servers import Server


class ScorePage(NightPage):
    @classmethod
    def start(cls, page: Page, seats: int = 3, **rules: object) -> "ScorePage":
        return cls.open(page, game="paodekuai", players=NAMES[:seats], rules=rules)

    def bomb(self, player: int, size: int = 3) -> None:
        self.tap(self.seat(player))
        self.tap(f"炸弹 {size} 張")
        self.confirm(leaving=0)

    def pick_hand(self, cards_left: Sequence[int], bird: str = "") -> None:
        self.tap(self.seat(cards_left.index(0)))
        for name, left in zip(NAMES, cards_left, strict=False):
            if left:
                self.tap("10 春天" if left == 10 else str(left), f"{name}剩幾多張")
        if bird:
            self.tap(bird, "♥10")

    def pick_bonus(self, name: str, term: str) -> None:
        if not self.sheet.locator("details[open]").count():
            self.tap(self.sheet.locator("summary"))
        self.tap(name, "邊個有名堂")
        self.tap(term)


class OnlinePage(NightPage):
    @classmethod
    def start(cls, page: Page, seats: int = 3, **rules: object) -> "OnlinePage":
        players = [NAMES[0]] + [""] * (seats - 1)
        return cls.open(page, game="paodekuai", mode="online", players=players, rules=rules)

    def on(self, page: Page) -> "OnlinePage":
        return OnlinePage(page, self.token).visit()

    def press(self, label: str) -> None:
        self.tap(self.page.locator(".controls").get_by_role("button", name=label, exact=True))

    def sit(self, name: str, avatar: str = "🐯") -> "OnlinePage":
        self.press("埋位")
        self.sheet.get_by_label("你個名").fill(name)
        self.tap(avatar)
        self.confirm("坐低", leaving=0)
        return self

    def claim_seat(self, code: str) -> None:
        self.press("我本來有位")
        self.sheet.get_by_role("textbox").fill(code)
        self.confirm(leaving=0)

    def card(self, card: str) -> Locator:
        return self.page.locator(f'#fan [data-card="{card}"]')

    def cards(self, which: str = "") -> list[str]:
        buttons = self.page.locator(f"#fan button{which}")
        return buttons.evaluate_all("(all) => all.map((one) => one.dataset.card)")

    def picked(self) -> list[str]:
        return self.cards("[aria-pressed=true]")

    def try_cards(self, cards: str) -> None:
        for card in set(cards.split()) ^ set(self.picked()):
            self.tap(self.card(card))
        self.press("出牌")

    def play_cards(self, cards: str) -> None:
        self.expect_my_turn()
        self.try_cards(cards)
        expect(self.card(cards.split()[0])).to_have_count(0)

    def play_hint(self) -> None:
        self.expect_my_turn()
        self.page.locator("#hint").tap()
        first = self.picked()[0]
        self.page.locator("#play").tap()
        expect(self.card(first)).to_have_count(0)

    def expect_my_turn(self) -> None:
        expect(self.page.locator(".controls")).to_have_class(re.compile("my-turn"))

    def plate(self, seat: int) -> Locator:
        return self.page.locator(f'.place:has([data-player="{seat}"])')

    def expect_points(self, figures: str) -> None:
        for seat, figure in enumerate(figures.split()):
            expect(self.plate(seat).locator(".points")).to_have_text(figure)


def deal_behind_the_server(server: Server, table: OnlinePage, hands: list[list[str]]) -> None:
    """No route takes a deal, so it goes straight into the log."""
    with opened(sqlite_url(server.data_dir / "paumajai.sqlite3")) as database:
        tables = Tables(Store(database.engine))
        assert tables.append(tables.load(table.token), Dealt(type="deal", hands=hands, leader=None))


def dealt_table(
    server: Server, pages: Sequence[Page], hands: list[list[str]], **rules: object
) -> list[OnlinePage]:
    """Seats these phones and deals these cards."""
    options = {"game": "paodekuai", "mode": "online", "rules": rules}
    players = [NAMES[0]] + [""] * (len(hands) - 1)
    token = (
        pages[0].request.post("/api/tables", data=options | {"players": players}).json()["token"]
    )
    phones = [OnlinePage(page, token) for page in pages]
    for phone, name in zip(phones[1:], NAMES[1:], strict=False):
        assert phone.page.request.post(f"{phone.api}/seats", data={"name": name}).status == 201
    for _ in hands[len(pages) :]:
        phones[0].post(type="add_bot", level="basic")
    deal_behind_the_server(server, phones[0], hands)
    for phone in phones:
        phone.visit()
    return phones
