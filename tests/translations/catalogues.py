"""The .po files as written, and which of them serves which script."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from babel.messages.pofile import read_po

from paumajai.translations import BROWSER_PREFIX, LANGUAGES, catalogue_files
from tests.translations.sources import ROOT

TRANSLATED = [language for language in LANGUAGES if language != "en"]
SERVER = "server"


class Entry(NamedTuple):
    file: Path
    line: int
    forms: tuple[str, ...]
    translation: str

    @property
    def place(self) -> str:
        return f"{self.file.relative_to(ROOT)}:{self.line}"

    @property
    def area(self) -> str:
        """The server's files are merged, so they count as one area."""
        return self.file.stem if self.file.stem.startswith(BROWSER_PREFIX) else SERVER


def _as_tuple(forms: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    return (forms,) if isinstance(forms, str) else tuple(forms or ("",))


@cache
def entries(language: str) -> list[Entry]:
    found = []
    for file in catalogue_files(language):
        with file.open("rb") as source:
            catalogue = read_po(source, locale="zh", abort_invalid=True)
        found += [
            Entry(
                file,
                message.lineno or 0,
                _as_tuple(message.id),
                "" if message.fuzzy else _as_tuple(message.string)[0],
            )
            for message in catalogue
            if message.id
        ]
    return found


def area_of_script(file: Path) -> str:
    """`js-FOLDER`, where the folder is one of `static/js/` or `static/games/`."""
    return BROWSER_PREFIX + file.relative_to(ROOT / "static").parts[1]
