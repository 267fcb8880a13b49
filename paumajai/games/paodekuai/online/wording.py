"""The rows of an online table's log, in words that give nothing away."""

from collections.abc import Sequence
from typing import cast

from paumajai.games import closing
from paumajai.games.paodekuai.cards import in_order, shown
from paumajai.games.paodekuai.online import events
from paumajai.games.paodekuai.online.match import Match
from paumajai.games.paodekuai.online.sheet import scored_by
from paumajai.games.paodekuai.score_table import wording
from paumajai.games.paodekuai.seating import SEAT_NAMES
from paumajai.ledger.entries import Entry
from paumajai.ledger.events import ClosingEvent, Rename
from paumajai.ledger.phrases import Phrase, say
from paumajai.ledger.roster import Name


def describe(entry: Entry, names: Sequence[Name]) -> Phrase:
    event = entry.event
    after = cast("Match", entry.after)
    if entry.scoring:
        return wording.describe(scored_by(entry)[-1], entry.after, names)
    if isinstance(event, ClosingEvent):
        return closing.describe(event, entry, names)
    match event:
        case events.SeatMoved():
            return say("{name}’s seat moved to another phone", name=names[event.seat])
        case events.TookHost():
            return say("{name} takes over as host", name=names[event.player])
        case events.Dealt():
            return say("Hand {number} is dealt", number=after.deals)
        case events.Played():
            cards = " ".join(map(shown, in_order(event.cards)))
            return say("{name} plays {cards}", name=names[event.player], cards=cards)
        case events.PlayedFor():
            by, name = names[event.by], names[event.seat]
            return say("{by} puts {name} on auto-play (托管)", by=by, name=name)
        case events.AutoPlaySet(on=True):
            return say("{name} lets the table play (托管)", name=names[event.player])
        case events.AutoPlaySet():
            return say("{name} is back from auto-play (托管)", name=names[event.player])
    return _seating(entry) if isinstance(event, events.Seating) else say("Settings saved")


def _seating(entry: Entry) -> Phrase:
    """Seats change hands before the deal, so these rows use the names of their own time."""
    before, after = cast("Match", entry.before), cast("Match", entry.after)
    seat = next(seat for seat in after.seats if before.occupants[seat] is not after.occupants[seat])
    old, new = (
        SEAT_NAMES[seat] if after.rules.anonymous else match.players[seat].name
        for match in (before, after)
    )
    match entry.event:
        case events.SeatKept():
            return say("A seat is kept for {name}", name=new)
        case events.FreeSeat():
            return say("{name} leaves the seat", name=old)
        case Rename() if after.rules.anonymous:
            return say("{name} takes another name", name=old)
        case Rename():
            return say("{old} is now called {new}", old=old, new=new)
    return say("{name} takes a seat", name=new)
