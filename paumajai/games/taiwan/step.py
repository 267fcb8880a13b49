"""What each event pays, given the deal and the debts. The phone's `step.js` is its twin."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from paumajai.games.mahjong import scoring as mahjong
from paumajai.games.mahjong.deal import Deal
from paumajai.games.mahjong.events import Draw, FalseWin, MoveDeal
from paumajai.games.mahjong.last_hand import LastHand
from paumajai.games.taiwan.debts import CUT_FROM, Debts, Pulled, after_win, among, cuttable
from paumajai.games.taiwan.events import Cut, DiscardWin, Instant, Scoring, SelfDraw, Win
from paumajai.games.taiwan.rules import Rules, TableSetup
from paumajai.games.taiwan.wording import in_faan
from paumajai.ledger.amounts import MAX_AMOUNT, Payment, net, points
from paumajai.ledger.entries import NO_SCORE, Entry, Feat, Score
from paumajai.ledger.phrases import say
from paumajai.ledger.refusals import Invalid


class State(NamedTuple):
    deal: Deal = Deal()
    last_hand: LastHand = LastHand()
    debts: Debts = ()


def step(table: TableSetup, state: State, event: Scoring | MoveDeal) -> tuple[State, Score]:
    deal, last_hand, debts = state
    players = len(table.players)
    match event:
        case SelfDraw():
            table.require_seated(event.winner, "winner")
            return _won(table, state, [event], None)
        case DiscardWin(wins=wins, discarder=discarder):
            winners = [win.winner for win in wins]
            mahjong.require_winners(winners, discarder, table, "wins", several=True)
            return _won(table, state, wins, discarder)
        case Draw():
            return State(deal.stayed(), last_hand.not_won(), debts), Score(net([], players), True)
        case FalseWin():
            deltas = net(mahjong.false_win(event.player, event.amount, table), players)
            same_deal = deal._replace(after_north=False)
            return State(same_deal, last_hand.not_won(), debts), Score(deltas, True)
        case Instant():
            return state, Score(net(_instant(event, table), players))
        case Cut(debtor=debtor, creditor=creditor):
            table.require_seated(debtor, "debtor")
            mahjong.require_another(creditor, debtor, table, "creditor")
            cut = cuttable(debts, debtor, creditor)
            left = tuple(debt for debt in debts if debt is not cut)
            remarks = () if cut else ({"kind": "nothing_to_cut"},)
            return State(deal, last_hand, left), Score(net([], players), remarks=remarks)
        case MoveDeal():
            return State(deal.moved(event, table), last_hand, debts), NO_SCORE


def check_new(table: TableSetup, state: State, event: Scoring | MoveDeal) -> None:
    if isinstance(event, Cut) and not cuttable(state.debts, event.debtor, event.creditor):
        no_debt = say(
            "{debtor} has no debt of {count} wins or more to {creditor}, so there is none to cut.",
            debtor=table.players[event.debtor].name,
            creditor=table.players[event.creditor].name,
            count=CUT_FROM,
        )
        raise Invalid(no_debt, field="debtor")


def carry_over(state: State, entry: Entry) -> State:
    table = entry.after
    debts = among(state.debts, table.seats) if table.rules.pull else ()
    return State(state.deal.carried_over(entry.event), state.last_hand, debts)


def _won(
    table: TableSetup, state: State, wins: Sequence[SelfDraw | Win], discarder: int | None
) -> tuple[State, Score]:
    rules, (deal, last_hand, debts) = table.rules, state
    dealer = deal.dealer(table)
    extra = (2 * deal.streak + 1) * rules.unit if rules.dealer_bonus else 0
    payments = []
    for index, win in enumerate(wins):
        share = _share(win.faan, rules, "faan" if discarder is None else f"wins.{index}.faan")
        for payer in table.others(win.winner) if discarder is None else [discarder]:
            amount = share + extra if dealer in (payer, win.winner) else share
            payments.append(Payment(payer, win.winner, amount))
    pulled = after_win(debts, payments, rules.unit) if rules.pull else Pulled((), [], ())

    winners = [win.winner for win in wins]
    deltas = net(payments + pulled.payments, len(table.players))
    story = _story(tuple((win.winner, win.faan) for win in wins), discarder, pull=rules.pull)
    after = State(deal.won_by(winners, table), last_hand.won(winners, discarder), pulled.debts)
    return after, Score(deltas, True, *story, pulled.remarks)


@lru_cache(maxsize=2048)  # A correction steps through every later win again.
def _story(
    wins: tuple[tuple[int, int], ...], discarder: int | None, *, pull: bool
) -> tuple[mahjong.Counts, tuple[Feat, ...]]:
    feats = tuple(Feat(winner, faan, in_faan(faan, pull=pull)) for winner, faan in wins)
    return mahjong.win_counts([winner for winner, _ in wins], discarder), feats


def _share(faan: int, rules: Rules, field: str) -> int:
    """Without the dealer's extra, which a correction could raise past any limit."""
    share = rules.base + faan * rules.unit
    if share > MAX_AMOUNT:
        too_much = say(
            "This win makes a share of {amount}; the limit is {limit} points.",
            amount=points(share),
            limit=points(MAX_AMOUNT),
        )
        raise Invalid(too_much, field=field)
    return share


def _instant(event: Instant, table: TableSetup) -> list[Payment]:
    table.require_seated(event.player, "player")
    others = table.others(event.player)
    if event.kind == "followed":
        return [Payment(event.player, other, event.amount) for other in others]
    return [Payment(other, event.player, event.amount) for other in others]
