"""Who pays whom for each entry."""

from paumajai.games.paumajai.events import (
    Chase,
    DiscardWin,
    Draw,
    FalseWin,
    Kong,
    Scoring,
    SelfDraw,
)
from paumajai.games.paumajai.rules import Table
from paumajai.ledger.amounts import Payment, net
from paumajai.ledger.entries import Score
from paumajai.ledger.phrases import say
from paumajai.ledger.refusals import Invalid

EXPOSED_KONG_SHARES = 3  # at three seats too
KONG_SHARES_FROM_EACH = {"added": 1, "concealed": 2}


def score(entry: Scoring, table: Table) -> Score:
    players = len(table.players)
    match entry:
        case SelfDraw(winner=winner):
            counts = (
                (winner, "wins", 1),
                (winner, "self_draws", 1),
                (winner, "horses", entry.horses),
            )
            return Score(net(self_draw(entry, table), players), True, counts)
        case DiscardWin():
            wins = tuple((winner, "wins", 1) for winner in entry.winners)
            discard = (entry.discarder, "discards", 1)
            return Score(net(discard_win(entry, table), players), True, (*wins, discard))
        case Kong():
            return Score(net(kong(entry, table), players), False, ((entry.player, "kongs", 1),))
        case Draw():
            return Score(net([], players), True)
        case Chase():
            return Score(net(chase(entry, table), players), False)
        case FalseWin():
            return Score(net(false_win(entry, table), players), True)


def self_draw(entry: SelfDraw, table: Table) -> list[Payment]:
    rules = table.rules
    table.require_seated(entry.winner, "winner")
    if entry.horses > rules.max_horses:
        too_many = say("This table allows at most {limit} horses.", limit=rules.max_horses)
        raise Invalid(too_many, field="horses")
    payers = table.others(entry.winner)
    if entry.payer is not None:
        _require_another(entry.payer, entry.winner, table, "payer")
        payers = [entry.payer] * len(payers)
    share = rules.win + rules.horse * entry.horses
    return [Payment(payer, entry.winner, share) for payer in payers]


def discard_win(entry: DiscardWin, table: Table) -> list[Payment]:
    for winner in entry.winners:
        table.require_seated(winner, "winners")
        _require_another(entry.discarder, winner, table, "discarder")
    if len(set(entry.winners)) < len(entry.winners):
        raise Invalid(say("A winner is listed twice."), field="winners")
    if len(entry.winners) > 1 and not table.rules.multi_win:
        raise Invalid(say("Several winners on one discard is off at this table."), field="winners")
    shares = len(table.seats) - 1 if table.rules.discarder_pays_all else 1
    return [Payment(entry.discarder, winner, shares * table.rules.win) for winner in entry.winners]


def kong(entry: Kong, table: Table) -> list[Payment]:
    table.require_seated(entry.player, "player")
    if (entry.kind == "exposed") != (entry.discarder is not None):
        mismatch = say("A kong on a discard needs a discarder, and no other kong has one.")
        raise Invalid(mismatch, field="discarder")
    if entry.discarder is not None:
        _require_another(entry.discarder, entry.player, table, "discarder")
        return [Payment(entry.discarder, entry.player, EXPOSED_KONG_SHARES * table.rules.kong)]
    amount = KONG_SHARES_FROM_EACH[entry.kind] * table.rules.kong
    return [Payment(payer, entry.player, amount) for payer in table.others(entry.player)]


def chase(entry: Chase, table: Table) -> list[Payment]:
    if not table.rules.chase:
        raise Invalid(say("Chases are off at this table."), field="type")
    table.require_seated(entry.player, "player")
    others = table.others(entry.player)
    if entry.target is not None:
        _require_another(entry.target, entry.player, table, "target")
        others = [entry.target]
    if entry.kind in ("chase", "landlord"):
        return [Payment(other, entry.player, entry.amount) for other in others]
    return [Payment(entry.player, other, entry.amount) for other in others]


def false_win(entry: FalseWin, table: Table) -> list[Payment]:
    table.require_seated(entry.player, "player")
    amount = false_win_amount(entry, table)
    return [Payment(entry.player, other, amount) for other in table.others(entry.player)]


def false_win_amount(entry: FalseWin, table: Table) -> int:
    return table.rules.win if entry.amount is None else entry.amount


def _require_another(other: int, player: int, table: Table, field: str) -> None:
    table.require_seated(other, field)
    if other == player:
        raise Invalid(say("Nobody can pay themselves."), field=field)
