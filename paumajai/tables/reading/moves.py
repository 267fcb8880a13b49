"""Where a swap of players could be moved back to, and what each place would do to the totals."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from paumajai.games.protocol import Reader
from paumajai.ledger.amounts import padded
from paumajai.ledger.edits import Step
from paumajai.ledger.events import MoveSubstitute, Substitute
from paumajai.ledger.phrases import say
from paumajai.ledger.refusals import Invalid, Refusal
from paumajai.ledger.timeline import Timeline, finish
from paumajai.tables.corrections import changes_seats
from paumajai.tables.fold import Fold
from paumajai.tables.reading.narrator import Narrator

MOST_PLACES = 20
FURTHEST_OFFERED = 100
# Each place is priced by stepping through all that follows it.
OLDEST_OFFERED = 500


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
    why_no_more = None
    for position in islice(_starts_of_hands(timeline, last), MOST_PLACES):
        entry, hand, tally = timeline.line(position)
        move = MoveSubstitute(type="move_substitute", target=seq, before=entry.seq)
        try:
            step = Step("do", fold.corrections.move(move))
        except Refusal as refusal:
            why_no_more = reader.words(refusal.phrase)
            break
        finish(timeline.work_out([step]))
        offered.append(
            {
                "before": entry.seq,
                "hand": hand,
                "hands": len(offered) + 1,
                "text": narrator.entry(entry, tally.score),
                "deltas": padded(step.deltas, len(narrator.names)),
            }
        )
    seat, seats = swap.event.seat, swap.before.seats
    leaves = seats[seat] if seat < len(seats) else None
    return {
        "arrives": swap.after.seats[seat],
        "leaves": leaves,
        "places": offered,
        "why_no_more": why_no_more,
    }


def _starts_of_hands(timeline: Timeline, swap_at: int) -> Iterator[int]:
    """The first scoring entry of each hand that the swap could pass, nearest first."""
    is_recent = len(timeline.entries) - swap_at <= OLDEST_OFFERED
    if not (is_recent and isinstance(timeline.entries[swap_at].event, Substitute)):
        return
    first = None
    for position in reversed(range(max(0, swap_at - FURTHEST_OFFERED), swap_at)):
        entry, _, tally = timeline.line(position)
        if changes_seats(entry.event):
            break
        if tally.score.ends_hand and first is not None:
            yield first
        if entry.scoring and not entry.struck:
            first = position
    if first is not None:
        yield first
