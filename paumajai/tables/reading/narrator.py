"""Entries and steps in one reader's words."""

from paumajai.games.protocol import Reader
from paumajai.ledger.entries import Entry
from paumajai.ledger.phrases import say
from paumajai.ledger.timeline import Edit, Step
from paumajai.tables.fold import Fold


class Narrator:
    """People go by today's names, so that an old entry matches its column on the score sheet."""

    def __init__(self, fold: Fold, reader: Reader) -> None:
        self._game = fold.game
        self._reader = reader
        self._words = reader.words
        self.names = [reader.words(name) for name in fold.game.names(fold.setup, reader)]

    def entry(self, entry: Entry) -> str:
        names = self.names
        if len(entry.after.players) > len(names):  # Their arrival has since been undone.
            undone = self._game.names(entry.after, self._reader)[len(names) :]
            names = [*names, *map(self._words, undone)]
        return self._words(self._game.describe(entry, names))

    def step(self, step: Step) -> str:
        text = self._edit(step.edit)
        if step.direction == "undo":
            return self._words(say("Undone: {entry}", entry=text))
        if step.direction == "redo":
            return self._words(say("Redone: {entry}", entry=text))
        return text

    def _edit(self, edit: Edit) -> str:
        assert edit.new is not None, "only the reverse of an edit removes an entry"
        text = self.entry(edit.new)
        if edit.new.struck:
            return self._words(say("Struck: {entry}", entry=text))
        if edit.old is not None:
            return self._words(say("Corrected to: {entry}", entry=text))
        if edit.new.inserted:
            return self._words(say("Added later: {entry}", entry=text))
        return text
