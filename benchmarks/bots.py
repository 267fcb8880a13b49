"""How well the 跑得快 bots play, and how long they think.

    python -m benchmarks.bots [--deals 2000] [--seed 1] [--players 3]

Default options; the targets are for three players. Each seeded deal is played with the bot in each
seat, which cancels the luck of the cards. The standard error is over deals. Times are per move, but
for the last: the 99th percentile of the stretches in which a bot does not give way to other tables.
"""

import argparse
import statistics
import time
from collections.abc import Callable
from itertools import pairwise
from random import Random

from paumajai.games.paodekuai.bots.basic import basic_play
from paumajai.games.paodekuai.bots.sight import Sight
from paumajai.games.paodekuai.bots.strong import strong_play
from paumajai.games.paodekuai.cards import Cards, shuffled_hands
from paumajai.games.paodekuai.hand import Hand
from paumajai.games.paodekuai.options import Rules
from paumajai.games.paodekuai.scoring import hand_items, net_by_seat
from paumajai.games.paodekuai.shapes import shape_book

RULES = Rules()
Player = Callable[[Sight, Random, Callable[[], object]], Cards]

PLAYERS_BY_NAME: dict[str, Player] = {
    "random": lambda sight, chance, pause: chance.choice(sight.turn.legal()),
    "lowest": lambda sight, chance, pause: sight.turn.legal()[0],
    "basic": lambda sight, chance, pause: basic_play(sight),
    "strong": strong_play,
}
MATCHES = (("basic", "random", 4.5), ("strong", "lowest", 4.5), ("strong", "basic", 2.0))


class Stopwatch:
    """Times a player in processor time, which other programs on the machine do not stretch."""

    def __init__(self, player: Player) -> None:
        self.player = player
        self.moves: list[float] = []
        self.stretches: list[float] = []

    def __call__(self, sight: Sight, chance: Random, pause: Callable[[], object]) -> Cards:
        marks = [time.thread_time()]
        cards = self.player(sight, chance, lambda: marks.append(time.thread_time()))
        marks.append(time.thread_time())
        self.moves.append((marks[-1] - marks[0]) * 1000)
        self.stretches += [(end - start) * 1000 for start, end in pairwise(marks)]
        return cards


def points_won(bot: Player, rival: Player, dealt: tuple[Cards, ...], chance: Random) -> float:
    """The bot's mean over the seats of one deal."""
    total, players = 0, len(dealt)
    for seat in range(players):
        hand = Hand.begin(shape_book(RULES, players), dealt, leader=None)
        while hand.winner is None:
            player = bot if hand.seat_to_play == seat else rival
            hand = hand.play(player(Sight.of_seat_to_play(hand, RULES), chance, lambda: None))
        total += net_by_seat(hand_items(hand, RULES), players)[seat]
    return total / players / 100


def row(bot: str, rival: str, target: float, deals: int, seed: int, players: int) -> str:
    dealer, chance = Random(seed), Random(f"play {seed}")
    timed = Stopwatch(PLAYERS_BY_NAME[bot])
    points = [
        points_won(timed, PLAYERS_BY_NAME[rival], shuffled_hands(players, dealer), chance)
        for _ in range(deals)
    ]
    error = statistics.stdev(points) / deals**0.5
    return (
        f"| {bot} | {rival} | {target:+.1f} | {statistics.mean(points):+.2f} ± {error:.2f} "
        f"| {statistics.mean(timed.moves):.1f} | {max(timed.moves):.1f} "
        f"| {statistics.quantiles(timed.stretches, n=100)[-1]:.1f} |"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the 跑得快 bots.")
    parser.add_argument("--deals", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--players", type=int, choices=[2, 3, 4], default=3)
    arguments = parser.parse_args()
    print("| Bot | Against two | Target | Points a hand | Mean ms | Longest ms | Unpaused ms |")
    print("|---|---|---|---|---|---|---|")
    for match in MATCHES:
        print(row(*match, arguments.deals, arguments.seed, arguments.players), flush=True)


if __name__ == "__main__":
    main()
