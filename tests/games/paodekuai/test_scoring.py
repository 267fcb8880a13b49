import pytest

from paumajai.games.paodekuai.bonuses import bonuses_in
from paumajai.games.paodekuai.options import BONUS_TICKS, Rules
from paumajai.games.paodekuai.scoring import Item, hand_items
from tests.games.paodekuai.deals import after, hand_of

PLAIN = Rules(bonuses=[], bird=False)


def bombs_paid(hand):
    return [item for item in hand_items(hand, PLAIN) if item.reason == "bomb"]


def test_a_led_bomb_is_paid_at_once_by_everyone_else():
    hand = after(hand_of("9S 9H 9C 5S", "6S 7S", "6H 7H"), "9S 9H 9C")
    assert hand_items(hand, PLAIN) == [Item("bomb", 1, 0, 500), Item("bomb", 2, 0, 500)]


def test_a_beaten_bomb_earns_nothing():
    hand = after(hand_of("9S 9H 9C 5S", "KS KH KC 7S 7H"), "9S 9H 9C")
    assert bombs_paid(hand) == []
    assert bombs_paid(after(hand, "KS KH KC")) == [Item("bomb", 0, 1, 500)]


def test_a_bomb_that_ends_the_hand_earns_though_a_higher_one_was_waiting():
    hand = after(hand_of("9S 9H 9C", "KS KH KC 7S"), "9S 9H 9C")
    assert bombs_paid(hand) == [Item("bomb", 1, 0, 500)]


def test_the_bird_counts_as_dealt_even_once_it_is_played():
    hand = after(hand_of("10H AS", "5S 6S 7S", "5H 6H"), "10H", "AS")
    assert hand_items(hand, Rules(bonuses=[])) == [
        Item("cards", 1, 0, 600, doubled=True),
        Item("cards", 2, 0, 400, doubled=True),
    ]


@pytest.mark.parametrize(
    ("cards", "bonuses"),
    [
        ("5S 6C 7S 8S 9S 10S JS QS KS AS", ["all_black", "all_singles"]),
        ("5H 5D 6H 7H 8H 9D 10H JH QH KH", ["all_red"]),
        ("10S 10H JS JH QS QH KS AS AH AC", ["all_high"]),
        ("5S 5H 5C 5D 6S 6H 7S 7H 9S 9H", ["all_low", "all_pairs", "four_5"]),
        ("6S 6H 6C 6D KS KH KC KD 5S AS", ["four_6", "four_K"]),
        ("AS AH AC AD 9S 10H JS JH QS QH", ["four_A"]),
        ("5S 5H 5C 6S 6H 6C 7S 7H 10S 10H", []),
    ],
)
def test_bonuses_are_read_from_the_dealt_cards(cards, bonuses):
    every = Rules(bombs="none", bonuses=list(BONUS_TICKS))
    assert bonuses_in(tuple(cards.split()), every) == bonuses
    assert bonuses_in(tuple(cards.split()), PLAIN) == []
