"""A 自由計分 table as a thumb uses it."""

from playwright.sync_api import Locator, expect

from tests.browser.night_page import NightPage


class PadPage(NightPage):
    def box(self, player: int, what: str = "幾多分") -> Locator:
        return self.sheet.get_by_label(f"{self._name(player)}{what}", exact=True)

    def type_losses(self, winner: int, losses: dict[int, int | str]) -> None:
        self.tap(self.seat(winner))
        for player, lost in losses.items():
            self.box(player).fill(str(lost))

    def expect_note(self, note: str) -> None:
        expect(self.sheet.locator(".entry-note")).to_have_text(note)
