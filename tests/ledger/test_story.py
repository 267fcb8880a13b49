from paumajai.ledger.entries import Entry, Feat, Line, Score, Tally
from paumajai.ledger.phrases import say
from paumajai.ledger.story import tell


def test_the_biggest_hand_is_by_size_then_by_gain_then_the_first():
    def line(hand, size, gain):
        score = Score((gain, -gain), True, feats=(Feat(0, size, say("x")),))
        entry = Entry(hand, 0, None, None, None, True)
        return Line(entry, hand, Tally(hand + 1, (0, 0), (0, 0), (0, 0), None, score))

    lines = [line(1, 7, 900), line(2, 8, 100), line(3, 8, 150), line(4, 8, 150)]
    assert tell(lines, 2).biggest_hand.hand == 3
    assert tell([], 2).biggest_hand is None
