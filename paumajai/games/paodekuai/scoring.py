"""Who pays whom, item by item. Everyone here is a seat number."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from paumajai.games.paodekuai.bonuses import bonus_stakes, bonuses_in
from paumajai.games.paodekuai.cards import BIRD_CARD, HAND_SIZE
from paumajai.games.paodekuai.hand import Hand
from paumajai.games.paodekuai.options import Rules
from paumajai.ledger.amounts import Deltas, Payment, net

CARD_STAKE = 100


class Item(NamedTuple):
    """One payment. Its `reason` is `cards`, `shut_out`, `bomb` or the name of a 名堂."""

    reason: str
    payer: int
    payee: int
    amount: int
    doubled: bool = False


class Ending(NamedTuple):
    """The facts that score a finished hand, bombs aside."""

    cards_left: Sequence[int]
    bird: int | None
    bonuses: Sequence[Sequence[str]]


def cards_stake(cards_left: int) -> int:
    """One card left pays nothing, and all ten (春天) pay double."""
    if cards_left == 1:
        return 0
    return CARD_STAKE * cards_left * (2 if cards_left == HAND_SIZE else 1)


def cards_item(loser: int, winner: int, cards_left: int, *, bird: bool) -> Item:
    reason = "shut_out" if cards_left == HAND_SIZE else "cards"
    return Item(reason, loser, winner, cards_stake(cards_left) * (2 if bird else 1), bird)


def bonus_item(rules: Rules, bonus: str, payer: int, holder: int, *, bird: bool) -> Item:
    doubled = bird and rules.bird_doubles_bonuses
    return Item(bonus, payer, holder, bonus_stakes(rules)[bonus] * (2 if doubled else 1), doubled)


def bomb_items(rules: Rules, owner: int, size: int, players: int) -> list[Item]:
    stake = rules.bomb_stake(size)
    return [Item("bomb", payer, owner, stake) for payer in range(players) if payer != owner]


def ending_items(rules: Rules, ending: Ending) -> list[Item]:
    """With 扎鸟 off, `[0, 1, 10]` left, 全红 and 全黑 for the first two come to +30, +10, −40."""
    bird = ending.bird if rules.bird else None
    winner = ending.cards_left.index(0)
    return [
        cards_item(loser, winner, left, bird=bird in (loser, winner))
        for loser, left in enumerate(ending.cards_left)
        if loser != winner
    ] + [
        bonus_item(rules, bonus, payer, holder, bird=bird in (payer, holder))
        for holder, bonuses in enumerate(ending.bonuses)
        for bonus in bonuses
        for payer in range(len(ending.cards_left))
        if payer != holder
    ]


def ending_of(hand: Hand, rules: Rules) -> Ending:
    holders = [seat for seat, cards in enumerate(hand.dealt) if rules.bird and BIRD_CARD in cards]
    bonuses = [bonuses_in(cards, rules) for cards in hand.dealt]
    return Ending(hand.counts, holders[0] if holders else None, bonuses)


def hand_items(hand: Hand, rules: Rules) -> list[Item]:
    """All that has been paid in a hand: its bombs so far, and the rest once someone is out."""
    bombs = [
        item
        for move in hand.moves
        if move.earns_bomb
        for item in bomb_items(rules, move.seat, move.shape.size, len(hand.dealt))
    ]
    return bombs if hand.winner is None else bombs + ending_items(rules, ending_of(hand, rules))


def net_by_seat(items: Iterable[Item], players: int) -> Deltas:
    return net((Payment(item.payer, item.payee, item.amount) for item in items), players)
