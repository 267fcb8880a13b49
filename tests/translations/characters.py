"""Which Chinese characters a reader of English, or of simplified Chinese, would stumble on."""

from html.parser import HTMLParser

import regex

CHINESE = regex.compile(r"\p{Script=Han}+")
GLOSS = regex.compile(r"(?<=[^\s\p{Script=Han}] )\([^()]*\)")
# GB 2312 is the standard set of simplified characters, but it keeps these for a few rare words.
TRADITIONAL_IN_GB2312 = "後於麽徵夥乾"


def chinese_needed(english: str) -> list[str]:
    """Chinese may only follow its English, in brackets: "Bomb (炸弹)"."""
    return CHINESE.findall(GLOSS.sub("", english))


def not_simplified(text: str) -> list[str]:
    return [
        character
        for character in "".join(CHINESE.findall(text))
        if character in TRADITIONAL_IN_GB2312 or not character.encode("gb2312", "ignore")
    ]


STUMBLES = {"en": chinese_needed, "zh-Hans": not_simplified}


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.texts: list[str] = []
        self._skipping: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = dict(attrs)
        if self._skipping:
            self._skipping += [tag] * (tag == self._skipping[0])
        elif tag == "script" or (tag != "html" and "lang" in given):
            self._skipping = [tag]
        else:
            spoken = ("aria-label", "alt", "title", "placeholder", "content")
            self.texts += filter(None, map(given.get, spoken))

    def handle_endtag(self, tag: str) -> None:
        if tag in self._skipping:
            self._skipping.pop()

    def handle_data(self, data: str) -> None:
        if not self._skipping:
            self.texts.append(data)


def texts_of(page: str) -> list[str]:
    """What a page shows or speaks, but for parts with a `lang` of their own, such as the logo."""
    reader = _Reader()
    reader.feed(page)
    return reader.texts
