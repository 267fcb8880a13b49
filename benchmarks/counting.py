"""How long the 港式 counter takes over 10,000 winning hands, most of them in one or two suits."""

from random import Random
from statistics import median
from time import perf_counter

from pydantic import TypeAdapter

from paumajai.games.hongkong.counting.tool import CountRequest, answer
from paumajai.ledger.parsing import parse
from tests.games.hongkong.counting.brute_force import best_faan
from tests.games.hongkong.counting.hands import winning_hand

HANDS = 10_000
REQUESTS = TypeAdapter(CountRequest)


def milliseconds(count, hand):
    started = perf_counter()
    count(hand)
    return (perf_counter() - started) * 1000


def main():
    chance = Random(0)
    hands = [winning_hand(chance) for _ in range(HANDS)]
    ours = [milliseconds(lambda hand: answer(parse(REQUESTS, hand)), hand) for hand in hands]
    peer = [milliseconds(best_faan, hand) for hand in hands]
    for name, times in (("counter", ours), ("brute force", peer)):
        print(f"{name}: median {median(times):.2f} ms, slowest {max(times):.2f} ms")
    print(f"slowest: {max(ours) / max(peer):.2f}× brute force; the target is 5 ms")


if __name__ == "__main__":
    main()
