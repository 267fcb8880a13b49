"""Sums over one circle's players. The database adds them up, so no night is read for them."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from sqlalchemy import bindparam, case, func, select

from paumajai.ledger.circle.periods import Narrowing
from paumajai.ledger.names import likeness
from paumajai.store.circles.models import CountRecord, NightRecord, SeatRecord
from paumajai.store.circles.rows import Query, WithinCircle, as_number, total_of


class Results(NamedTuple):
    """How one account has fared."""

    account: str
    nights: int
    total: int | None
    best: int | None
    worst: int | None
    won: int
    last_day: int


class Counted(NamedTuple):
    account: str
    what: str
    times: int
    nights: int


class Played(NamedTuple):
    night: int
    day: int
    name: str
    game: str
    total: int


def narrowed(query: Query, model: Any, narrowing: Narrowing) -> Query:
    if narrowing.game is not None:
        query = query.where(model.game == likeness(narrowing.game))
    if narrowing.days != Narrowing().days:
        query = query.where(model.day.between(*map(as_number, narrowing.days)))
    return query


def _seats(*columns: Any) -> Query:
    return select(*columns).where(SeatRecord.circle_id == bindparam("circle"), SeatRecord.ready)


def _played(*columns: Any) -> Query:
    own = SeatRecord.account.in_(bindparam("accounts", expanding=True))
    return _seats(*columns).where(own, SeatRecord.total.is_not(None))


_COUNT = select(func.count()).where(SeatRecord.circle_id == bindparam("circle"))
_RESULTS = _seats(
    SeatRecord.account,
    func.count(SeatRecord.total),
    total_of(SeatRecord.total),
    func.max(SeatRecord.total),
    func.min(SeatRecord.total),
    func.count(case((SeatRecord.total > 0, 1))),
    func.max(SeatRecord.day),
).group_by(SeatRecord.account)
_COUNTED = (
    select(CountRecord.account, CountRecord.what, total_of(CountRecord.times), func.count())
    .where(CountRecord.circle_id == bindparam("circle"))
    .group_by(CountRecord.account, CountRecord.what)
)
_TOTALS = _played(SeatRecord.account, SeatRecord.night_id, SeatRecord.total)
_EVERYONES = _seats(SeatRecord.account, SeatRecord.night_id, SeatRecord.total).where(
    SeatRecord.total.is_not(None)
)
_PLAYED = (
    _played(SeatRecord.night_id, SeatRecord.day, NightRecord.name, SeatRecord.game)
    .add_columns(SeatRecord.total)
    .join_from(SeatRecord, NightRecord)
    .order_by(SeatRecord.opened_at, SeatRecord.night_id)
)


class Seats(WithinCircle):
    def count(self) -> int:
        return int(self._column(_COUNT)[0])

    def together(self, accounts: Collection[str]) -> set[tuple[str, str]]:
        met: defaultdict[int, list[str]] = defaultdict(list)
        for account, night, _ in self.beside(Narrowing(), list(accounts)):
            met[night].append(account)
        return {
            (one, other)
            for players in met.values()
            for one in players
            if one in accounts
            for other in players
            if other != one
        }

    def results(self, narrowing: Narrowing, accounts: Sequence[str] = ()) -> list[Results]:
        """Of these accounts, or of all."""
        query = _RESULTS.where(SeatRecord.account.in_(accounts)) if accounts else _RESULTS
        return [Results(*row) for row in self._rows(narrowed(query, SeatRecord, narrowing))]

    def counted(self, narrowing: Narrowing, accounts: Sequence[str] = ()) -> list[Counted]:
        query = _COUNTED.where(CountRecord.account.in_(accounts)) if accounts else _COUNTED
        return [Counted(*row) for row in self._rows(narrowed(query, CountRecord, narrowing))]

    def totals(
        self, narrowing: Narrowing, accounts: Sequence[str]
    ) -> Sequence[tuple[str, int, int]]:
        """As (account, night, total), for every night that these accounts played."""
        return self._rows(narrowed(_TOTALS, SeatRecord, narrowing), accounts=accounts)

    def played(self, narrowing: Narrowing, accounts: Sequence[str]) -> list[Played]:
        """Oldest first."""
        rows = self._rows(narrowed(_PLAYED, SeatRecord, narrowing), accounts=accounts)
        return list(map(Played._make, rows))

    def beside(
        self, narrowing: Narrowing, accounts: Sequence[str]
    ) -> Sequence[tuple[str, int, int]]:
        """As `totals`, for everyone who played those nights. SQLite plans a self-join badly."""
        nights = narrowed(_played(SeatRecord.night_id), SeatRecord, narrowing).correlate(None)
        return self._rows(_EVERYONES.where(SeatRecord.night_id.in_(nights)), accounts=accounts)
