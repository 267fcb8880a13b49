"""A 鋤大D table as a thumb uses it."""

import re

from tests.browser.night_page import NightPage


class BigTwoPage(NightPage):
    def pick_cards(self, player: int, cards: int) -> None:
        question = self.sheet.get_by_role("group", name=f"{self._name(player)}剩幾多張")
        self.tap(question.get_by_role("button", name=re.compile(rf"^{cards}\b")))

    def play(self, *cards_left: int, liable: str | None = None) -> None:
        self.tap(self.seat(cards_left.index(0)))
        for player, cards in enumerate(cards_left):
            if cards:
                self.pick_cards(player, cards)
        if liable:
            self.tap(liable, "包")
        self.confirm(leaving=0)
