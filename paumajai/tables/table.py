"""A stored table, folded up to its head."""

from collections.abc import Hashable

from paumajai.games.protocol import Reader
from paumajai.ledger.phrases import Words, say
from paumajai.ledger.refusals import Conflict
from paumajai.store.heads import Head
from paumajai.tables.fold import Fold
from paumajai.tables.scorers import anyone_may_score


class Table:
    def __init__(self, head: Head, fold: Fold) -> None:
        self.head = head
        self.fold = fold
        self.views: dict[Hashable, str] = {}
        """Views already written out at this head, by who reads them."""

    def move_to(self, head: Head) -> None:
        """Call once the fold has reached `head`."""
        if head.revision > self.head.revision:
            self.head = head
            self.views = {}

    def reader(self, device: str, words: Words) -> Reader:
        online = self.fold.game.online
        player = online.player_of(self.fold.setup, device) if online else None
        return Reader(device == self.head.host, player, words, anyone_may_score(self.head))


def require_not_moved(head: Head) -> None:
    if head.sequel.move:
        raise Conflict(say("The night has moved from this table to a copy of it."), code="moved")
