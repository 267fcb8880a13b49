"""The pages round the table suit a small phone, large text and a screen reader."""

import json

import pytest
from playwright.sync_api import Page

from paumajai.translations import LANGUAGES
from paumajai.web.pages.help import TOPICS

PATHS = ["/", "/offline", "/nowhere", *(f"/help/{topic}" for topic in TOPICS)]
LONG_NAME = "𨋢" * 20
KEPT = {
    "token": "a" * 22, "game": "paumajai", "name": LONG_NAME * 2, "players": [LONG_NAME] * 4,
    "role": "viewer", "closed": False, "hand": 12, "seen": 1_800_000_000_000,
}  # fmt: skip
SMALL_TARGETS = """() => [...document.querySelectorAll("a, button, summary, .input, .switch")]
  .filter((target) => target.checkVisibility())
  .filter((target) => Math.min(target.offsetWidth, target.offsetHeight) < 44)
  .map((target) => target.outerHTML)"""
OVERFLOW = """() => {
  const box = document.querySelector("dialog") ?? document.documentElement;
  return box.scrollWidth - box.clientWidth;
}"""


def each_screen(page: Page):
    stored = json.dumps({"format": 1, "value": [KEPT] * 5})
    page.add_init_script(f'localStorage["paumajai:tables"] = {json.dumps(stored)}')
    for path in PATHS:
        page.goto(path)
        page.locator("details").evaluate_all("(all) => all.forEach((one) => { one.open = true })")
        yield path
    page.goto("/")
    page.locator("#open").click()
    page.locator("dialog form > .button").click()  # Saves a preset.
    page.locator("dialog .choice").nth(5).click()  # Custom stakes.
    page.locator("dialog summary").click()
    yield "the form"


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_axe_finds_nothing(new_phone, assert_accessible, theme: str) -> None:
    page = new_phone(color_scheme=theme)
    for _ in each_screen(page):
        assert_accessible(page)


@pytest.mark.parametrize("language", LANGUAGES)
def test_all_fits_320_pixels_with_44_pixel_targets_and_with_large_text(new_phone, language) -> None:
    page = new_phone(width=320, height=568, language=language)
    for screen in each_screen(page):
        assert (page.evaluate(OVERFLOW), page.evaluate(SMALL_TARGETS)) == (0, []), screen
        page.evaluate("() => { document.documentElement.style.fontSize = '150%' }")
        assert page.evaluate(OVERFLOW) == 0, screen
