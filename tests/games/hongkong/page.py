"""A 港式 table as a thumb uses it, in Cantonese."""

import re

from playwright.sync_api import Locator, Page, expect

from tests.browser.table_page import TablePage


class HongkongPage(TablePage):
    def on(self, page: Page) -> "HongkongPage":
        return HongkongPage(page, self.token).visit()

    def option(self, group: str, start: object) -> Locator:
        """One whose label may be followed by a hint."""
        name = re.compile(rf"^{start}(?!\d)")
        return self.sheet.get_by_role("group", name=group).get_by_role("button", name=name)

    def begin_win(self, winner: int, discarder: int | None = None) -> None:
        self.tap(self.seat(winner))
        self.tap(self.option("邊個出銃", "自摸" if discarder is None else self._name(discarder)))

    def confirm(self) -> None:
        self.tap("確認")
        expect(self.page.locator("dialog.entry")).to_have_count(0)

    def win(self, winner: int, faan: int, discarder: int | None = None) -> None:
        self.begin_win(winner, discarder)
        self.tap(self.option("幾多番", faan))
        self.confirm()

    def expect_deal(self, centre: str, note: str, winds: str) -> None:
        expect(self.page.locator("#centre > *")).to_have_text([centre, note])
        expect(self.page.locator(".seat .name i")).to_have_text(list(winds))
        expect(self.seat(winds.index("東")).locator(".badge.marker")).to_have_text("莊")
