"""Cards, spelled as in the API (`5S`, `10H`, `AC`), and the deck.

Suits never rank, so most rules look only at a `Ranks`: how many cards of each rank there are,
packed four bits to a rank. Adding or removing cards is then one addition, which the bots rely on.
"""

from collections.abc import Iterable
from random import Random

Card = str
Cards = tuple[Card, ...]
Ranks = int

RANK_NAMES = ("5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
SUITS = "SHCD"
RED_SUITS = "HD"
HAND_SIZE = 10
OPENING_CARD = "5S"
BIRD_CARD = "10H"

RANK_OF = {name + suit: rank for rank, name in enumerate(RANK_NAMES) for suit in SUITS}
_POSITION = {card: position for position, card in enumerate(RANK_OF)}
_SYMBOLS = dict(zip(SUITS, "♠♥♣♦", strict=True))
# No count reaches 8, so a rank's top bit is free to catch a borrow.
_SPARE_BITS = 0x8888888888


def deck(players: int) -> Cards:
    return tuple(card for card in RANK_OF if players == 4 or not card.endswith("D"))


def shuffled_hands(players: int, chance: Random) -> tuple[Cards, ...]:
    """Ten cards each. The ten that two players leave undealt are not kept anywhere."""
    cards = chance.sample(deck(players), players * HAND_SIZE)
    return tuple(in_order(cards[seat::players]) for seat in range(players))


def in_order(cards: Iterable[Card]) -> Cards:
    return tuple(sorted(cards, key=_POSITION.__getitem__))


def shown(card: Card) -> str:
    """`10H` is `♥10`."""
    return _SYMBOLS[card[-1]] + card[:-1]


def one_of(rank: int) -> Ranks:
    return 1 << 4 * rank


def ranks_of(cards: Iterable[Card]) -> Ranks:
    return sum(one_of(RANK_OF[card]) for card in cards)


def count_of(ranks: Ranks, rank: int) -> int:
    return ranks >> 4 * rank & 15


def holds(ranks: Ranks, wanted: Ranks) -> bool:
    return (ranks | _SPARE_BITS) - wanted & _SPARE_BITS == _SPARE_BITS


def highest_rank(ranks: Ranks) -> int:
    return (ranks.bit_length() - 1) // 4


def lowest_rank(ranks: Ranks) -> int:
    return highest_rank(ranks & -ranks)


def picked(cards: Cards, wanted: Ranks) -> Cards:
    """The first cards that make up these ranks. Spades come first, so ♠5 is taken if it can be."""
    taken = []
    for card in cards:
        if count_of(wanted, RANK_OF[card]):
            wanted -= one_of(RANK_OF[card])
            taken.append(card)
    return tuple(taken)
