"""Dealing, playing and breaking up, and the moves that the table makes by itself."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random

from paumajai.games.closing import require_open
from paumajai.games.paodekuai.bots.basic import basic_play
from paumajai.games.paodekuai.bots.sight import Sight
from paumajai.games.paodekuai.bots.strong import strong_play
from paumajai.games.paodekuai.cards import shuffled_hands
from paumajai.games.paodekuai.hand import Hand
from paumajai.games.paodekuai.online.events import AutoPlaySet, Dealt, Played, PlayedFor
from paumajai.games.paodekuai.online.match import Match
from paumajai.games.paodekuai.online.rights import too_soon
from paumajai.games.paodekuai.shapes import shape_book
from paumajai.games.protocol import Due
from paumajai.ledger.phrases import say
from paumajai.ledger.refusals import Conflict, Invalid

BOT_SECONDS = 0.6
TIMEOUT_SECONDS = 20


def shuffle(match: Match, chance: Random) -> Dealt:
    hands = [list(cards) for cards in shuffled_hands(len(match.seats), chance)]
    return Dealt(type="deal", hands=hands, leader=_leader(match, chance))


def _leader(match: Match, chance: Random) -> int | None:
    last, option = match.hand, match.rules.first_lead
    if last and last.winner is not None:
        if option == "winner":
            return last.winner
        if option == "in_turn":
            return 1 - last.moves[0].seat
    return chance.randrange(2) if len(match.seats) == 2 else None


def deal(match: Match, event: Dealt, seq: int) -> Match:
    require_open(match)
    if match.hand_in_play:
        raise Conflict(say("This hand is not finished yet."), code="hand_in_play")
    if match.is_over:
        raise Conflict(say("This match is over."), code="match_over")
    if not match.is_full:
        empty = say("A seat is still empty. Wait for a friend, or add a bot.")
        raise Conflict(empty, code="empty_seat")
    hand = Hand.begin(shape_book(match.rules, len(match.seats)), event.hands, event.leader)
    return replace(match, hand=hand, deals=match.deals + 1, turn_seq=seq)


def play(match: Match, event: Played, seq: int) -> Match:
    hand = _hand_in_play(match)
    if event.player != hand.seat_to_play:
        raise Conflict(say("It is not your turn."), code="not_your_turn")
    played = replace(match, hand=hand.play(event.cards), turn_seq=seq)
    return _with_absent(played, event.player, seq) if event.timed_out else played


def abandon(match: Match, seq: int) -> Match:
    _hand_in_play(match)
    return replace(match, abandoned=True, turn_seq=seq)


def set_auto_play(match: Match, event: AutoPlaySet) -> Match:
    require_open(match)
    if event.on and not match.rules.auto_play:
        raise Invalid(say("This table has no auto-play (托管)."), field="on")
    present = match.occupant(event.player)._replace(auto_play=event.on, absent_since=0)
    return match.with_occupant(event.player, present)


def play_for(match: Match, event: PlayedFor, seq: int) -> Match:
    holder = match.occupant(event.seat)
    if event.seat != _hand_in_play(match).seat_to_play:
        raise too_soon()
    if holder.bot:
        raise Conflict(say("A bot plays by itself."), code="no_person")
    return _with_absent(match, event.seat, seq)


def _with_absent(match: Match, seat: int, seq: int) -> Match:
    holder = match.occupant(seat)
    absent = holder._replace(auto_play=True, absent_since=holder.absent_since or seq)
    return match.with_occupant(seat, absent)


def _hand_in_play(match: Match) -> Hand:
    require_open(match)
    if not match.hand_in_play:
        raise Conflict(say("No hand is in play."), code="no_hand")
    return match.hand_in_play


def due(match: Match) -> Due | None:
    if not match.hand_in_play:
        return None
    occupant = match.occupant(match.hand_in_play.seat_to_play)
    if occupant.bot or occupant.auto_play:
        return Due(match.turn_seq, BOT_SECONDS, partial(_own_move, match))
    if match.rules.auto_play:
        return Due(match.turn_seq, TIMEOUT_SECONDS, partial(_own_move, match))
    return None


def _own_move(match: Match, chance: Random, pause: Callable[[], object]) -> Played:
    sight = Sight.of_seat_to_play(_hand_in_play(match), match.rules)
    occupant = match.occupant(sight.seat)
    cards = strong_play(sight, chance, pause) if occupant.bot == "strong" else basic_play(sight)
    timed_out = not (occupant.bot or occupant.auto_play)
    return Played(type="play", cards=list(cards), player=sight.seat, timed_out=timed_out)
