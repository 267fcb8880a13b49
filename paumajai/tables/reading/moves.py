"""Where a swap of players could be moved back to, and what each place would do to the totals."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from paumajai.games.protocol import Reader
from paumajai.ledger.amounts import padded
from paumajai.ledger.events import MoveSubstitute, PeopleEvent, Substitute
from paumajai.ledger.phrases import say
from paumajai.ledger.refusals import Invalid, Refusal
from paumajai.ledger.timeline import Timeline
from paumajai.tables.fold import Fold
from paumajai.tables.reading.narrator import Narrator

MOST_PLACES = 20
FURTHEST_OFFERED = 100


def is_movable(timeline: Timeline, position: int) -> bool:
    return any(True for _ in _starts_of_hands(timeline, position))


def places(fold: Fold, reader: Reader, seq: int) -> dict[str, Any]:
    timeline = fold.timeline
    last = timeline.position_of(seq, "seq")
    swap = timeline.entries[last]
    if not isinstance(swap.event, Substitute):
        raise Invalid(say("Only a swap of players can be moved."), field="seq")
    narrator = Narrator(fold, reader)
    offered: list[dict[str, Any]] = []
    for position in islice(_starts_of_hands(timeline, last), MOST_PLACES):
        entry = timeline.entries[position]
        move = MoveSubstitute(type="move_substitute", target=seq, before=entry.seq)
        try:
            edit = fold.corrections.move(move)
        except Refusal:
            break
        offered.append(
            {
                "before": entry.seq,
                "hand": timeline.hand_at(position),
                "hands": len(offered) + 1,
                "text": narrator.entry(entry),
                "deltas": padded(edit.deltas, len(narrator.names)),
            }
        )
    seat, seats = swap.event.seat, swap.before.seats
    leaves = seats[seat] if seat < len(seats) else None
    return {"arrives": swap.after.seats[seat], "leaves": leaves, "places": offered}


def _starts_of_hands(timeline: Timeline, swap_at: int) -> Iterator[int]:
    """The first scoring entry of each hand that the swap could pass, nearest first."""
    if not isinstance(timeline.entries[swap_at].event, Substitute):
        return
    first = None
    for position in reversed(range(max(0, swap_at - FURTHEST_OFFERED), swap_at)):
        entry = timeline.entries[position]
        if isinstance(entry.event, PeopleEvent):
            break
        if entry.counted.ends_hand and first is not None:
            yield first
        if entry.score is not None and not entry.struck:
            first = position
    if first is not None:
        yield first
