"""The end of a night: who still pays whom, and the report that tells its story."""

from collections.abc import Iterable
from typing import NamedTuple

from paumajai.games.protocol import Reader
from paumajai.ledger.amounts import Deltas, Payment, net, padded
from paumajai.ledger.expenses import SharedExpense, expense_balances
from paumajai.ledger.phrases import Words
from paumajai.ledger.report import (
    BiggestHandLine,
    ExpenseLine,
    PaidLine,
    Report,
    Standing,
    Transfer,
    TrendPoint,
)
from paumajai.ledger.settle import settle
from paumajai.ledger.story import tell, who_played
from paumajai.tables.fold import Fold
from paumajai.tables.pacing import paced


def unpaid(fold: Fold) -> Deltas:
    """Totals and expenses less payments, so that it stays right after a correction."""
    totals = fold.timeline.tally.totals
    played = who_played(fold.timeline.lines(), fold.setup.seats)
    spent = expense_balances(fold.setup.expenses, totals, played)
    received = net((paid.payment for paid in fold.setup.paid), len(totals))
    return tuple(total + out - got for total, out, got in zip(totals, spent, received, strict=True))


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
        self._started_at = fold.started_at
        self._tally = fold.timeline.tally
        lines = list(fold.timeline.lines())
        balances = unpaid(fold)
        taken_over = _within_roster(circle.settled if circle else (), len(balances))
        settlement = settle([own - part for own, part in zip(balances, taken_over, strict=True)])
        self.transfers = settlement.transfers
        self.minimal = settlement.minimal
        self.circles = [circle] if circle else []
        self._settled_in_circle = any(taken_over)
        self._to_settle_in: str | None = None
        self._played = who_played(paced(lines), self.setup.seats)
        self._story = tell(paced(lines), len(self.setup.players))

    def leave_to(self, circle_name: str) -> None:
        """An agreed circle asks for the night too. Until one covers it, the report points there."""
        if self.transfers and not self.circles:
            self._to_settle_in = circle_name

    def notes(self, reader: Reader) -> list[str]:
        return list(self._game.notes(self.setup, reader))

    def report(self, reader: Reader) -> Report:
        game, story, words = self._game, self._story, reader.words
        titles = [(story.leader(count), words(title)) for count, title in game.titles.items()]
        spent = expense_balances(self.setup.expenses, self._tally.totals, self._played)
        players = [
            Standing(
                name=words(name),
                total=self._tally.totals[player],
                counts=[story.counts[player][count] for count in game.count_labels],
                best_hand=story.best_hands[player],
                titles=[title for leader, title in titles if leader == player],
                expenses=spent[player],
                played=player in self._played,
            )
            for player, name in enumerate(game.names(self.setup, reader))
        ]
        return Report(
            game=words(game.title),
            name=self.setup.name,
            started_at=self._started_at,
            hands=self._tally.hand - 1,
            players=players,
            count_labels=[words(label) for label in game.count_labels.values()],
            trend=[TrendPoint(hand=hand, totals=list(totals)) for hand, totals in story.trend],
            transfers=as_transfers(self.transfers),
            paid=[
                PaidLine(**paid.payment._asdict(), forgiven=paid.forgiven)
                for paid in self.setup.paid
            ],
            settled_in_circle=self._settled_in_circle,
            to_settle_in=self._to_settle_in,
            expenses=list(map(self._expense_line, self.setup.expenses)),
            biggest_hand=self._biggest_hand(words),
        )

    def _biggest_hand(self, words: Words) -> BiggestHandLine | None:
        if self._story.biggest_hand is None:
            return None
        hand, feat, _ = self._story.biggest_hand
        return BiggestHandLine(player=feat.player, hand=hand, what=words(feat.what))

    def _expense_line(self, expense: SharedExpense) -> ExpenseLine:
        parts = [part._asdict() for part in expense.parts(self._tally.totals, self._played)]
        return ExpenseLine.model_validate({**expense._asdict(), "parts": parts})


def _within_roster(settled: Deltas, players: int) -> Deltas:
    """An undo can take away a player after a circle has stopped following the table."""
    if len(settled) <= players:
        return padded(settled, players)
    transfers = settle(settled).transfers
    return net((each for each in transfers if max(each.payer, each.payee) < players), players)


def as_transfers(payments: Iterable[Payment]) -> list[Transfer]:
    return [Transfer.model_validate(payment._asdict()) for payment in payments]
