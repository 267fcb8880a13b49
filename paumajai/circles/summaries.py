"""What a circle keeps of a table, so that reading the circle replays no log."""

from collections import Counter
from functools import lru_cache

from paumajai.games.protocol import Reader
from paumajai.ledger.amounts import Deltas
from paumajai.ledger.circle.nights import Summary, TableTick, Who
from paumajai.ledger.names import likeness
from paumajai.ledger.phrases import DEFAULT_LANGUAGE
from paumajai.ledger.settle import Settlement, settle
from paumajai.ledger.story import who_played
from paumajai.tables.fold import Fold
from paumajai.tables.pacing import in_background, paced
from paumajai.tables.settling.settlement import unpaid
from paumajai.translations import words_for

SETTLEMENTS_KEPT = 128
MOST_SETTLED_WITHIN_A_TURN = 12


def summarise(fold: Fold) -> Summary:
    # All of this is read before anything gives way, so that it is of one version.
    game, setup, version, owed = fold.game, fold.setup, fold.version, unpaid(fold)
    tally, lines = fold.timeline.tally, list(fold.timeline.lines())
    last_entry_at = fold.recent[-1].row.at if fold.recent else fold.opened_at

    ticked_at = {paid.seq: fold.opened_at for paid in setup.paid}
    counts: Counter[tuple[int, str]] = Counter()
    for entry, _, after in paced(lines):
        if entry.seq in ticked_at:
            ticked_at[entry.seq] = entry.at
        for player, what, times in after.score.counts:
            counts[player, what] += times
    played = who_played(paced(lines), setup.seats)

    def counted(what: str) -> Deltas | None:
        known = what in game.count_labels
        return tuple(counts[player, what] for player in range(len(owed))) if known else None

    watcher = Reader(is_host=False, player=None, words=words_for(DEFAULT_LANGUAGE))
    return Summary(
        started_at=fold.started_at,
        players=tuple(
            # A game that hides a name shows a stand-in for it, which must match nobody.
            Who(name, likeness(player.as_typed()) if player.named and name == player.name else "")
            for player, name in zip(setup.players, game.names(setup, watcher), strict=True)
        ),
        totals=tuple(
            total if player in played else None for player, total in enumerate(tally.totals)
        ),
        name=setup.name,
        game=game.name,
        hands=tally.hand - 1,
        closed=game.online.is_over(setup) if game.online else setup.closed,
        self_draws=counted("self_draws"),
        discards=counted("discards"),
        unpaid=owed,
        paid=tuple(TableTick(*paid.payment, at=ticked_at[paid.seq]) for paid in setup.paid),
        transfers=tuple(solve(owed).transfers),
        mode=game.mode,
        rules=setup.rules.model_dump(mode="json"),
        version=version,
        last_entry_at=last_entry_at,
    )


def solve(balances: Deltas) -> Settlement:
    """`settle`, without holding up other tables when there are many people."""
    if sum(map(bool, balances)) <= MOST_SETTLED_WITHIN_A_TURN:
        return settle(balances)
    return _solve_many(balances)


@lru_cache(maxsize=SETTLEMENTS_KEPT)
def _solve_many(balances: Deltas) -> Settlement:
    return in_background(settle, balances)
