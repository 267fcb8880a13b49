"""The end of a night: who still pays whom, and the report that tells its story."""

from collections.abc import Iterable
from typing import NamedTuple

from paumajai.games.protocol import Reader
from paumajai.ledger.amounts import Deltas, Payment, net, padded
from paumajai.ledger.report import Report, Standing, Transfer, TrendPoint
from paumajai.ledger.settle import settle
from paumajai.ledger.story import tell
from paumajai.tables import clock
from paumajai.tables.fold import Fold
from paumajai.tables.pacing import paced


def unpaid(fold: Fold) -> Deltas:
    """Totals less payments, so that it stays right after a correction."""
    totals = fold.timeline.tally.totals
    received = net((paid.payment for paid in fold.setup.paid), len(totals))
    return tuple(total - got for total, got in zip(totals, received, strict=True))


class SettledCircle(NamedTuple):
    id: int
    name: str
    settled: Deltas
    """The part of each balance that the circle has taken over."""


class Night:
    """A table as it stood at one version, however it moves on while its story is worked out."""

    def __init__(self, fold: Fold, circle: SettledCircle | None = None) -> None:
        self.version = fold.version
        self.setup = fold.setup
        self._game = fold.game
        self._opened_at = fold.opened_at
        self._tally = fold.timeline.tally
        lines = fold.timeline.lines()
        balances = unpaid(fold)
        taken_over = _within_roster(circle.settled if circle else (), len(balances))
        settlement = settle([own - part for own, part in zip(balances, taken_over, strict=True)])
        self.transfers = settlement.transfers
        self.minimal = settlement.minimal
        self.circles = [circle] if circle else []
        self._settled_in_circle = any(taken_over)
        self._story = tell(paced(lines), len(self.setup.players))

    def notes(self, reader: Reader) -> list[str]:
        return list(self._game.notes(self.setup, reader))

    def report(self, reader: Reader) -> Report:
        game, story, words = self._game, self._story, reader.words
        holders = {count: story.leaders(count) for count in game.titles}
        players = [
            Standing(
                name=words(name),
                total=self._tally.totals[player],
                counts=[story.counts[player][count] for count in game.count_labels],
                best_hand=story.best_hands[player],
                titles=[words(game.titles[count]) for count in holders if player in holders[count]],
            )
            for player, name in enumerate(game.names(self.setup, reader))
        ]
        return Report(
            game=words(game.title),
            name=self.setup.name,
            started_at=clock.moment(self._opened_at),
            hands=self._tally.hand - 1,
            players=players,
            count_labels=[words(label) for label in game.count_labels.values()],
            trend=[TrendPoint(hand=hand, totals=list(totals)) for hand, totals in story.trend],
            transfers=as_transfers(self.transfers),
            paid=as_transfers(paid.payment for paid in self.setup.paid),
            settled_in_circle=self._settled_in_circle,
        )


def _within_roster(settled: Deltas, players: int) -> Deltas:
    """An undo can take away a player after a circle has stopped following the table."""
    if len(settled) <= players:
        return padded(settled, players)
    transfers = settle(settled).transfers
    return net((each for each in transfers if max(each.payer, each.payee) < players), players)


def as_transfers(payments: Iterable[Payment]) -> list[Transfer]:
    return [Transfer.model_validate(payment._asdict()) for payment in payments]
