from random import Random

import pytest

from paumajai.games.paodekuai.options import Rules
from paumajai.ledger.refusals import Invalid
from tests.games.paodekuai.deals import after, hand_of, shuffled
from tests.games.paodekuai.judge import Judge, every_way_to_play, values

POSITIONS_PER_TABLE = 120


def accepts(hand, cards):
    try:
        hand.play(cards)
    except Invalid:
        return False
    return True


@pytest.mark.parametrize(("players", "rules"), every_way_to_play(), ids=str)
def test_a_brute_force_judge_agrees_on_plays_passes_and_turns(players, rules):
    chance, judge, positions = Random(f"{players} {rules}"), Judge(players, rules), 0
    while positions < POSITIONS_PER_TABLE:
        hand = shuffled(players, Rules(**rules), chance)
        held = [list(cards) for cards in hand.dealt]
        needs_five = players > 2
        seat = ["5S" in cards for cards in held].index(True) if needs_five else hand.seat_to_play
        last = None
        while all(held):
            positions += 1
            next_has_one = len(held[(seat + 1) % players]) == 1
            expected = judge.plays(values(held[seat]), last, next_has_one)
            legal = hand.turn.legal()
            assert hand.seat_to_play == seat
            assert sorted(map(values, legal)) == sorted(
                play for play in expected if 0 in play or not needs_five
            )
            assert all(accepts(hand, cards) for cards in legal)
            for _ in range(8):
                tried = chance.sample(held[seat], chance.randint(1, min(3, len(held[seat]))))
                allowed = values(tried) in expected and ("5S" in tried or not needs_five)
                assert accepts(hand, tried) == allowed

            cards = chance.choice(legal)
            hand, last, needs_five = hand.play(cards), values(cards), False
            held[seat] = [card for card in held[seat] if card not in cards]
            others = [(seat + step) % players for step in range(1, players)]
            able = [other for other in others if judge.plays(values(held[other]), last)]
            seat, last = (able[0], last) if able else (seat, None)
        assert hand.winner == held.index([])


@pytest.mark.parametrize(
    ("cards", "code"),
    [
        ("", "must_play"),
        ("9S 9S", "repeated_card"),
        ("AS AH", "not_your_cards"),
        ("6S 9S", "not_a_shape"),
        ("6S 6H", "too_low"),
        ("KS", "wrong_shape"),
    ],
)
def test_a_refused_play_says_why(cards, code):
    hand = after(hand_of("8S 8H 5S 5H", "6S 6H 9S 9H KS"), "8S 8H")
    with pytest.raises(Invalid) as refusal:
        after(hand, cards)
    assert refusal.value.code == code


def test_the_opening_play_needs_the_spade_five_itself():
    hand = hand_of("9S 9H", "5S 5H 6S", "KS KH", leader=None)
    assert hand.turn.legal() == [("5S",), ("5S", "5H")]
    with pytest.raises(Invalid) as refusal:
        after(hand, "5H")
    assert refusal.value.code == "must_hold_spade_five"


def test_before_a_last_card_a_single_must_be_the_highest_but_a_pair_is_free():
    hand = hand_of("6S 6H KS", "AS")
    assert hand.turn.legal() == [("KS",), ("6S", "6H")]
    with pytest.raises(Invalid) as refusal:
        after(hand, "6S")
    assert refusal.value.code == "must_be_highest"


def test_a_bomb_must_be_played_when_nothing_else_beats():
    hand = after(hand_of("AS 9S 9H", "5S 5H 5C 7S"), "AS")
    assert hand.turn.legal() == [("5S", "5H", "5C")]


def test_the_lowest_four_card_bomb_beats_the_highest_of_three():
    hand = after(hand_of("AS AH AC 9S", "6S 7S", "5S 5H 5C 5D 7H", "8S 8H"), "AS AH AC")
    assert hand.moves[-1].passed == (1,)
    assert hand.turn.legal() == [("5S", "5H", "5C", "5D")]


def test_a_plane_exists_only_while_triples_are_not_bombs():
    plane = "7S 7H 7C 8S 8H 8C"
    assert accepts(hand_of(plane, "5S 6S", planes=True, bombs="none"), plane.split())
    assert not accepts(hand_of(plane, "5S 6S", planes=True), plane.split())
    assert not accepts(hand_of(plane, "5S 6S", bombs="none"), plane.split())
