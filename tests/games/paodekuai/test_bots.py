from dataclasses import replace
from random import Random

import pytest

from paumajai.games.paodekuai.bots.basic import basic_play
from paumajai.games.paodekuai.bots.guessing import Guesser
from paumajai.games.paodekuai.bots.sight import Sight
from paumajai.games.paodekuai.bots.strong import strong_play
from paumajai.games.paodekuai.cards import RANK_OF, highest_rank
from paumajai.games.paodekuai.options import Rules
from paumajai.games.paodekuai.scoring import hand_items, net_by_seat
from tests.games.paodekuai.deals import after, hand_of, shuffled

RULES = Rules()
THREE_HANDS = (
    "5S 5H 7S 9S JS JH QS KS AS AH",
    "5C 6S 6H 7H 7C 8S 8H 9H 9C 10S",
    "6C 8C 10H 10C JC QH QC KH KC AC",
)


def sight(hand):
    return Sight.of_seat_to_play(hand, RULES)


def test_a_bot_sees_the_same_whatever_the_others_hold():
    hand = hand_of(*THREE_HANDS)
    mine, second, third = hand.held
    swapped = replace(hand, dealt=(mine, third, second), held=(mine, third, second))
    assert sight(hand) == sight(swapped)


def test_both_bots_go_out_when_they_can():
    seen = sight(hand_of("5S 6S 7S 8S", "9S 9H", "AS AH"))
    assert len(basic_play(seen)) == len(strong_play(seen, Random(1), lambda: None)) == 4


def test_guesses_respect_what_a_pass_proved():
    hand = after(hand_of(*THREE_HANDS), "JS", "AC")
    assert hand.moves[0].passed == (1,)
    guesser = Guesser(sight(hand), Random(1))
    guesser.walk(1000)
    guesses = set()
    for _ in range(30):
        guesser.walk(20)
        guesses.add(guesser.hands[1])
    assert len(guesses) > 5
    assert all(highest_rank(ranks) <= RANK_OF["JS"] for ranks in guesses)


def test_the_strong_bot_pauses_often_and_repeats_itself_from_a_seed():
    seen, pauses = sight(hand_of(*THREE_HANDS)), []
    cards = strong_play(seen, Random(7), lambda: pauses.append(None))
    assert 20 < len(pauses) < 200
    assert cards == strong_play(seen, Random(7), lambda: None)


@pytest.mark.parametrize(
    "bot", [lambda seen, _: basic_play(seen), lambda *given: strong_play(*given, lambda: None)]
)
def test_a_bot_beats_random_players(bot):
    chance, won = Random(3), 0
    for _ in range(6):
        start = shuffled(3, RULES, chance)
        for seat in range(3):
            hand = start
            while hand.winner is None:
                mine = hand.seat_to_play == seat
                cards = bot(sight(hand), chance) if mine else chance.choice(hand.turn.legal())
                hand = hand.play(cards)
            won += net_by_seat(hand_items(hand, RULES), 3)[seat]
    assert won / 18 > 200
