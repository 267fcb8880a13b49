"""What each event pays, given the deal and the debts. The phone's `step.js` is its twin."""

from collections.abc import Sequence
from typing import NamedTuple

from paumajai.games.mahjong import scoring as mahjong
from paumajai.games.mahjong.deal import Deal
from paumajai.games.mahjong.events import Draw, FalseWin, MoveDeal
from paumajai.games.mahjong.last_hand import LastHand
from paumajai.games.remembering import remembered
from paumajai.games.taiwan.debts import CUT_FROM, Debts, after_win, among, cuttable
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


class Won(NamedTuple):
    """A win before the deal and the debts are counted."""

    winners: list[int]
    discarder: int | None
    shares: list[Payment]
    counts: mahjong.Counts
    feats: tuple[Feat, ...]


def step(table: TableSetup, state: State, event: Scoring | MoveDeal) -> tuple[State, Score]:
    deal, last_hand, debts = state
    match event.type:
        case "self_draw" | "discard_win":
            return _after_win(table, state, _won(event, table))
        case "draw":
            return State(deal.stayed(), last_hand.not_won(), debts), _paid(event, table)
        case "false_win":
            same_deal = Deal(deal.seat, deal.round, deal.streak)
            return State(same_deal, last_hand.not_won(), debts), _paid(event, table)
        case "instant":
            return state, _paid(event, table)
        case "cut":
            debtor, creditor = event.debtor, event.creditor
            table.require_seated(debtor, "debtor")
            mahjong.require_another(creditor, debtor, table, "creditor")
            cut = cuttable(debts, debtor, creditor)
            left = tuple(debt for debt in debts if debt is not cut)
            remarks = () if cut else ({"kind": "nothing_to_cut"},)
            return State(deal, last_hand, left), Score(net([], len(table.players)), remarks=remarks)
        case "dealer":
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


def _after_win(table: TableSetup, state: State, won: Won) -> tuple[State, Score]:
    rules, (deal, last_hand, debts) = table.rules, state
    winners, discarder, shares, counts, feats = won
    dealer = deal.dealer(table)
    extra = (2 * deal.streak + 1) * rules.unit if rules.dealer_bonus else 0
    payments = []
    for share in shares:
        payer, payee, amount = share
        payments.append(
            Payment(payer, payee, amount + extra) if dealer in (payer, payee) else share
        )
    debts, pulled, remarks = (
        after_win(debts, payments, winners, rules.unit) if rules.pull else ((), [], ())
    )
    after = State(deal.won_by(winners, table), last_hand.won(winners, discarder), debts)
    return after, Score(net(payments + pulled, len(table.players)), True, counts, feats, remarks)


@remembered
def _won(event: SelfDraw | DiscardWin, table: TableSetup) -> Won:
    wins: Sequence[SelfDraw | Win] = [event] if isinstance(event, SelfDraw) else event.wins
    winners, rules = [win.winner for win in wins], table.rules
    if isinstance(event, SelfDraw):
        discarder = None
        shares = mahjong.self_draw(event.winner, None, _share(event.faan, rules, "faan"), table)
    else:
        discarder = event.discarder
        mahjong.require_winners(winners, discarder, table, "wins", several=True)
        shares = [
            Payment(discarder, win.winner, _share(win.faan, rules, f"wins.{index}.faan"))
            for index, win in enumerate(wins)
        ]
    feats = tuple(Feat(win.winner, win.faan, in_faan(win.faan, pull=rules.pull)) for win in wins)
    return Won(winners, discarder, shares, mahjong.win_counts(winners, discarder), feats)


@remembered
def _paid(event: Draw | FalseWin | Instant, table: TableSetup) -> Score:
    """Outside 拉, and with no dealer's extra."""
    players = len(table.players)
    match event:
        case Draw():
            return Score(net([], players), True)
        case FalseWin():
            return Score(net(mahjong.false_win(event.player, event.amount, table), players), True)
        case Instant():
            return Score(net(_instant(event, table), players))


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
