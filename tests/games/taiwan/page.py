"""A 台灣牌 table as a thumb uses it, in Cantonese."""

from playwright.sync_api import Page, expect

from tests.browser.night_page import NightPage


class TaiwanPage(NightPage):
    def on(self, page: Page) -> "TaiwanPage":
        return TaiwanPage(page, self.token).visit()

    def type_faan(self, faan: int, group: str = "幾多") -> None:
        for digit in str(faan):
            self.tap(digit, group)

    def pick_win(self, winner: int, faan: int, discarder: int | None = None) -> None:
        self.tap(self.seat(winner))
        self.tap("自摸" if discarder is None else f"{self._name(discarder)} 出銃", "邊個出銃")
        self.type_faan(faan)

    def win(self, winner: int, faan: int, discarder: int | None = None) -> None:
        self.pick_win(winner, faan, discarder)
        self.confirm(leaving=0)

    def expect_note(self, note: str) -> None:
        expect(self.sheet.locator(".entry-note")).to_have_text(note)

    def expect_debts(self, player: int, *debts: str) -> None:
        expect(self.seat(player).locator(".badge.debt")).to_have_text(list(debts))
