"""What a circle keeps of a table, so that reading the circle replays no log."""

from collections import Counter

from paumajai.games.catalog import kind_of, profile_of
from paumajai.games.protocol import Reader
from paumajai.ledger.circle.nights import Summary, TablePayment, Who
from paumajai.ledger.expenses import expense_balances
from paumajai.ledger.names import likeness
from paumajai.ledger.phrases import DEFAULT_LANGUAGE
from paumajai.ledger.story import who_played
from paumajai.tables import clock
from paumajai.tables.fold import Fold
from paumajai.translations import words_for


def summarise(fold: Fold) -> Summary:
    game, setup, tally = fold.game, fold.setup, fold.timeline.tally
    lines, players = list(fold.timeline.lines()), range(len(setup.players))
    played = who_played(lines, setup.seats)
    has_an_entry = any(line.score.deltas for line in lines)
    counts: Counter[tuple[int, str]] = Counter()
    for line in lines:
        for player, what, times in line.score.counts:
            counts[player, what] += times
    watcher = Reader(is_host=False, player=None, words=words_for(DEFAULT_LANGUAGE))
    rules = setup.rules.model_dump(mode="json")
    return Summary(
        started_at=fold.started_at,
        players=tuple(
            # A game that hides a name shows a stand-in for it, which must match nobody.
            Who(name, likeness(player.as_typed()) if player.named and name == player.name else "")
            for player, name in zip(setup.players, game.names(setup, watcher), strict=True)
        ),
        totals=tuple(
            tally.totals[player] if has_an_entry and player in played else None
            for player in players
        ),
        name=setup.name,
        game=game.name,
        kind=kind_of(game.name, rules),
        hands=tally.hand - 1,
        closed=fold.is_over,
        counts={
            what: tuple(counts[player, what] for player in players)
            for what in profile_of(game.name).counts
        },
        expenses=expense_balances(setup.expenses, tally.totals, played),
        paid=_payments(fold),
        mode=game.mode,
        rules=rules,
        time_zone=setup.time_zone,
        version=fold.version,
        last_entry_at=fold.recent[-1].row.at if fold.recent else fold.opened_at,
        first_closed_at=fold.finished_at,
    )


def _payments(fold: Fold) -> tuple[TablePayment, ...]:
    payments, timeline = [], fold.timeline
    for paid in fold.setup.paid:
        position = timeline.find(paid.seq)
        at = fold.opened_at if position is None else timeline.entries[position].at
        day = paid.day or clock.moment(at, fold.setup.time_zone).date()
        payments.append(TablePayment(paid.payment, at, day, paid.note, paid.forgiven))
    return tuple(payments)
