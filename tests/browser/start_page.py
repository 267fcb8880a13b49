"""The start page as a thumb uses it."""

from playwright.sync_api import Page, expect


def choose_game(page: Page, game: str) -> None:
    page.locator(f"[data-game={game}]").tap()
    expect(page.locator(".game-list")).to_have_count(0)


def open_form(page: Page, game: str | None = None) -> Page:
    """With no game, that of the big button."""
    page.goto("/")
    page.locator("#other-games" if game else "#open").tap()
    if game:
        choose_game(page, game)
    expect(page.locator("dialog.opening")).to_be_visible()
    return page
