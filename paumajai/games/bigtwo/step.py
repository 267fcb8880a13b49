"""A hand, and what it pays. static/games/bigtwo/step.js is its twin."""

from itertools import permutations
from typing import Annotated, Literal

from pydantic import Field

from paumajai.games.bigtwo.rules import MOST_CARDS, TableSetup
from paumajai.ledger.amounts import MAX_AMOUNT, Payment, net, points
from paumajai.ledger.entries import Score
from paumajai.ledger.events import Event, PlayerIndex
from paumajai.ledger.phrases import say
from paumajai.ledger.refusals import Invalid


class BigTwoHand(Event):
    type: Literal["hand"]
    cards_left: list[Annotated[int, Field(ge=0)]] = Field(
        max_length=max(MOST_CARDS), description="By seat"
    )
    liable: PlayerIndex | None = Field(None, description="包: a loser who takes every penalty")

    def winner(self, table: TableSetup) -> int:
        return table.seats[self.cards_left.index(0)]


def score(hand: BigTwoHand, table: TableSetup) -> Score:
    _check(hand, table)
    rules, winner = table.rules, hand.winner(table)
    left = dict(zip(table.seats, hand.cards_left, strict=True))
    penalties = {player: cards * rules.times(cards) * rules.stake for player, cards in left.items()}
    if hand.liable is not None:
        penalties = dict.fromkeys(penalties, 0) | {hand.liable: sum(penalties.values())}
    if max(penalties.values()) > MAX_AMOUNT:
        cause = say("A share can be at most {limit} points.", limit=points(MAX_AMOUNT))
        raise Invalid(cause, field="cards_left")
    payments = [
        Payment(payer, payee, penalties[payer] - penalties[payee])
        for payer, payee in permutations(table.seats, 2)
        if penalties[payer] > penalties[payee] and (rules.pays == "pairs" or payee == winner)
    ]
    fried = [(player, "fried", 1) for player, cards in left.items() if rules.times(cards) > 1]
    counts = ((winner, "went_out", 1), *fried)
    return Score(net(payments, len(table.players)), ends_hand=True, counts=counts)


def _check(hand: BigTwoHand, table: TableSetup) -> None:
    seats = len(table.seats)
    if len(hand.cards_left) != seats:
        cause = say(
            "“{field}” needs one item for each of {seats} seats.", field="cards_left", seats=seats
        )
        raise Invalid(cause, field="cards_left")
    if hand.cards_left.count(0) != 1:
        raise Invalid(say("Exactly one player must have no cards left."), field="cards_left")
    if max(hand.cards_left) > MOST_CARDS[seats]:
        cause = say(
            "With {seats} players, nobody can have more than {limit} cards left.",
            seats=seats,
            limit=MOST_CARDS[seats],
        )
        raise Invalid(cause, field="cards_left")
    if hand.liable is not None:
        table.require_seated(hand.liable, "liable")
        if hand.liable == hand.winner(table):
            raise Invalid(say("Only a loser can pay for all (包)."), field="liable")
