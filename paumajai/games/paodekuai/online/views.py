"""All that leaves the server about an online table. Each field is listed here or is not sent."""

from typing import Any

from paumajai.games.paodekuai.bots.basic import best_first
from paumajai.games.paodekuai.hand import Hand, Move
from paumajai.games.paodekuai.online.match import Match, Occupant
from paumajai.games.paodekuai.online.playing import TIMEOUT_SECONDS
from paumajai.games.paodekuai.scoring import bomb_items, ending_of, hand_items, net_by_seat
from paumajai.games.paodekuai.seating import SEAT_NAMES
from paumajai.games.paodekuai.terms import reason_term
from paumajai.games.protocol import Reader
from paumajai.ledger.events import Event
from paumajai.ledger.phrases import say
from paumajai.ledger.roster import Player

RECENT_MOVES = 8

Json = dict[str, Any]

_PUBLIC_FIELDS = {
    "add_bot": ("level",),
    "play": ("player", "cards", "timed_out"),
    "auto_play": ("player", "on"),
    "play_for": ("seat", "by"),
    "move_seat": ("seat",),
    "take_host": ("player",),
    "free_seat": ("seat",),
    "rename": ("player",),
    "settings": ("name", "rules"),
    "note": ("player",),
    "payment": ("from", "to", "amount", "date", "note", "forgiven"),
    "cancel_payment": ("target",),
    "expense": ("label", "payer", "amount", "shares", "unit", "replaces"),
    "cancel_expense": ("target",),
}


def public_part(event: Event) -> Json:
    sent = event.as_sent()
    fields = ("type", *_PUBLIC_FIELDS.get(sent["type"], ()))
    return {field: sent[field] for field in fields if field in sent}


def known_players(match: Match, you: int | None) -> list[Player]:
    if not match.hides_names:
        return list(match.players)
    return [
        match.occupant(seat).as_chosen._replace(note=match.players[seat].note)
        if seat == you
        else Player(SEAT_NAMES[seat], named=False)
        for seat in match.seats
    ]


def table_view(match: Match, reader: Reader) -> Json:
    play = play_view(match, reader.player)
    number, hands = max(match.deals, 1), match.rules.hands
    progress = (
        say("Hand {number}/{hands}", number=number, hands=hands)
        if hands
        else say("Hand {number}", number=number)
    )
    return {
        "play": play,
        "stakes": reader.words(progress),
        "finished": match.is_over,
        "seated": play["you"] is not None,
        "can_next": match.is_over and (reader.is_host or reader.player is not None),
    }


def play_view(match: Match, own: int | None) -> Json:
    you = own if match.sits(own) else None
    hand, last = match.hand_in_play, match.hand
    counts = last.counts if last else (0,) * len(match.seats)
    moves = _moves(match, last)[-RECENT_MOVES:] if last else []
    to_beat = hand.to_beat if hand else None
    return {
        "phase": match.phase,
        "match_over": match.is_over,
        "you": you,
        "kept_for_you": own if you is None else None,
        "turn": hand.seat_to_play if hand else None,
        **_own_cards(match, you),
        **_own_turn(hand if hand and hand.seat_to_play == you else None),
        "counts": counts if match.rules.show_counts else None,
        "last_card": [seat for seat, count in enumerate(counts) if hand and count == 1],
        "to_beat": _play(to_beat) if to_beat else None,
        "moves": moves,
        "seats": [_seat(match, seat, own) for seat in match.seats],
        "can_deal": match.is_full and not hand and not match.is_over,
        "hands_played": match.deals - bool(hand or match.abandoned),
        "timeout": TIMEOUT_SECONDS if match.rules.auto_play else None,
        "result": _result(match, last) if last and not hand else None,
    }


def replay(match: Match) -> Json | None:
    """The hand that has just been played out. An abandoned hand's cards are never shown."""
    hand = match.hand
    if not hand or hand.winner is None:
        return None
    return {
        "hand": match.deals,
        "dealt": hand.dealt,
        "moves": _moves(match, hand),
        "result": _result(match, hand),
    }


def _own_cards(match: Match, you: int | None) -> Json:
    hand = match.hand_in_play
    if not hand or you is None:
        return {"cards": [], "face_down": False}
    face_down = match.rules.face_down and not hand.has_had_turn(you)
    return {"cards": [] if face_down else hand.held[you], "face_down": face_down}


def _own_turn(hand: Hand | None) -> Json:
    if not hand:
        return {"legal": [], "hints": [], "must_open": False, "must_play_highest": False}
    turn = hand.turn
    shapes = turn.shapes()
    return {
        "legal": turn.legal(),
        "hints": [shapes.index(best) for best in best_first(turn)],
        "must_open": turn.must_open,
        "must_play_highest": turn.next_has_one,
    }


def _seat(match: Match, seat: int, you: int | None) -> Json:
    occupant = match.occupants[seat] or Occupant(match.players[seat])
    return {
        "taken": match.sits(seat),
        "kept": occupant.kept,
        "bot": occupant.bot,
        "avatar": "" if match.hides_names and seat != you else occupant.avatar,
        "auto": occupant.auto_play,
        "absent": occupant.absent_since > 0,
        "moved": [{"seq": seq, "hand": hand} for seq, hand in occupant.moves],
    }


def _play(move: Move) -> Json:
    return {"player": move.seat, "cards": move.cards, "shape": move.shape.kind}


def _moves(match: Match, hand: Hand) -> list[Json]:
    players = len(match.seats)
    return [
        {
            "number": number,
            **_play(move),
            "passed": move.passed,
            "takes_trick": move.takes_trick,
            "last_card": move.cards_left == 1,
            "bomb": net_by_seat(
                bomb_items(match.rules, move.seat, move.shape.size, players), players
            )
            if move.earns_bomb
            else None,
        }
        for number, move in enumerate(hand.moves, start=1)
    ]


def _result(match: Match, hand: Hand) -> Json:
    items = hand_items(hand, match.rules)
    ending = None if hand.winner is None else ending_of(hand, match.rules)
    return {
        "hand": match.deals,
        "abandoned": not ending,
        "winner": hand.winner,
        "left": hand.held if ending else None,
        "bird": ending.bird if ending else None,
        "bonuses": ending.bonuses if ending else [[] for _ in match.seats],
        "items": [
            {
                "reason": item.reason,
                "term": reason_term(item.reason),
                "from": item.payer,
                "to": item.payee,
                "amount": item.amount,
                "doubled": item.doubled,
            }
            for item in items
        ],
        "deltas": net_by_seat(items, len(match.seats)),
    }
