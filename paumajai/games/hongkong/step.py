"""What each event pays, and what it does to the deal. The phone's `step.js` is its twin."""

from collections.abc import Sequence
from typing import NamedTuple

from paumajai.games.hongkong import scoring
from paumajai.games.hongkong.events import DiscardWin, Scoring, SelfDraw, Win
from paumajai.games.hongkong.patterns import PATTERNS
from paumajai.games.hongkong.possible import require_possible
from paumajai.games.hongkong.rules import TableSetup
from paumajai.games.mahjong.deal import Deal
from paumajai.games.mahjong.events import Draw, FalseWin, MoveDeal
from paumajai.games.mahjong.last_hand import LastHand
from paumajai.games.mahjong.winds import WINDS
from paumajai.ledger.entries import NO_SCORE, Score
from paumajai.ledger.phrases import say
from paumajai.ledger.refusals import Invalid


class State(NamedTuple):
    deal: Deal = Deal()
    last_hand: LastHand = LastHand()


def step(table: TableSetup, state: State, event: Scoring | MoveDeal) -> tuple[State, Score]:
    deal, last_hand = state
    match event:
        case SelfDraw() | DiscardWin():
            winners = [win.winner for win in event.wins]
            state = State(deal.won_by(winners, table), last_hand.won(winners, event.discarder))
        case Draw() if not table.rules.draw_keeps_dealer:
            state = State(deal.passed(), last_hand.not_won())
        case Draw() | FalseWin():
            state = State(deal.stayed(), last_hand.not_won())
        case MoveDeal():
            return State(deal.moved(event, table), last_hand), NO_SCORE
    return state, scoring.score(event, table)


def check_patterns(table: TableSetup, state: State, event: SelfDraw | DiscardWin) -> None:
    dealer = state.deal.dealer(table)
    name = table.players[dealer].name
    wins: Sequence[SelfDraw | Win] = event.wins
    for index, win in enumerate(wins):
        field = "patterns" if win is event else f"wins.{index}.patterns"
        wind = (table.seats.index(win.winner) - state.deal.seat) % WINDS
        require_possible(
            win.patterns, field, self_drawn=win is event, winds_differ=wind != state.deal.round
        )
        # 天糊 is the dealer's first tiles, and 地糊 is won on the dealer's first discard.
        if "heavenly" in win.patterns and win.winner != dealer:
            label = PATTERNS["heavenly"].label
            cause = say(
                "Only the dealer, {name}, can win with {pattern}.", name=name, pattern=label
            )
            raise Invalid(cause, field=field)
        if "earthly" in win.patterns and event.discarder != dealer:
            label = PATTERNS["earthly"].label
            cause = say(
                "{pattern} is won on a discard by the dealer, {name}.", name=name, pattern=label
            )
            raise Invalid(cause, field=field)
