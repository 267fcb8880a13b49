"""Who pays whom for each entry."""

from math import prod

from paumajai.games.mahjong import scoring as mahjong
from paumajai.games.mahjong.events import Draw
from paumajai.games.paumajai.events import Chase, DiscardWin, FalseWin, Kong, Scoring, SelfDraw
from paumajai.games.paumajai.rules import Multiplier, Rules, TableSetup
from paumajai.games.remembering import remembered
from paumajai.ledger.amounts import MAX_AMOUNT, Payment, net, points
from paumajai.ledger.entries import Score
from paumajai.ledger.phrases import say
from paumajai.ledger.refusals import Invalid

COLLECTING_CHASES = ("chase", "landlord")


@remembered
def score(entry: Scoring, table: TableSetup) -> Score:
    players = len(table.players)
    match entry:
        case SelfDraw(winner=winner):
            payments = mahjong.self_draw(winner, entry.payer, share(entry, table.rules), table)
            return Score(net(payments, players), True, _counts([winner], None, entry.horses))
        case DiscardWin():
            counts = _counts(entry.winners, entry.discarder, entry.horses)
            return Score(net(discard_win(entry, table), players), True, counts)
        case Kong():
            return Score(net(kong(entry, table), players), False, ((entry.player, "kongs", 1),))
        case Draw():
            return Score(net([], players), True)
        case Chase():
            return Score(net(chase(entry, table), players), False)
        case FalseWin():
            payments = mahjong.false_win(entry.player, false_win_amount(entry, table), table)
            return Score(net(payments, players), True)


def share(win: SelfDraw | DiscardWin, rules: Rules) -> int:
    """20 and one horse of 20, ×2 and ×4, is 320; under a cap of 200 it is 200."""
    if win.horses > rules.max_horses:
        too_many = say("This table allows at most {limit} horses.", limit=rules.max_horses)
        raise Invalid(too_many, field="horses")
    amount = uncapped_share(win, rules)
    if rules.cap is not None:
        return min(amount, rules.cap)
    if win.multipliers and amount > MAX_AMOUNT:
        too_much = say(
            "These multipliers make a share of {amount}; the limit is {limit} points.",
            amount=points(amount),
            limit=points(MAX_AMOUNT),
        )
        raise Invalid(too_much, field="multipliers")
    return amount


def uncapped_share(win: SelfDraw | DiscardWin, rules: Rules) -> int:
    times = prod(multiplier.times for multiplier in multipliers(win, rules))
    return (rules.win + rules.horse * win.horses) * times


def multipliers(win: SelfDraw | DiscardWin, rules: Rules) -> list[Multiplier]:
    for index in win.multipliers:
        if index >= len(rules.multipliers):
            unknown = say("This table has no multiplier {number}.", number=index)
            raise Invalid(unknown, field="multipliers")
        if win.multipliers.count(index) > 1:
            twice = say("“{name}” is listed twice.", name=rules.multipliers[index].name)
            raise Invalid(twice, field="multipliers")
    return [rules.multipliers[index] for index in win.multipliers]


def discard_win(entry: DiscardWin, table: TableSetup) -> list[Payment]:
    mahjong.require_winners(
        entry.winners, entry.discarder, table, "winners", several=table.rules.multi_win
    )
    if entry.horses and not table.rules.horses_on_discard:
        raise Invalid(say("Horses do not count on a discard at this table."), field="horses")
    amount = discard_shares(table) * share(entry, table.rules)
    return [Payment(entry.discarder, winner, amount) for winner in entry.winners]


def discard_shares(table: TableSetup) -> int:
    return len(table.seats) - 1 if table.rules.discarder_pays_all else 1


def kong(entry: Kong, table: TableSetup) -> list[Payment]:
    table.require_seated(entry.player, "player")
    if (entry.kind == "exposed") != (entry.discarder is not None):
        mismatch = say("A kong on a discard needs a discarder, and no other kong has one.")
        raise Invalid(mismatch, field="discarder")
    payers = table.others(entry.player)
    if entry.discarder is not None:
        mahjong.require_another(entry.discarder, entry.player, table, "discarder")
        payers = [entry.discarder]
    amount = getattr(table.rules.kong_shares, entry.kind) * table.rules.kong
    return [Payment(payer, entry.player, amount) for payer in payers]


def chase(entry: Chase, table: TableSetup) -> list[Payment]:
    if not table.rules.chase:
        raise Invalid(say("Chases are off at this table."), field="type")
    table.require_seated(entry.player, "player")
    others = table.others(entry.player)
    if entry.target is not None:
        mahjong.require_another(entry.target, entry.player, table, "target")
        others = [entry.target]
    if entry.kind in COLLECTING_CHASES:
        return [Payment(other, entry.player, entry.amount) for other in others]
    return [Payment(entry.player, other, entry.amount) for other in others]


def false_win_amount(entry: FalseWin, table: TableSetup) -> int:
    return table.rules.win if entry.amount is None else entry.amount


def _counts(winners: list[int], discarder: int | None, horses: int) -> mahjong.Counts:
    drawn = ((winner, "horses", horses) for winner in winners if horses)
    return (*mahjong.win_counts(winners, discarder), *drawn)
