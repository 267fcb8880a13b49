"""What each event pays, and where the dealer marker goes. The phone's `step.js` is its twin."""

from typing import NamedTuple

from paumajai.games.mahjong.events import Draw
from paumajai.games.mahjong.last_hand import LastHand
from paumajai.games.paumajai import scoring
from paumajai.games.paumajai.events import DiscardWin, FalseWin, MoveDealer, Scoring, SelfDraw
from paumajai.games.paumajai.rules import TableSetup
from paumajai.ledger.entries import NO_SCORE, Entry, Score
from paumajai.ledger.events import DrawSeats


class State(NamedTuple):
    dealer: int
    last_hand: LastHand = LastHand()


def step(table: TableSetup, state: State, event: Scoring | MoveDealer) -> tuple[State, Score]:
    match event:
        case SelfDraw(winner=winner):
            state = State(winner, state.last_hand.won([winner], None))
        case DiscardWin(winners=winners, discarder=discarder):
            dealer = winners[0] if len(winners) == 1 else discarder
            state = State(dealer, state.last_hand.won(winners, discarder))
        case Draw() | FalseWin():
            state = State(state.dealer, state.last_hand.not_won())
        case MoveDealer(player=player):
            table.require_seated(player, "player")
            return State(player, state.last_hand), NO_SCORE
    return state, scoring.score(event, table)


def carry_over(state: State, entry: Entry) -> State:
    """The marker goes with its holder, and stays with the seat if they leave."""
    seats = entry.after.seats
    if isinstance(entry.event, DrawSeats):
        return State(seats[0], state.last_hand)
    if state.dealer in seats:
        return state
    seat = entry.before.seats.index(state.dealer)
    return State(seats[seat % len(seats)], state.last_hand)
