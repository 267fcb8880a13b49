"""The `strong` bot: it guesses the unseen cards many times and plays each guess out."""

from collections.abc import Callable
from random import Random

from paumajai.games.paodekuai.bots.basic import best_first, planner_for
from paumajai.games.paodekuai.bots.guessing import Guesser
from paumajai.games.paodekuai.bots.sight import Sight
from paumajai.games.paodekuai.cards import Cards, Ranks
from paumajai.games.paodekuai.scoring import cards_stake
from paumajai.games.paodekuai.shapes import Shape

# Work is counted, not timed, so a seed gives the same play on any machine.
# Each round is (plays still in the running, guesses to try them on).
ROUNDS = ((6, 8), (3, 12), (2, 16))
# With more cards than this in play, play-outs are longer, so there are fewer of them.
CARDS_AT_FULL_EFFORT = 24
SETTLING_WALKS = 3
SETTLING_STEPS = 80
STEPS_BETWEEN_GUESSES = 16
PLAY_OUTS_BETWEEN_PAUSES = 3


def strong_play(sight: Sight, chance: Random, pause: Callable[[], object]) -> Cards:
    """`pause` is called after about every millisecond of work, for a server to serve others."""
    turn = sight.turn
    shapes = best_first(turn)
    if len(shapes) == 1 or shapes[0].size == len(turn.cards):
        return turn.cards_for(shapes[0])
    guesser = Guesser(sight, chance)
    for _ in range(SETTLING_WALKS):
        pause()
        guesser.walk(SETTLING_STEPS)
    gains = dict.fromkeys(shapes, 0)
    effort = min(1, CARDS_AT_FULL_EFFORT / sum(sight.counts))
    play_outs = 0
    for kept, guesses in ROUNDS:
        shapes = shapes[:kept]
        for _ in range(round(guesses * effort)):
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
    choose = planner_for(sight.turn.book).choose
    rules, players, me = sight.rules, sight.players, sight.seat
    counts, seat, gain = sight.counts, me, 0
    while True:
        hands[seat] -= shape.ranks
        counts[seat] -= shape.size
        answer, other = None, seat
        while hands[seat] and not answer and (other := (other + 1) % players) != seat:
            answer = choose(hands[other], shape, counts[(other + 1) % players] == 1)
        if shape.bomb and not answer:
            gain += rules.bomb_stake(shape.size) * (players - 1 if seat == me else -1)
        if not hands[seat]:
            return gain + _cards_gain(me, seat, counts, bird if rules.bird else None)
        seat = other
        following = answer or choose(hands[seat], None, counts[(seat + 1) % players] == 1)
        assert following, "whoever has a card can lead"
        shape = following


def _cards_gain(me: int, winner: int, counts: list[int], bird: int | None) -> int:
    owed = [
        cards_stake(count) * (2 if bird in (loser, winner) else 1)
        for loser, count in enumerate(counts)
    ]
    return sum(owed) if winner == me else -owed[me]
