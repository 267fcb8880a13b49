"""Hands set up for tests."""

from paumajai.games.paodekuai.cards import shuffled_hands
from paumajai.games.paodekuai.hand import Hand
from paumajai.games.paodekuai.options import Rules
from paumajai.games.paodekuai.shapes import shape_book


def hand_of(*holdings, leader=0, **rules):
    """`hand_of("5S 5H", "9C AC")`: as few cards as a test needs."""
    book = shape_book(Rules(**rules), len(holdings))
    return Hand.begin(book, [cards.split() for cards in holdings], leader)


def after(hand, *plays):
    for cards in plays:
        hand = hand.play(cards.split())
    return hand


def shuffled(players, rules, chance):
    leader = chance.randrange(2) if players == 2 else None
    return Hand.begin(shape_book(rules, players), shuffled_hands(players, chance), leader)
