"""Every entry that a table allows, scored ahead, so that a phone can preview and work offline.

A row's deltas are `fixed` plus `each` times the entry's horses or amount.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from typing import Any, get_args

from paumajai.games.paumajai.events import (
    Chase,
    ChaseKind,
    DiscardWin,
    Draw,
    FalseWin,
    Kong,
    Scoring,
    SelfDraw,
)
from paumajai.games.paumajai.rules import Rules, Table
from paumajai.games.paumajai.scoring import score
from paumajai.ledger.roster import Player
from paumajai.ledger.setup import Setup

Payouts = dict[str, dict[str, Any]]


def payouts(table: Table) -> Payouts:
    return _payouts(table.rules, table.seats, len(table.players))


@lru_cache(maxsize=512)
def _payouts(rules: Rules, seats: tuple[int, ...], players: int) -> Payouts:
    one_horse_allowed = rules.model_copy(update={"max_horses": 1})
    table = Setup("", one_horse_allowed, (Player("", named=False),) * players, seats)
    return {key: _row(entry, quantity, table) for key, entry, quantity in _entries(table)}


def _row(entry: Scoring, quantity: str | None, table: Table) -> dict[str, Any]:
    fixed = score(entry, table)
    row: dict[str, Any] = {"fixed": fixed.deltas}
    if quantity:
        with_one = score(entry.model_copy(update={quantity: 1}), table).deltas
        row["each"] = tuple(one - none for one, none in zip(with_one, fixed.deltas, strict=True))
    row = {part: deltas for part, deltas in row.items() if any(deltas)}
    return {**row, "ends_hand": True} if fixed.ends_hand else row


def _entries(table: Table) -> Iterator[tuple[str, Scoring, str | None]]:
    """Each key, its entry with a quantity of zero, and the name of that quantity."""
    yield "draw", Draw(type="draw"), None
    for player in table.seats:
        others = sorted(table.others(player))
        false_win = FalseWin(type="false_win", player=player, amount=0)
        yield _key("false_win", player), false_win, "amount"
        for kong in _kongs(player, others):
            yield _key("kong", player, kong.kind, kong.discarder), kong, None
        for size in range(1, len(others) + 1 if table.rules.multi_win else 2):
            for winners in combinations(others, size):
                win = DiscardWin(type="discard_win", winners=list(winners), discarder=player)
                yield _key("discard_win", "+".join(map(str, winners)), player), win, None
        for other in (None, *others):
            self_draw = SelfDraw(type="self_draw", winner=player, horses=0, payer=other)
            yield _key("self_draw", player, other), self_draw, "horses"
            for kind in get_args(ChaseKind) if table.rules.chase else ():
                chase = Chase(type="chase", player=player, kind=kind, target=other, amount=0)
                yield _key("chase", player, kind, other), chase, "amount"


def _kongs(player: int, others: list[int]) -> Iterator[Kong]:
    yield Kong(type="kong", player=player, kind="added", discarder=None)
    yield Kong(type="kong", player=player, kind="concealed", discarder=None)
    for other in others:
        yield Kong(type="kong", player=player, kind="exposed", discarder=other)


def _key(*parts: str | int | None) -> str:
    return "/".join("" if part is None else str(part) for part in parts)
