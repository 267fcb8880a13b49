"""Keeps a right-to-left name from turning round the line that holds it."""

import regex

LEFT_TO_RIGHT_MARK = "\u200e"
_ISOLATE, _END_OF_ISOLATE = "\u2068", "\u2069"
_RIGHT_TO_LEFT = regex.compile(r"[\p{Bidi_Class=R}\p{Bidi_Class=AL}\p{Bidi_Class=AN}]")


def has_right_to_left(text: str) -> bool:
    return not text.isascii() and _RIGHT_TO_LEFT.search(text) is not None


def isolated(typed: str) -> str:
    """Text that someone typed, fit to go into a line. Any other text comes back as it is."""
    if has_right_to_left(typed) and _ISOLATE not in typed:
        return f"{_ISOLATE}{typed}{_END_OF_ISOLATE}"
    return typed


def left_to_right(line: str) -> str:
    """For apps that take a line's direction from its first letter, even inside an isolate."""
    return f"{LEFT_TO_RIGHT_MARK}{line}" if has_right_to_left(line) else line
