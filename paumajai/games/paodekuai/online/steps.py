"""What each row of the log does to the match."""

from dataclasses import replace
from typing import Any

from paumajai.games import closing
from paumajai.games.paodekuai.online import events, joining, playing
from paumajai.games.paodekuai.online.match import Match
from paumajai.games.paodekuai.options import OnlineRules, read_rules
from paumajai.games.paodekuai.score_table.entries import Abandon
from paumajai.ledger.events import Close, Rename, Reopen, Settings
from paumajai.ledger.names import table_name
from paumajai.ledger.phrases import say
from paumajai.ledger.refusals import Conflict, Invalid


def after(before: Match, event: Any, seq: int) -> Match:
    if isinstance(event, events.Seating):
        return _reseated(before, event, seq)
    match event:
        case events.Dealt():
            return playing.deal(before, event, seq)
        case events.Played():
            return playing.play(before, event, seq)
        case events.AutoPlaySet():
            return playing.set_auto_play(before, event)
        case events.PlayedFor():
            return playing.play_for(before, event, seq)
        case events.TookHost():
            return replace(before, first_takeover=before.first_takeover or event)
        case Abandon():
            return playing.abandon(before, seq)
        case Settings():
            return _with_settings(before, event)
        case Close() if before.hand_in_play:
            before = playing.abandon(before, seq)
        case Reopen() if before.closed and before.rules.anonymous:
            shown = say(
                "Closing showed everyone’s name, so an anonymous (游戏匿名) table cannot reopen."
            )
            raise Conflict(shown, code="closed")
    return closing.apply(before, event, seq)


def _reseated(before: Match, event: events.Seating, seq: int) -> Match:
    match event:
        case events.SeatTaken():
            return joining.seat_person(before, event, seq)
        case events.SeatKept():
            return joining.keep_seat(before, event)
        case events.SeatMoved():
            return joining.move_seat(before, event, seq)
        case events.FreeSeat():
            return joining.free_seat(before, event)
        case Rename():
            return joining.rename(before, event)
        case events.AddBot():
            return joining.seat_bot(before, event)


def _with_settings(before: Match, event: Settings) -> Match:
    old = before.rules
    rules = read_rules(OnlineRules, event.rules or {}, old, len(before.seats))
    # People took their seats trusting these two.
    if (rules.anonymous, rules.distinct_addresses) != (old.anonymous, old.distinct_addresses):
        fixed = say(
            "Anonymous (游戏匿名) and One seat per network (同IP禁止同赛) are fixed at opening."
        )
        raise Invalid(fixed, field="rules")
    if before.deals and rules != old:
        raise Invalid(say("The rules are fixed once the first hand is dealt."), field="rules")
    name = before.name if event.name is None else table_name(event.name)
    return replace(before, name=name, rules=rules)
