"""Names as people type them: tidied, counted and compared the way people would."""

import unicodedata

import regex

from paumajai.ledger.phrases import Phrase, say
from paumajai.ledger.refusals import Invalid

MAX_PLAYER_NAME = 20
MAX_TABLE_NAME = 40
MAX_NOTE = 60
MAX_LABEL = 40
# The longest joined emoji has 10 code points; a pile of accents must not pass as one character.
MAX_CODE_POINTS_PER_CHARACTER = 16

_CHARACTER = regex.compile(r"\X")
_SPACES = regex.compile(r"[\s\p{Cc}]+")
# Direction overrides would reverse the figures that follow a name.
_DIRECTION_MARKS = regex.compile(r"\p{Bidi_Control}")
_INVISIBLE = regex.compile(r"[\p{Default_Ignorable_Code_Point}\u2800]")
_BLANK_ENDS = regex.compile(r"^[ \u200b\u2060\ufeff]+|[ \u200b\u2060\ufeff]+$")


def likeness(name: str) -> str:
    """Equal for two names that a reader could not tell apart."""
    visible = _INVISIBLE.sub("", name)
    return " ".join(unicodedata.normalize("NFKC", visible).casefold().split())


def player_name(typed: str, field: str) -> str:
    too_long = say("A name can have at most {limit} characters.", limit=MAX_PLAYER_NAME)
    return _tidied(typed, MAX_PLAYER_NAME, too_long, field)


def table_name(typed: str, field: str = "name") -> str:
    too_long = say("A name can have at most {limit} characters.", limit=MAX_TABLE_NAME)
    return _tidied(typed, MAX_TABLE_NAME, too_long, field)


def payee_note(typed: str, field: str = "note") -> str:
    too_long = say("A note can have at most {limit} characters.", limit=MAX_NOTE)
    return _tidied(typed, MAX_NOTE, too_long, field)


def label(typed: str, field: str = "label") -> str:
    too_long = say("A label can have at most {limit} characters.", limit=MAX_LABEL)
    return _tidied(typed, MAX_LABEL, too_long, field)


def avatar(typed: str, field: str = "avatar") -> str:
    return _tidied(typed, 1, say("An avatar is one emoji or one letter."), field)


def _tidied(typed: str, limit: int, too_long: Phrase, field: str) -> str:
    if len(typed) <= limit * MAX_CODE_POINTS_PER_CHARACTER:
        text = _BLANK_ENDS.sub("", _SPACES.sub(" ", _DIRECTION_MARKS.sub("", typed)))
        if len(_CHARACTER.findall(text)) <= limit:
            return text if likeness(text) else ""
    raise Invalid(too_long, code="too_long", field=field)
