"""One hand in play. Every move makes a new `Hand`."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from paumajai.games.paodekuai.cards import OPENING_CARD, Card, Cards, in_order, ranks_of
from paumajai.games.paodekuai.plays import Turn
from paumajai.games.paodekuai.shapes import Shape, ShapeBook


@dataclass(frozen=True, slots=True)
class Move:
    """A play and what followed from it. All of it is public."""

    seat: int
    cards: Cards
    shape: Shape
    passed: tuple[int, ...]
    takes_trick: bool
    cards_left: int

    @property
    def earns_bomb(self) -> bool:
        return self.shape.bomb and self.takes_trick


@dataclass(frozen=True, slots=True)
class Hand:
    book: ShapeBook
    dealt: tuple[Cards, ...]
    held: tuple[Cards, ...]
    seat_to_play: int
    opens_with_five: bool
    moves: tuple[Move, ...] = ()

    @classmethod
    def begin(cls, book: ShapeBook, dealt: Sequence[Sequence[Card]], leader: int | None) -> "Hand":
        """With no `leader`, the holder of ♠5 leads and must play it."""
        hands = tuple(in_order(cards) for cards in dealt)
        if leader is not None:
            return cls(book, hands, hands, leader, opens_with_five=False)
        holder = next(seat for seat, cards in enumerate(hands) if OPENING_CARD in cards)
        return cls(book, hands, hands, holder, opens_with_five=True)

    @property
    def winner(self) -> int | None:
        return self.moves[-1].seat if self.moves and not self.moves[-1].cards_left else None

    @property
    def counts(self) -> tuple[int, ...]:
        return tuple(map(len, self.held))

    @property
    def to_beat(self) -> Move | None:
        return self.moves[-1] if self.moves and not self.moves[-1].takes_trick else None

    @property
    def turn(self) -> Turn:
        return Turn(
            self.book,
            self.held[self.seat_to_play],
            self.to_beat.shape if self.to_beat else None,
            must_open=self.opens_with_five and not self.moves,
            next_has_one=self.counts[(self.seat_to_play + 1) % len(self.held)] == 1,
        )

    def has_had_turn(self, seat: int) -> bool:
        """Whether the turn has reached this seat, if only to pass it."""
        reached = (seat == move.seat or seat in move.passed for move in self.moves)
        return seat == self.seat_to_play or any(reached)

    def play(self, cards: Sequence[Card]) -> "Hand":
        """The seat to play plays, and whoever cannot beat it is passed."""
        seat, shape = self.seat_to_play, self.turn.judge(cards)
        left = tuple(card for card in self.held[seat] if card not in cards)
        passed, following = self._passing(shape) if left else ((), seat)
        move = Move(seat, in_order(cards), shape, passed, following == seat, len(left))
        return replace(
            self,
            held=(*self.held[:seat], left, *self.held[seat + 1 :]),
            seat_to_play=following,
            moves=(*self.moves, move),
        )

    def _passing(self, shape: Shape) -> tuple[tuple[int, ...], int]:
        """The seats that cannot beat the shape, and the seat that plays next."""
        players = len(self.held)
        others = tuple((self.seat_to_play + step) % players for step in range(1, players))
        for position, seat in enumerate(others):
            if self.book.playable(ranks_of(self.held[seat]), shape):
                return others[:position], seat
        return others, self.seat_to_play
