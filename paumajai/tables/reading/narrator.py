"""Entries and steps in one reader's words."""

from typing import Any

from paumajai.games.protocol import Reader
from paumajai.ledger.edits import Edit, Step
from paumajai.ledger.entries import NO_SCORE, Entry, Score
from paumajai.ledger.phrases import Phrase, say
from paumajai.ledger.setup import Setup
from paumajai.tables.fold import Fold


class Narrator:
    """People go by today's names, so that an old entry matches its column on the score sheet."""

    def __init__(self, fold: Fold, reader: Reader) -> None:
        self._game = fold.game
        self._timeline = fold.timeline
        self._reader = reader
        self._words = reader.words
        self.names = [reader.words(name) for name in fold.game.names(fold.setup, reader)]

    def entry(self, entry: Entry, score: Score = NO_SCORE) -> str:
        return self._words(self._entry(entry, score))

    def step(self, step: Step) -> str:
        edit = self._edit(step)
        if step.direction == "undo":
            return self._words(say("Undone: {entry}", entry=edit))
        if step.direction == "redo":
            return self._words(say("Redone: {entry}", entry=edit))
        return self._words(edit)

    def roster(self, setup: Setup[Any]) -> list[dict[str, Any]]:
        return [
            {"name": name, "named": player.named, **({"guest": True} if player.guest else {})}
            for name, player in zip(self._names_in(setup), setup.players, strict=False)
        ]

    def hand_of(self, edit: Edit) -> int:
        """Where on today's score sheet a correction lies."""
        position = self._timeline.find(edit.new.seq)
        if position is None or edit.new.moved:  # An undo has taken it away, or may have.
            position = edit.splice.position
        return self._timeline.hand_at(position)

    def _entry(self, entry: Entry, score: Score) -> Phrase:
        return self._game.describe(entry, score, self._names_in(entry.after))

    def _names_in(self, setup: Setup[Any]) -> list[str]:
        if len(setup.players) <= len(self.names):
            return self.names
        undone = self._game.names(setup, self._reader)[len(self.names) :]  # Their arrival was.
        return [*self.names, *map(self._words, undone)]

    def _edit(self, step: Step) -> Phrase:
        edit, effect = step.edit, step.effect
        entry = self._entry(edit.new, effect.score)
        if not edit.is_correction:
            return entry
        values = {"hand": self.hand_of(edit), "entry": entry}
        if edit.new.moved:
            phrase = say("From hand {hand} on: {entry}", **values)
        elif edit.new.struck:
            phrase = say("Hand {hand}, deleted: {entry}", **values)
        elif edit.splice.removed:
            phrase = say("Hand {hand}, corrected to: {entry}", **values)
        else:
            phrase = say("Hand {hand}, added later: {entry}", **values)
        if effect.moved_later:
            return say("{correction}. Later hands moved too", correction=phrase)
        return phrase
