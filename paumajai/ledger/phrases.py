"""Sentences that wait for a reader before they take a language."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Protocol

DEFAULT_LANGUAGE = "yue"


@dataclass(frozen=True, slots=True)
class Phrase:
    """An English source string and the values of its `{placeholders}`.

    A value may be another phrase, a `Spellings`, or a list or tuple of either.
    """

    source: str
    values: Mapping[str, object]
    plural: str | None = None


@dataclass(frozen=True, slots=True)
class Spellings:
    """Text that is already written in each language, as (language, text) with the default first."""

    by_language: tuple[tuple[str, str], ...]

    def spelled(self, language: str) -> str:
        for written_in, text in self.by_language:
            if written_in == language:
                return text
        return self.by_language[0][1]


class Words(Protocol):
    """Puts phrases into one reader's language."""

    @property
    def language(self) -> str: ...

    def __call__(self, phrase: Phrase | Spellings | str, /) -> str: ...

    def __hash__(self) -> int: ...


def say(source: str, /, **values: object) -> Phrase:
    return Phrase(source, values)


def say_count(singular: str, plural: str, count: int, /, **values: object) -> Phrase:
    return Phrase(singular, {"count": count, **values}, plural)
