"""What large text does to a screen, as scripts that look at the top sheet or else the page."""

from playwright.sync_api import Page

TEXTS = """() => {
  const root = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  return texts.filter(({ parentElement: parent }) =>
    parent.checkVisibility() && !parent.closest(".visually-hidden"));
}"""
BROKEN_WORDS = rf"""() => ({TEXTS})().flatMap((text) =>
  [...text.data.matchAll(/[A-Za-z]{{2,}}|[+−]?\d[\d,.]*\d/g)].filter((word) => {{
    const range = new Range();
    range.setStart(text, word.index);
    range.setEnd(text, word.index + word[0].length);
    return new Set([...range.getClientRects()].map(({{ top }}) => Math.round(top))).size > 1;
  }}).map((word) => `${{word[0]}} in ${{text.parentElement.cloneNode().outerHTML}}`))"""


def broken_words(page: Page) -> list[str]:
    """English words and figures that begin on one line and end on the next."""
    return page.evaluate(BROKEN_WORDS)
