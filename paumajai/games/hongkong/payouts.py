"""The scoring, as the data from which a phone previews an entry."""

from collections.abc import Iterator

from paumajai.games.hongkong.rules import PORTIONS_FOR_A_DISCARD, Rules, Table
from paumajai.games.mahjong.scoring import false_win_payout, self_draw_payouts
from paumajai.games.payouts import ADJUSTMENT, OTHERS, Pay, Payout, Payouts, Share

_WIN = Payout(ends_hand=True, deal="passes_unless_won")


def payouts(table: Table) -> Payouts:
    rules = table.rules
    portions = [
        rules.portion(faan) if faan >= rules.min_faan else None
        for faan in range(rules.max_faan + 1)
    ]
    portion = Share(by="faan", table=portions)
    return {
        "self_draw": self_draw_payouts(portion, table, _WIN),
        "discard_win": list(_discard_wins(portion, rules)),
        "draw": [Payout(ends_hand=True, deal="stays" if rules.draw_keeps_dealer else "passes")],
        "false_win": [false_win_payout() | {"deal": "stays"}],
        **ADJUSTMENT,
    }


def _discard_wins(portion: Share, rules: Rules) -> Iterator[Payout]:
    by_discarder = Pay(each="wins", payer="discarder", payee="winner", share=portion)
    if rules.discarder_pays == "half":
        # Half a portion from every other seat, and another half from the discarder.
        half = by_discarder | {"halved": True}
        halves = [half, half | {"payer": OTHERS}]
        yield _WIN | {"when": {"liable": None}, "most": {"wins": 1}, "pays": halves}
    whole = _WIN | {"pays": [by_discarder | {"count": PORTIONS_FOR_A_DISCARD}]}
    yield whole if rules.multi_win else whole | {"most": {"wins": 1}}
