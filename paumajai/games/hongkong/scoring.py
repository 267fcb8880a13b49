"""Who pays whom for each entry."""

from paumajai.games.hongkong.events import DiscardWin, Scoring, SelfDraw, Win
from paumajai.games.hongkong.rules import PORTIONS_FOR_A_DISCARD, Rules, TableSetup
from paumajai.games.hongkong.wording import describe_hand
from paumajai.games.mahjong import scoring as mahjong
from paumajai.games.mahjong.events import Draw, FalseWin
from paumajai.games.remembering import remembered
from paumajai.ledger.amounts import Payment, net
from paumajai.ledger.entries import Feat, Score
from paumajai.ledger.phrases import say
from paumajai.ledger.refusals import Invalid


@remembered
def score(entry: Scoring, table: TableSetup) -> Score:
    players = len(table.players)
    match entry:
        case SelfDraw():
            _require_minimum(entry, table.rules, "")
            portion = table.rules.portion(entry.faan)
            payments = mahjong.self_draw(entry.winner, entry.payer, portion, table)
            return _won(entry, payments, table)
        case DiscardWin():
            return _won(entry, discard_win(entry, table), table)
        case Draw():
            return Score(net([], players), True)
        case FalseWin():
            return Score(net(mahjong.false_win(entry.player, entry.amount, table), players), True)


def discard_win(entry: DiscardWin, table: TableSetup) -> list[Payment]:
    rules, discarder = table.rules, entry.discarder
    mahjong.require_winners(
        [win.winner for win in entry.wins], discarder, table, "wins", several=rules.multi_win
    )
    for index, win in enumerate(entry.wins):
        _require_minimum(win, rules, f"wins.{index}.")
    if rules.discarder_pays == "all" or entry.liable or len(entry.wins) > 1:
        return [
            Payment(discarder, win.winner, PORTIONS_FOR_A_DISCARD * rules.portion(win.faan))
            for win in entry.wins
        ]
    (win,) = entry.wins
    portion = rules.portion(win.faan)
    return [
        Payment(payer, win.winner, portion if payer == discarder else portion // 2)
        for payer in table.others(win.winner)
    ]


def _require_minimum(win: SelfDraw | Win, rules: Rules, within: str) -> None:
    if win.faan < rules.min_faan:
        too_few = say(
            "A win needs {least} faan at this table, and this has {faan}.",
            least=rules.min_faan,
            faan=win.faan,
        )
        raise Invalid(too_few, field=f"{within}faan")


def _won(entry: SelfDraw | DiscardWin, payments: list[Payment], table: TableSetup) -> Score:
    wins = entry.wins
    limits = ((win.winner, "limit_hands", 1) for win in wins if win.faan >= table.rules.max_faan)
    counts = (*mahjong.win_counts([win.winner for win in wins], entry.discarder), *limits)
    feats = tuple(Feat(win.winner, win.faan, describe_hand(win)) for win in wins)
    return Score(net(payments, len(table.players)), True, counts, feats)
