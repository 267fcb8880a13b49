"""The pages that are only read suit a small phone, large text and a screen reader."""

from itertools import cycle

from playwright.sync_api import expect

from paumajai.translations import LANGUAGES
from paumajai.web.pages.help import TOPICS
from tests.browser.large_text import broken_words

PATHS = ["/offline", "/nowhere", *(f"/help/{topic}" for topic in TOPICS)]
SMALL_TARGETS = """() => [...document.querySelectorAll("a, button, summary, .input, .switch")]
  .filter((target) => target.checkVisibility())
  .filter((target) => Math.min(target.offsetWidth, target.offsetHeight) < 44)
  .map((target) => target.outerHTML)"""
LARGEST_TEXT = """() => {
  document.documentElement.dataset.textSize = "200";
  document.documentElement.classList.add("large-text");
}"""
OVERFLOW = """() => {
  const box = document.querySelector("dialog") ?? document.documentElement;
  return box.scrollWidth - box.clientWidth;
}"""


def test_each_page_fits_320_pixels_at_any_text_size_and_is_accessible(new_phone, assert_accessible):
    page = new_phone(width=320, height=568)
    for path, theme in zip(PATHS, cycle(["light", "dark"])):
        page.emulate_media(color_scheme=theme)
        for language in LANGUAGES.keys() - {"zh-Hans"}:  # Its lines are as long as Cantonese.
            page.goto(f"{path}?lang={language}")
            page.locator("details").evaluate_all("(all) => all.map((one) => one.open = true)")
            assert (page.evaluate(OVERFLOW), page.evaluate(SMALL_TARGETS)) == (0, []), path
            page.evaluate(LARGEST_TEXT)
            assert (page.evaluate(OVERFLOW), broken_words(page)) == (0, []), path
        assert_accessible(page)


def test_the_help_leads_back_to_the_table_after_other_topics_and_a_change_of_language(new_phone):
    page = new_phone()
    table = page.request.post("/api/tables", data={}).json()["url"]
    page.goto(table)
    page.evaluate("location.assign('/help/rules')")
    page.get_by_role("link", name="港式").click()
    page.get_by_role("link", name="English").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("How Hong Kong style is scored")
    expect(page.get_by_role("link", name="Go back")).to_have_attribute("href", table)
    assert table.rpartition("/")[2] not in page.url
