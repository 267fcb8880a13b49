"""The end of a night at its table: who still pays whom, and the report that tells its story."""

from functools import cached_property

from paumajai.games.catalog import kind_of, title_of
from paumajai.games.protocol import Reader
from paumajai.ledger.amounts import Deltas
from paumajai.ledger.circle.money import nets
from paumajai.ledger.expenses import SharedExpense, expense_balances
from paumajai.ledger.phrases import Words
from paumajai.ledger.report import (
    BiggestHandLine,
    ExpenseLine,
    Home,
    PaidLine,
    Report,
    Standing,
    Transfer,
    TrendPoint,
)
from paumajai.ledger.settle import Settlement, settle
from paumajai.ledger.story import tell, who_played
from paumajai.pacing import paced
from paumajai.store.store import Store
from paumajai.tables.table import Table


class TableResult:
    """A table as it stood at one version. With a home, or once moved, it asks for nothing.

    Its money is worked out when asked for, which may be in the pool.
    """

    def __init__(self, store: Store, table: Table) -> None:
        self.home = store.homes.of(table.head)
        self._is_copy = store.homes.is_copy(table.head.id)
        self._has_moved = table.head.sequel.move is not None
        fold = table.fold
        self.version = fold.version
        self.setup = setup = fold.setup
        self._game = fold.game
        self._started_at = fold.started_at
        self._tally = fold.timeline.tally
        lines = list(fold.timeline.lines())
        self._played = who_played(paced(lines), setup.seats)
        self._story = tell(paced(lines), len(setup.players))

    @cached_property
    def _spent(self) -> Deltas:
        return expense_balances(self.setup.expenses, self._tally.totals, self._played)

    @cached_property
    def nets(self) -> Deltas:
        return nets(self._tally.totals, self._spent, (each.payment for each in self.setup.paid))

    @cached_property
    def settlement(self) -> Settlement:
        return settle(() if self.home or self._has_moved else self.nets)

    def notes(self, reader: Reader) -> list[str]:
        return list(self._game.notes(self.setup, reader))

    def report(self, reader: Reader, *, is_public: bool = False) -> Report:
        """A public one names no circle."""
        game, story, words = self._game, self._story, reader.words
        titles = [(story.leader(count), words(title)) for count, title in game.titles.items()]
        players = [
            Standing(
                name=words(name),
                total=self._tally.totals[player],
                counts=[story.counts[player][count] for count in game.count_labels],
                best_hand=story.best_hands[player],
                titles=[title for leader, title in titles if leader == player],
                expenses=self._spent[player],
                net=self.nets[player],
                played=player in self._played,
            )
            for player, name in enumerate(game.names(self.setup, reader))
        ]
        return Report(
            game=words(title_of(kind_of(game.name, dict(self.setup.rules)))),
            name=self.setup.name,
            started_at=self._started_at,
            hands=self._tally.hand - 1,
            players=players,
            count_labels=[words(label) for label in game.count_labels.values()],
            trend=[TrendPoint(hand=hand, totals=list(totals)) for hand, totals in story.trend],
            transfers=[Transfer(**each._asdict()) for each in self.settlement.transfers],
            paid=[
                PaidLine(**paid.payment._asdict(), forgiven=paid.forgiven)
                for paid in self.setup.paid
            ],
            home=self._shown_home(is_public=is_public),
            is_copy=self._is_copy,
            expenses=list(map(self._expense_line, self.setup.expenses)),
            biggest_hand=self._biggest_hand(words),
        )

    def _shown_home(self, *, is_public: bool) -> Home | None:
        if home := self.home:
            return Home(name="" if is_public else home.name, holds=home.holds, why=home.why)
        return Home(name="", holds=False, why="moved") if self._has_moved else None

    def _biggest_hand(self, words: Words) -> BiggestHandLine | None:
        if self._story.biggest_hand is None:
            return None
        hand, feat, _ = self._story.biggest_hand
        return BiggestHandLine(player=feat.player, hand=hand, what=words(feat.what))

    def _expense_line(self, expense: SharedExpense) -> ExpenseLine:
        parts = [part._asdict() for part in expense.parts(self._tally.totals, self._played)]
        return ExpenseLine.model_validate({**expense._asdict(), "parts": parts})
