"""What may be played on a turn, and why anything else may not."""

from collections.abc import Sequence
from dataclasses import dataclass

from paumajai.games.paodekuai.cards import (
    OPENING_CARD,
    Card,
    Cards,
    Ranks,
    highest_rank,
    picked,
    ranks_of,
    shown,
)
from paumajai.games.paodekuai.shapes import Shape, ShapeBook
from paumajai.games.paodekuai.terms import shape_term
from paumajai.ledger.phrases import Phrase, say
from paumajai.ledger.refusals import Invalid


def legal_shapes(
    book: ShapeBook, held: Ranks, to_beat: Shape | None, next_has_one: bool
) -> list[Shape]:
    shapes = book.playable(held, to_beat)
    if not next_has_one:
        return shapes
    return [shape for shape in shapes if shape.size > 1 or shape.rank == highest_rank(held)]


@dataclass(frozen=True, slots=True)
class Turn:
    """All that decides one player's legal plays. It holds nobody else's cards."""

    book: ShapeBook
    cards: Cards
    to_beat: Shape | None
    must_open: bool
    next_has_one: bool

    def shapes(self) -> list[Shape]:
        shapes = legal_shapes(self.book, ranks_of(self.cards), self.to_beat, self.next_has_one)
        return [shape for shape in shapes if shape.rank == 0] if self.must_open else shapes

    def cards_for(self, shape: Shape) -> Cards:
        return picked(self.cards, shape.ranks)

    def legal(self) -> list[Cards]:
        """Each legal play once, up to suits."""
        return [self.cards_for(shape) for shape in self.shapes()]

    def judge(self, cards: Sequence[Card]) -> Shape:
        """The shape of a legal play; any other is refused with its reason."""
        shape = self._shape_of(cards)
        if self.must_open and OPENING_CARD not in cards:
            raise _refused("must_hold_spade_five", say("The first play must contain ♠5."))
        if self.to_beat and not shape.beats(self.to_beat):
            raise _does_not_beat(shape, self.to_beat)
        if shape not in self.shapes():
            cause = say("The next player has one card left: a single must be your highest.")
            raise _refused("must_be_highest", cause)
        return shape

    def _shape_of(self, cards: Sequence[Card]) -> Shape:
        if not cards:
            raise _refused("must_play", say("You can play, so you cannot pass (有牌必压)."))
        if len(set(cards)) < len(cards):
            raise _refused("repeated_card", say("The same card is there twice."))
        if missing := [shown(card) for card in cards if card not in self.cards]:
            raise _refused("not_your_cards", say("You do not hold {cards}.", cards=missing))
        shape = self.book.by_ranks.get(ranks_of(cards))
        if shape is None:
            raise _refused("not_a_shape", say("Those cards are not a shape at this table."))
        return shape


def _does_not_beat(shape: Shape, to_beat: Shape) -> Invalid:
    if shape.matches(to_beat) or shape.bomb:
        return _refused("too_low", say("Too low to beat the last play."))
    cause = say(
        "That does not match the last play, a {size}-card {shape}.",
        size=to_beat.size,
        shape=shape_term(to_beat.kind),
    )
    return _refused("wrong_shape", cause)


def _refused(code: str, cause: Phrase) -> Invalid:
    return Invalid(cause, code=code, field="cards")
