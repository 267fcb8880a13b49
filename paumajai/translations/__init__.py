"""The catalogues: one gettext file for each language and area, read without a compile step.

English is the source language. The shared files are here, and a game's are in its own
`translations` folder. The `js-*.po` files are merged for the scripts, and the others for the
server.
"""

from collections.abc import Iterable
from functools import cache
from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from babel.support import Translations

from paumajai.ledger.direction import isolated
from paumajai.ledger.phrases import Phrase, Spellings, say

LANGUAGES = {"yue": "廣東話", "en": "English", "zh-Hans": "简体中文"}
BROWSER_PREFIX = "js-"


def catalogue_files(language: str) -> list[Path]:
    package = Path(__file__).parent.parent
    return sorted(package.glob(f"**/translations/{language.replace('-', '_')}/*.po"))


def _merged(files: Iterable[Path]) -> Catalog:
    # Neither Cantonese nor Mandarin has plural forms, and English has no file.
    merged = Catalog(locale="zh", fuzzy=False)
    for file in files:
        with file.open("rb") as source:
            for message in read_po(source, locale="zh"):
                if message.id:
                    merged[message.id] = message
    return merged


@cache
def server_translations(language: str) -> Translations:
    files = catalogue_files(language)
    compiled = BytesIO()
    write_mo(compiled, _merged(file for file in files if not file.name.startswith(BROWSER_PREFIX)))
    compiled.seek(0)
    return Translations(compiled)


@cache
def browser_translations(language: str) -> dict[str, str]:
    """Source string (the singular, of a plural) to translation, for every script."""
    files = [file for file in catalogue_files(language) if file.name.startswith(BROWSER_PREFIX)]
    return {
        _first(message.id): _first(message.string)
        for message in _merged(files)
        if message.id and message.string
    }


def _first(forms: str | tuple[str, ...] | list[str]) -> str:
    return forms if isinstance(forms, str) else forms[0]


class Translator:
    """Puts phrases into one language, inside a request or outside one."""

    def __init__(self, language: str) -> None:
        self.language = language
        self._catalogue = server_translations(language)

    def __call__(self, phrase: object, /) -> str:
        if isinstance(phrase, Phrase):
            values = {name: self._within_a_line(value) for name, value in phrase.values.items()}
            return self._template(phrase).format_map(values)
        if isinstance(phrase, Spellings):
            return phrase.spelled(self.language)
        if isinstance(phrase, list | tuple):
            return self(say(", ")).join(map(self._within_a_line, phrase))
        return str(phrase)

    def __reduce__(self) -> tuple[object, ...]:
        """Another process reads the catalogue for itself."""
        return words_for, (self.language,)

    def _within_a_line(self, value: object) -> str:
        return isolated(value) if isinstance(value, str) else self(value)

    def _template(self, phrase: Phrase) -> str:
        if phrase.plural is None:
            return self._catalogue.gettext(phrase.source)
        count = 1 if phrase.values["count"] == 1 else 2
        return self._catalogue.ngettext(phrase.source, phrase.plural, count)


@cache
def words_for(language: str) -> Translator:
    return Translator(language)
