"""The score sheet, the people and the table's own menu, as a thumb uses them."""

from playwright.sync_api import Locator, expect

from tests.browser.table_page import TablePage

PEOPLE = "改名、調位、換人"
MANAGE = "再開一枱、匯出同其他"


class NightPage(TablePage):
    def on(self, page) -> "NightPage":
        return NightPage(page, self.token).visit()

    def expect_sheets(self, count: int) -> None:
        expect(self.page.locator("dialog[open]")).to_have_count(count)

    def close_sheet(self) -> None:
        self.tap("關閉")

    def open_scores(self) -> None:
        self.tap(self.page.locator("#records"))
        expect(self.page.locator(".scores thead")).to_be_visible()

    @property
    def lines(self) -> Locator:
        """Newest first."""
        return self.page.locator(".scores .line")

    def line(self, words: str) -> Locator:
        return self.lines.filter(has_text=words)

    def hand(self, number: int) -> Locator:
        return self.page.locator(".scores .hand").filter(has_text=f"第 {number} 局")

    def open_line(self, words: str) -> None:
        self.tap(self.line(words).get_by_role("button"))
        self.expect_sheets(2)

    def confirm(self, label: str = "確認", leaving: int = 1) -> None:
        self.tap(label)
        self.expect_sheets(leaving)

    def expect_preview(self, figures: str) -> None:
        expect(self.sheet.locator(".preview b")).to_have_text(figures.split())

    def swap(self, one: str, other: str) -> None:
        self.menu(PEOPLE)
        for label in ("調位", one, other):
            self.tap(label)
        self.confirm()
        self.close_sheet()

    def substitute(self, leaver: str, *, newcomer: str = "", returner: str = "") -> None:
        self.menu(PEOPLE)
        self.tap("換人")
        self.tap(leaver, "邊個落場")
        if returner:
            self.tap(returner, "邊個返嚟")
        else:
            self.sheet.get_by_role("textbox").fill(newcomer)
        self.confirm()
        self.close_sheet()

    def choose(self, label: str) -> None:
        """A row of the table's own menu, whose name goes on with a hint."""
        self.menu(MANAGE)
        self.tap(self.page.locator(".manage").get_by_role("button", name=label))

    def expect_seated(self, *names: str) -> None:
        expect(self.page.locator(".seat bdi")).to_have_text(list(names))

    def moved(self) -> "NightPage":
        """The table at the new link that this phone has gone to."""
        self.page.wait_for_url(lambda url: "/t/" in url and self.token not in url)
        table = NightPage(self.page, self.page.url.rpartition("/t/")[2])
        table.expect_status("live")
        return table


def expect_figures(block: Locator, figures: str) -> None:
    """A line's deltas or a hand's running totals, seats first and then those sitting out."""
    expect(block.locator("td:not([colspan])")).to_have_text(figures.split())
