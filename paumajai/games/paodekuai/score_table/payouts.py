"""What each entry pays, as data, so that a phone can itemise a preview and work offline.

A hand has too many endings to list. It is given as what one player pays another, plainly and
`with_bird`, which applies when either of the two held ♥10.
"""

from typing import Any

from paumajai.games.paodekuai.bonuses import bonus_stakes
from paumajai.games.paodekuai.cards import HAND_SIZE
from paumajai.games.paodekuai.options import Rules
from paumajai.games.paodekuai.score_table.entries import Bomb, Table, score
from paumajai.games.paodekuai.scoring import bonus_item, cards_item
from paumajai.games.paodekuai.terms import bonus_term


def payouts(table: Table) -> dict[str, Any]:
    rules = table.rules
    bombs = {
        f"bomb/{player}/{size}": {
            "fixed": score(Bomb(type="bomb", player=player, size=size), table).deltas
        }
        for player in table.seats
        for size in rules.bomb_sizes(len(table.seats))
    }
    hand = {
        "ends_hand": True,
        "bird": rules.bird,
        "cards": [_for_cards(left, rules) for left in range(HAND_SIZE + 1)],
        "bonuses": {bonus: _for_bonus(bonus, rules) for bonus in bonus_stakes(rules)},
    }
    return bombs | {"hand": hand, "abandon": {"ends_hand": True}}


def _for_cards(left: int, rules: Rules) -> dict[str, Any]:
    plain, with_bird = (cards_item(0, 1, left, bird=bird) for bird in (False, rules.bird))
    return {"reason": plain.reason, "amount": plain.amount, "with_bird": with_bird.amount}


def _for_bonus(bonus: str, rules: Rules) -> dict[str, Any]:
    plain, with_bird = (bonus_item(rules, bonus, 0, 1, bird=bird) for bird in (False, rules.bird))
    return {"term": bonus_term(bonus), "amount": plain.amount, "with_bird": with_bird.amount}
