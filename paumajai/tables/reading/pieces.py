"""Pieces of a score table's view, kept as JSON, since an entry leaves most of them as they were."""

from collections.abc import Callable, Hashable
from typing import Any
from weakref import WeakKeyDictionary

from pydantic_core import to_json

from paumajai.ledger.phrases import Words
from paumajai.tables.fold import Checked, Fold


def members(fields: dict[str, Any]) -> str:
    """A JSON object without its braces."""
    return to_json(fields).decode()[1:-1]


def objects(each: list[str]) -> str:
    """A JSON list of objects, given the members of each."""
    return f"[{{{'},{'.join(each)}}}]" if each else "[]"


class Kept(dict[Hashable, str]):
    def members(self, key: Hashable, fields: Callable[..., dict[str, Any]], *arguments: Any) -> str:
        if (text := self.get(key)) is None:
            text = self[key] = members(fields(*arguments))
        return text


class Pieces:
    """In one language, and sorted by how long they hold."""

    __slots__ = ("_setup", "_version", "of_rows", "of_setup", "of_steps", "of_version")

    def __init__(self, fold: Fold) -> None:
        self._setup = fold.setup
        self._version = fold.version
        self.of_setup, self.of_version = Kept(), Kept()
        self.of_rows, self.of_steps = Kept(), Kept()
        """By `seq`, while entries are only added at the end."""

    def catch_up(self, fold: Fold) -> None:
        if fold.version == self._version:
            return
        has_same_setup = fold.setup is self._setup
        if not has_same_setup:
            self.of_setup.clear()
        self.of_version.clear()
        is_next = fold.version == self._version + 1
        only_added = has_same_setup and is_next and all(map(_is_added_at_the_end, fold.recent))
        for kept in (self.of_rows, self.of_steps):
            if only_added:
                kept.pop(fold.recent[0].row.seq - 1, None)
            else:
                kept.clear()
        self._setup, self._version = fold.setup, fold.version


def _is_added_at_the_end(checked: Checked) -> bool:
    direction, edit = checked.step
    return direction == "do" and not edit.removed and not edit.added[0].inserted


_by_fold: WeakKeyDictionary[Fold, dict[Words, Pieces]] = WeakKeyDictionary()


def pieces_of(fold: Fold, words: Words) -> Pieces:
    """Where players have secrets, nothing written for one reader is kept for another."""
    if fold.game.online:
        return Pieces(fold)
    by_language = _by_fold.setdefault(fold, {})
    if (pieces := by_language.get(words)) is None:
        pieces = by_language[words] = Pieces(fold)
    pieces.catch_up(fold)
    return pieces
