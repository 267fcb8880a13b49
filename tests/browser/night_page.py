"""The score sheet, the people and the table's own menu, as a thumb uses them."""

from playwright.sync_api import Locator, expect

from tests.browser.table_page import TablePage

PEOPLE = "改名、調位、換人"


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
    def hands(self) -> Locator:
        """Newest first."""
        return self.page.locator(".hand-line")

    @property
    def lines(self) -> Locator:
        """The entries of the hands that are open, newest first."""
        return self.page.locator(".entry-line")

    def line(self, words: str) -> Locator:
        return self.lines.filter(has_text=words)

    def hand(self, number: int) -> Locator:
        return self.page.locator(f'.hand-line[data-hand="{number}"]')

    def open_hand(self, number: int) -> None:
        toggle = self.hand(number).get_by_role("button")
        if toggle.get_attribute("aria-expanded") == "false":
            self.tap(self.hand(number))
        expect(toggle).to_have_attribute("aria-expanded", "true")

    def open_line(self, words: str, hand: int | None = None) -> None:
        if hand:
            self.open_hand(hand)
        self.tap(self.line(words).get_by_role("button"))
        self.expect_sheets(2)

    def expect_sheet_totals(self, figures: str) -> None:
        expect(self.page.locator(".scores thead b")).to_have_text(figures.split())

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

    def substitute(self, leaver: int, *, newcomer: str = "", returner: str = "") -> None:
        self.tap(self.seat(leaver))
        self.tap("換人")
        if newcomer:
            self.sheet.get_by_label("新嚟嗰個叫咩名").fill(newcomer)
        self.confirm(returner or "確認", leaving=0)

    def expect_seated(self, *names: str) -> None:
        expect(self.page.locator(".seat bdi")).to_have_text(list(names))

    def moved(self) -> "NightPage":
        """The table at the new link that this phone has gone to."""
        self.page.wait_for_url(lambda url: "/t/" in url and self.token not in url)
        table = NightPage(self.page, self.page.url.rpartition("/t/")[2])
        table.expect_status("live")
        return table


def expect_figures(block: Locator, figures: str) -> None:
    """A hand's or an entry's amounts, in the order in which people came."""
    expect(block.locator("td.gain, td.loss, td.level")).to_have_text(figures.split())
