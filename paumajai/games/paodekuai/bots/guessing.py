"""Guesses at the unseen cards that agree with everything that has happened.

有牌必压 makes a pass a proof: the player held nothing that beats the play. 报单 does the same for
a single. Fitting deals are too rare to find by shuffling, so the guesser walks among them instead,
swapping two cards at a time and keeping any swap that contradicts no more than before.
"""

from random import Random

from paumajai.games.paodekuai.bots.sight import Sight
from paumajai.games.paodekuai.cards import (
    BIRD_CARD,
    HAND_SIZE,
    RANK_NAMES,
    RANK_OF,
    Ranks,
    count_of,
    deck,
    holds,
    one_of,
    ranks_of,
)


class Guesser:
    def __init__(self, sight: Sight, chance: Random) -> None:
        self._chance = chance
        seen = dict.fromkeys(sight.turn.cards, sight.seat)
        seen |= {card: move.seat for move in sight.moves for card in move.cards}
        unseen = [card for card in deck(sight.players) if card not in seen]
        chance.shuffle(unseen)
        counts = sight.counts
        counts[sight.seat] = 0
        # One holder beyond the seats keeps the undealt cards.
        counts.append(len(unseen) - sum(counts))
        self._holders = [holder for holder, count in enumerate(counts) for _ in range(count)]
        self._cards = [one_of(RANK_OF[card]) for card in unseen]
        self._held = [0] * len(counts)
        for holder, card in zip(self._holders, self._cards, strict=True):
            self._held[holder] += card
        self._held[sight.seat] = ranks_of(sight.turn.cards)
        self._ruled_out = [*_ruled_out(sight, ranks_of(unseen)), []]
        self._faults = [self._count_faults(*holding) for holding in enumerate(self._held)]
        self._seen_bird = seen.get(BIRD_CARD)
        self._unseen_bird = unseen.index(BIRD_CARD) if BIRD_CARD in unseen else None

    @property
    def hands(self) -> list[Ranks]:
        return self._held[:-1]

    @property
    def bird(self) -> int | None:
        return self._seen_bird if self._unseen_bird is None else self._holders[self._unseen_bird]

    def walk(self, steps: int) -> None:
        holders, cards, held, faults = self._holders, self._cards, self._held, self._faults
        for _ in range(steps):
            first, second = divmod(self._chance.randrange(len(cards) ** 2), len(cards))
            one, other = holders[first], holders[second]
            if one == other:
                continue
            change = cards[second] - cards[first]
            one_faults = self._count_faults(one, held[one] + change)
            other_faults = self._count_faults(other, held[other] - change)
            if one_faults + other_faults <= faults[one] + faults[other]:
                holders[first], holders[second] = other, one
                faults[one], faults[other] = one_faults, other_faults
                held[one] += change
                held[other] -= change

    def _count_faults(self, holder: int, held: Ranks) -> int:
        return sum(holds(held, ranks) for ranks in self._ruled_out[holder])


def _ruled_out(sight: Sight, unseen: Ranks) -> list[list[Ranks]]:
    """For each seat, the sets of cards that it cannot be holding now."""
    book = sight.turn.book
    proofs: list[set[Ranks]] = [set() for _ in range(sight.players)]
    counts = [HAND_SIZE] * sight.players
    for move in sight.moves:
        shape = move.shape
        proofs[move.seat] = {_without(ranks, shape.ranks) for ranks in proofs[move.seat]}
        if shape.size == 1 and counts[(move.seat + 1) % sight.players] == 1:
            proofs[move.seat] |= {one_of(rank) for rank in range(shape.rank + 1, len(RANK_NAMES))}
        counts[move.seat] -= shape.size
        for seat in move.passed:
            proofs[seat] |= {answer.ranks for answer in book.answers[shape]}
    return [sorted(ranks for ranks in proof if holds(unseen, ranks)) for proof in proofs]


def _without(ranks: Ranks, played: Ranks) -> Ranks:
    return sum(
        one_of(rank) * max(0, count_of(ranks, rank) - count_of(played, rank))
        for rank in range(len(RANK_NAMES))
    )
