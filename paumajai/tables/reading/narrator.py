"""Entries and steps in one reader's words."""

from paumajai.games.protocol import Reader
from paumajai.ledger.entries import Entry
from paumajai.ledger.phrases import Phrase, say
from paumajai.ledger.timeline import Edit, Step
from paumajai.tables.fold import Fold


class Narrator:
    """People go by today's names, so that an old entry matches its column on the score sheet."""

    def __init__(self, fold: Fold, reader: Reader) -> None:
        self._game = fold.game
        self._timeline = fold.timeline
        self._reader = reader
        self._words = reader.words
        self.names = [reader.words(name) for name in fold.game.names(fold.setup, reader)]

    def entry(self, entry: Entry) -> str:
        return self._words(self._entry(entry))

    def step(self, step: Step) -> str:
        edit = self._edit(step.edit)
        if step.direction == "undo":
            return self._words(say("Undone: {entry}", entry=edit))
        if step.direction == "redo":
            return self._words(say("Redone: {entry}", entry=edit))
        return self._words(edit)

    def corrected(self, edit: Edit) -> dict[str, int] | None:
        """Where on today's score sheet a correction lies. None for an ordinary entry."""
        if edit.new is None or not (edit.removed or edit.new.inserted):
            return None
        position = self._timeline.find(edit.new.seq)
        if position is None or edit.new.moved:  # An undo has taken it away, or may have.
            position = edit.position
        return {"hand": self._timeline.hand_at(position), "seq": edit.new.seq}

    def _entry(self, entry: Entry) -> Phrase:
        names = self.names
        if len(entry.after.players) > len(names):  # Their arrival has since been undone.
            undone = self._game.names(entry.after, self._reader)[len(names) :]
            names = [*names, *map(self._words, undone)]
        return self._game.describe(entry, names)

    def _edit(self, edit: Edit) -> Phrase:
        assert edit.new is not None, "only the reverse of an edit removes an entry"
        entry = self._entry(edit.new)
        place = self.corrected(edit)
        if place is None:
            return entry
        hand = place["hand"]
        if edit.new.moved:
            return say("From hand {hand} on: {entry}", hand=hand, entry=entry)
        if edit.new.struck:
            return say("Hand {hand}, struck: {entry}", hand=hand, entry=entry)
        if edit.removed:
            return say("Hand {hand}, corrected to: {entry}", hand=hand, entry=entry)
        return say("Hand {hand}, added later: {entry}", hand=hand, entry=entry)
