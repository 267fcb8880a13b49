import re

from rcssmin import cssmin

from paumajai.config import RESOURCE_ROOT

# Values that hold a `var()` are kept as written, so spaces that CSS ignores are taken out.
RULES = r"""(text) => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(text);
  const plain = (rule) => rule.cssText
    .replace(/\s+/g, " ")
    .replace(/ ?([,/:]) ?|(\() | (\))/g, "$1$2$3");
  return [...sheet.cssRules].map(plain);
}"""


def test_a_browser_reads_each_minified_stylesheet_as_it_reads_the_source(browser) -> None:
    sources = sorted((RESOURCE_ROOT / "static").rglob("*.css"))
    assert sources
    with browser.new_page() as page:
        for file in sources:
            source = re.sub(r"@import .*", "", file.read_text(encoding="utf-8"))
            assert page.evaluate(RULES, cssmin(source)) == page.evaluate(RULES, source), file.name
