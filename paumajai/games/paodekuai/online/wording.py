"""The rows of an online table's log, in words that give nothing away."""

from collections.abc import Sequence
from typing import Any

from paumajai.games import closing
from paumajai.games.paodekuai.cards import in_order, shown
from paumajai.games.paodekuai.online.events import AddBot, AutoPlaySet, Dealt, Played, SeatTaken
from paumajai.games.paodekuai.online.sheet import scored_by
from paumajai.games.paodekuai.score_table import wording
from paumajai.ledger.entries import Entry
from paumajai.ledger.events import ClosingEvent
from paumajai.ledger.phrases import Phrase, say
from paumajai.ledger.roster import Name


def describe(entry: Entry, names: Sequence[Name]) -> Phrase:
    event = entry.event
    after: Any = entry.after
    if entry.score:
        return wording.describe(scored_by(entry)[-1], after, names)
    if isinstance(event, ClosingEvent):
        return closing.describe(event, entry, names)
    match event:
        case SeatTaken() | AddBot():
            return say("{name} takes a seat", name=names[len(after.occupants) - 1])
        case Dealt():
            return say("Hand {number} is dealt", number=after.deals)
        case Played():
            cards = " ".join(map(shown, in_order(event.cards)))
            return say("{name} plays {cards}", name=names[event.player], cards=cards)
        case AutoPlaySet(on=True):
            return say("{name} lets the table play (托管)", name=names[event.player])
        case AutoPlaySet():
            return say("{name} is back from 托管", name=names[event.player])
    return say("Settings saved")
