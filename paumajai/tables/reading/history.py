"""The score sheet, newest first, a page at a time."""

from typing import Any

from paumajai.games.protocol import Reader
from paumajai.ledger.amounts import padded
from paumajai.ledger.entries import Correction, Entry, Score
from paumajai.ledger.timeline import Timeline
from paumajai.tables import clock
from paumajai.tables.authors import author
from paumajai.tables.fold import Fold
from paumajai.tables.reading.moves import is_movable
from paumajai.tables.reading.narrator import Narrator
from paumajai.tables.reading.steps import as_data

PAGE_SIZE = 100
MAX_PAGE_SIZE = 500


def page(
    fold: Fold,
    reader: Reader,
    before: int | None,
    limit: int,
    *,
    with_struck: bool,
    scores_only: bool,
) -> dict[str, Any]:
    entries = fold.timeline.entries
    positions: list[int] = []
    for position in reversed(range(_end(fold.timeline, before))):
        stands = with_struck or not entries[position].struck
        if stands and (not scores_only or _shows(fold.timeline.tally_before(position + 1).score)):
            positions.append(position)
        if len(positions) > limit:
            break
    narrator = Narrator(fold, reader)
    lines = [_line(position, fold, reader, narrator) for position in positions[:limit]]
    return {
        "entries": lines,
        "next": lines[-1]["seq"] if len(positions) > limit else None,
        "version": fold.version,
    }


def setup_before(fold: Fold, reader: Reader, seq: int) -> dict[str, Any]:
    """The stakes, seats and state by which a correction at this entry is scored."""
    position = fold.timeline.position_of(seq, "seq")
    then, tally = fold.timeline.entries[position].before, fold.timeline.tally_before(position)
    names = Narrator(fold, reader).names
    own = fold.game.view(then, tally.state, reader) if fold.game.online is None else None
    return {
        "hand": tally.hand,
        "rules": then.rules,
        "seats": then.seats,
        "players": [
            {"name": names[index], "named": player.named, **(own.players[index] if own else {})}
            for index, player in enumerate(then.players)
        ],
        "state": as_data(tally.state),
        "adjustment_labels": fold.adjustment_labels,
        **(own.table if own else {}),
    }


def _shows(score: Score) -> bool:
    return score.ends_hand or any(score.deltas)


def _end(timeline: Timeline, before: int | None) -> int:
    """Where the page ends. The entry that `before` names may have been undone meanwhile."""
    if before is None:
        return len(timeline.entries)
    if (found := timeline.find(before)) is not None:
        return found
    for position, entry in enumerate(timeline.entries):
        if entry.seq > before and not (entry.inserted or entry.moved):
            return position
    return len(timeline.entries)


def _line(position: int, fold: Fold, reader: Reader, narrator: Narrator) -> dict[str, Any]:
    line = fold.timeline.line(position)
    entry, players, zone = line.entry, len(narrator.names), fold.setup.time_zone
    senders = fold.authors.by_seq
    return {
        "seq": entry.seq,
        "hand": line.hand,
        "at": clock.iso(entry.at, zone),
        "by": author(senders[entry.seq]),
        "event": fold.game.shown(entry.event, fold.setup, reader),
        "deltas": padded(line.score.deltas, players),
        "totals": padded(line.tally.totals, players),
        "text": narrator.entry(entry, line.score),
        "scoring": entry.scoring,
        "ends_hand": line.score.ends_hand,
        "struck": entry.struck,
        "inserted": entry.inserted,
        "movable": is_movable(fold.timeline, position),
        "moved": entry.moved,
        "seats": entry.after.seats,
        "corrections": [
            {
                "at": clock.iso(each.at, zone),
                "by": author(senders[each.seq]),
                "was": _as_it_was(entry, each, narrator),
            }
            for each in entry.corrections
        ],
    }


def _as_it_was(entry: Entry, correction: Correction, narrator: Narrator) -> str:
    was, setup = correction.was, correction.setup
    return narrator.entry(entry._replace(event=was, before=setup, after=setup)) if was else ""
