"""What one seat knows on its turn."""

from dataclasses import dataclass

from paumajai.games.paodekuai.cards import HAND_SIZE
from paumajai.games.paodekuai.hand import Hand, Move
from paumajai.games.paodekuai.options import Rules
from paumajai.games.paodekuai.plays import Turn


@dataclass(frozen=True, slots=True)
class Sight:
    rules: Rules
    players: int
    seat: int
    turn: Turn
    moves: tuple[Move, ...]

    @classmethod
    def of_seat_to_play(cls, hand: Hand, rules: Rules) -> "Sight":
        return cls(rules, len(hand.dealt), hand.seat_to_play, hand.turn, hand.moves)

    @property
    def counts(self) -> list[int]:
        """Counted from the plays, as anyone at the table could."""
        counts = [HAND_SIZE] * self.players
        for move in self.moves:
            counts[move.seat] -= len(move.cards)
        return counts
