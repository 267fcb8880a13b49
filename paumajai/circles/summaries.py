"""What a circle knows of a table. Summaries are kept, so reading a circle replays no log."""

from collections import OrderedDict
from functools import lru_cache
from typing import NamedTuple

from paumajai.games.protocol import Reader
from paumajai.ledger.amounts import Deltas
from paumajai.ledger.circle.book import Figures, Who
from paumajai.ledger.names import likeness
from paumajai.ledger.phrases import DEFAULT_LANGUAGE, Phrase
from paumajai.ledger.settle import Settlement, settle
from paumajai.store.heads import Head
from paumajai.tables.cache import TableCache
from paumajai.tables.fold import Fold
from paumajai.tables.pacing import in_background
from paumajai.tables.settling.settlement import unpaid
from paumajai.translations import words_for

SUMMARIES_KEPT = 10_000
SETTLEMENTS_KEPT = 128
MOST_SETTLED_WITHIN_A_TURN = 12


class Summary(NamedTuple):
    """An allow-list of what a mere watcher sees: no link, no device, no payee's note."""

    name: str
    game: str
    title: Phrase
    opened_at: int
    hands: int
    closed: bool
    figures: Figures


class Summaries:
    def __init__(self, cache: TableCache, capacity: int = SUMMARIES_KEPT) -> None:
        self._cache = cache
        self._capacity = capacity
        self._kept: OrderedDict[int, tuple[int, Summary]] = OrderedDict()

    def of(self, head: Head) -> Summary:
        kept = self._kept.pop(head.id, None)
        if kept is None or kept[0] != head.revision:
            kept = head.revision, _summarise(self._cache.at(head).fold)
        self._kept[head.id] = kept
        while len(self._kept) > self._capacity:
            self._kept.popitem(last=False)
        return kept[1]


def solve(balances: Deltas) -> Settlement:
    """`settle`, without holding up other tables when there are many people."""
    if sum(map(bool, balances)) <= MOST_SETTLED_WITHIN_A_TURN:
        return settle(balances)
    return _solve_many(balances)


@lru_cache(maxsize=SETTLEMENTS_KEPT)
def _solve_many(balances: Deltas) -> Settlement:
    return in_background(settle, balances)


def _summarise(fold: Fold) -> Summary:
    game, setup, tally, owed = fold.game, fold.setup, fold.timeline.tally, unpaid(fold)
    watcher = Reader(is_host=False, player=None, words=words_for(DEFAULT_LANGUAGE))
    players = tuple(
        # A game that hides a name shows a stand-in for it, which must match nobody.
        Who(name, likeness(player.as_typed()) if player.named and name == player.name else "")
        for player, name in zip(setup.players, game.names(setup, watcher), strict=True)
    )
    paid = tuple(paid.payment for paid in setup.paid)
    figures = Figures(players, tally.totals, paid, owed, tuple(solve(owed).transfers))
    return Summary(
        setup.name, game.name, game.title, fold.opened_at, tally.hand - 1, setup.closed, figures
    )
