"""What each entry pays, as data, so that a phone can itemise a preview and work offline."""

from typing import Any

from paumajai.games.paodekuai.bonuses import MOST_QUADS, bonus_stakes, exclusions
from paumajai.games.paodekuai.cards import HAND_SIZE
from paumajai.games.paodekuai.options import Rules
from paumajai.games.paodekuai.score_table.entries import Table
from paumajai.games.paodekuai.scoring import cards_stake
from paumajai.games.payouts import ADJUSTMENT, OTHERS, Pay, Payout, Payouts, Share


class HandPayout(Payout):
    """Also what the sheet needs to rule out the 名堂 that one player cannot hold together."""

    excludes: dict[str, list[str]]
    most_quads: int


def payouts(table: Table) -> Payouts:
    rules, players = table.rules, len(table.seats)
    bombs = [
        Payout(
            when={"size": size},
            pays=[Pay(payer=OTHERS, payee="player", share=Share(fixed=rules.bomb_stake(size)))],
        )
        for size in rules.bomb_sizes(players)
    ]
    hand = [_hand(rules, players)]
    return {**ADJUSTMENT, "bomb": bombs, "hand": hand, "abandon": [Payout(ends_hand=True)]}


def _hand(rules: Rules, players: int) -> HandPayout:
    # A list's last value also counts past its end, so the last one refuses.
    cards = _looked_up([*map(cards_stake, range(HAND_SIZE + 1)), None], doubles=rules.bird)
    bonuses = _looked_up(bonus_stakes(rules), doubles=rules.bird and rules.bird_doubles_bonuses)
    return HandPayout(
        ends_hand=True,
        zero_at={"winner": "cards_left"},
        pays=[
            Pay(each_seat="cards_left", payer="seat", payee="winner", share=cards),
            Pay(each_seat="bonuses", payer=OTHERS, payee="seat", share=bonuses),
        ],
        excludes=exclusions(rules, players),
        most_quads=MOST_QUADS,
    )


def _looked_up(stakes: Any, *, doubles: bool) -> Share:
    share = Share(by="value", table=stakes)
    if doubles:
        share["doubled_by"] = "bird"
    return share
