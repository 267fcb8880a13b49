"""The `strong` bot: it guesses the unseen cards many times and plays each guess out."""

from collections.abc import Callable
from functools import lru_cache
from random import Random

from paumajai.games.paodekuai.bots.basic import REMEMBERED_HANDS, best_first
from paumajai.games.paodekuai.bots.guessing import Guesser
from paumajai.games.paodekuai.bots.sight import Sight
from paumajai.games.paodekuai.cards import Cards, Ranks, ranks_of
from paumajai.games.paodekuai.plays import legal_shapes
from paumajai.games.paodekuai.scoring import cards_stake
from paumajai.games.paodekuai.shapes import Shape, ShapeBook

# Work is counted, not timed, so a seed gives the same play on any machine.
# Each round is (plays still in the running, guesses to try them on).
ROUNDS = ((8, 10), (4, 14), (2, 24))
SETTLING_WALKS = 3
SETTLING_STEPS = 80
STEPS_BETWEEN_GUESSES = 16
PLAY_OUTS_BETWEEN_PAUSES = 4


def strong_play(sight: Sight, chance: Random, pause: Callable[[], object]) -> Cards:
    """`pause` is called after about every millisecond of work, for a server to serve others."""
    turn = sight.turn
    held = ranks_of(turn.cards)
    shapes = best_first(turn.book, held, turn.shapes())
    if len(shapes) == 1 or shapes[0].ranks == held:
        return turn.cards_for(shapes[0])
    guesser = Guesser(sight, chance)
    for _ in range(SETTLING_WALKS):
        pause()
        guesser.walk(SETTLING_STEPS)
    gains = dict.fromkeys(shapes, 0)
    play_outs = 0
    for kept, guesses in ROUNDS:
        shapes = shapes[:kept]
        for _ in range(guesses):
            guesser.walk(STEPS_BETWEEN_GUESSES)
            for shape in shapes:
                if play_outs % PLAY_OUTS_BETWEEN_PAUSES == 0:
                    pause()
                play_outs += 1
                gains[shape] += _play_out(sight, guesser.hands, guesser.bird, shape)
        shapes.sort(key=lambda shape: -gains[shape])
    return turn.cards_for(shapes[0])


def _play_out(sight: Sight, hands: list[Ranks], bird: int | None, shape: Shape) -> int:
    """What the bot gains if it plays this shape and everyone goes on as `basic` would.

    This is `Hand.play` on bare ranks, which is many times faster. 名堂 are left out, since no
    play changes them.
    """
    book, rules, players, me = sight.turn.book, sight.rules, sight.players, sight.seat
    counts, seat, gain = sight.counts, me, 0
    while True:
        hands[seat] -= shape.ranks
        counts[seat] -= shape.size
        answer, other = None, seat
        while hands[seat] and not answer and (other := (other + 1) % players) != seat:
            answer = _reply(book, hands[other], shape, counts[(other + 1) % players] == 1)
        if shape.bomb and not answer:
            gain += rules.bomb_stake(shape.size) * (players - 1 if seat == me else -1)
        if not hands[seat]:
            return gain + _cards_gain(me, seat, counts, bird if rules.bird else None)
        seat = other
        shape = answer or _lead(book, hands[seat], counts[(seat + 1) % players] == 1)


def _cards_gain(me: int, winner: int, counts: list[int], bird: int | None) -> int:
    owed = [
        cards_stake(count) * (2 if bird in (loser, winner) else 1)
        for loser, count in enumerate(counts)
    ]
    return sum(owed) if winner == me else -owed[me]


@lru_cache(REMEMBERED_HANDS)
def _reply(book: ShapeBook, held: Ranks, to_beat: Shape, next_has_one: bool) -> Shape | None:
    shapes = legal_shapes(book, held, to_beat, next_has_one)
    return best_first(book, held, shapes)[0] if shapes else None


@lru_cache(REMEMBERED_HANDS)
def _lead(book: ShapeBook, held: Ranks, next_has_one: bool) -> Shape:
    return best_first(book, held, legal_shapes(book, held, None, next_has_one))[0]
