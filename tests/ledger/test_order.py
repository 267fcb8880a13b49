from random import Random

from paumajai.ledger.order import LONGEST_RUN, Order


def test_positions_match_a_plain_list_as_runs_split_and_empty():
    chance, order, plain = Random(1), Order(), []
    for seq in range(12 * LONGEST_RUN):
        place = chance.choice([0, len(plain), chance.randint(0, len(plain))])
        order.insert(seq, plain[place] if place < len(plain) else None)
        plain.insert(place, seq)
        if seq % (5 * LONGEST_RUN) == 0:
            for _ in range(len(plain) // 2):
                gone = plain.pop()
                order.remove(gone)
                assert order.position(gone) is None
    assert [order.position(seq) for seq in plain] == list(range(len(plain)))
