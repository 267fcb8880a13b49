"""The scoring, as the data from which a phone previews an entry."""

from collections.abc import Iterator
from typing import get_args

from paumajai.games.mahjong.scoring import false_win_payout, self_draw_payouts
from paumajai.games.paumajai.events import ChaseKind
from paumajai.games.paumajai.rules import Rules, Table
from paumajai.games.paumajai.scoring import COLLECTING_CHASES, discard_shares
from paumajai.games.payouts import ADJUSTMENT, OTHERS, TYPED_AMOUNT, Pay, Payout, Payouts, Share


def payouts(table: Table) -> Payouts:
    rules = table.rules
    share = Share(
        fixed=rules.win,
        per={"horses": rules.horse},
        times={"multipliers": [multiplier.times for multiplier in rules.multipliers]},
    )
    if rules.cap is not None:
        share["cap"] = rules.cap
    win = Payout(most={"horses": rules.max_horses}, ends_hand=True, deal="to_winner")
    return {
        "self_draw": self_draw_payouts(share, table, win),
        "discard_win": list(_discard_wins(share, table)),
        "kong": list(_kongs(rules)),
        "draw": [Payout(ends_hand=True)],
        "chase": list(_chases()) if rules.chase else [],
        "false_win": [
            false_win_payout(Share(fixed=rules.win)) | {"when": {"amount": None}},
            false_win_payout(),
        ],
        **ADJUSTMENT,
    }


def _discard_wins(share: Share, table: Table) -> Iterator[Payout]:
    horses = table.rules.max_horses if table.rules.horses_on_discard else 0
    pays = [Pay(payer="discarder", payee="winners", share=share, count=discard_shares(table))]
    yield Payout(most={"horses": horses, "winners": 1}, pays=pays, ends_hand=True, deal="to_winner")
    if table.rules.multi_win:
        yield Payout(most={"horses": horses}, pays=pays, ends_hand=True, deal="to_discarder")


def _kongs(rules: Rules) -> Iterator[Payout]:
    for kind, shares in rules.kong_shares:
        share = Share(fixed=shares * rules.kong)
        if kind == "exposed":
            pay = Pay(payer="discarder", payee="player", share=share)
            yield Payout(when={"kind": kind}, pays=[pay])
        else:
            pay = Pay(payer=OTHERS, payee="player", share=share)
            yield Payout(when={"kind": kind, "discarder": None}, pays=[pay])


def _chases() -> Iterator[Payout]:
    for kind in get_args(ChaseKind):
        for when, other in (({"kind": kind, "target": None}, OTHERS), ({"kind": kind}, "target")):
            payer, payee = (other, "player") if kind in COLLECTING_CHASES else ("player", other)
            yield Payout(when=when, pays=[Pay(payer=payer, payee=payee, share=TYPED_AMOUNT)])
