"""A circle's page, used as a person would."""

from playwright.sync_api import Locator, Page, expect

from tests.browser.settling import Night, tap


class CirclePage:
    def __init__(self, page: Page) -> None:
        self.page = page
        self.sheet = page.locator("dialog[open]").last

    @classmethod
    def with_nights(cls, owner: Page, *nights: Night, name: str = "星期五雀友") -> "CirclePage":
        """Made through the API, then opened."""
        token = owner.request.post("/api/circles", data={"name": name}).json()["token"]
        for base, night in enumerate(nights):
            add = {"id": night.token, "base": base, "type": "add_night", "table": night.token}
            assert owner.request.post(f"/api/circles/{token}/events", data=add).status == 201
        owner.goto(f"/c/{token}")
        return cls(owner)

    def on(self, phone: Page) -> "CirclePage":
        phone.goto(self.page.url)
        return CirclePage(phone)

    def expect_standings(self, *standings: tuple[str, str]) -> None:
        expect(self.page.locator("#standings .league b")).to_have_text(_flat(standings))

    def expect_transfers(self, *transfers: tuple[str, str, str]) -> None:
        expect(self.page.locator(".transfer:not(.paid) b")).to_have_text(_flat(transfers))

    def expect_told(self, words: str) -> None:
        expect(self.page.locator(".toast")).to_contain_text(words)

    def box(self, payer: str) -> Locator:
        slip = self.page.locator(
            ".transfer", has=self.page.locator("b:first-child", has_text=payer)
        )
        return slip.get_by_role("checkbox")

    def open(self, name: str) -> None:
        """Taps a button of the page, and waits for its sheet."""
        expect(self.sheet).to_have_count(0)
        tap(self.page, name)
        expect(self.sheet).to_be_visible()

    def tap(self, *names: str) -> None:
        for name in names:
            tap(self.sheet, name)

    def follow(self, name: str) -> None:
        self.page.get_by_role("link", name=name).first.press("Enter")

    def type(self, text: str) -> None:
        self.sheet.get_by_role("textbox").first.fill(text)
        self.sheet.get_by_role("textbox").first.press("Enter")

    def choose(self, question: int, name: str) -> None:
        tap(self.sheet.get_by_role("group").nth(question), name)

    def come_back(self) -> None:
        """As after a look at WhatsApp."""
        self.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def lose_the_reply(route) -> None:
    route.fetch()
    route.abort()


def _flat(rows: tuple[tuple[str, ...], ...]) -> list[str]:
    return [cell for row in rows for cell in row]
