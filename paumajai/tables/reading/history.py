"""The score sheet, newest first, a page at a time."""

from typing import Any

from paumajai.games.protocol import Reader
from paumajai.ledger.amounts import padded
from paumajai.ledger.entries import Entry, Line
from paumajai.ledger.timeline import Timeline
from paumajai.tables import clock
from paumajai.tables.fold import Fold
from paumajai.tables.reading.narrator import Narrator

PAGE_SIZE = 100
MAX_PAGE_SIZE = 500
CORRECTIONS_SHOWN = 20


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
        entry = entries[position]
        if (with_struck or not entry.struck) and (_shows_in_scores(entry) or not scores_only):
            positions.append(position)
        if len(positions) > limit:
            break
    narrator = Narrator(fold, reader)
    lines = [next(fold.timeline.lines(position, position + 1)) for position in positions[:limit]]
    return {
        "entries": [_line(line, fold, reader, narrator) for line in lines],
        "next": lines[-1].entry.seq if len(positions) > limit else None,
    }


def setup_before(fold: Fold, reader: Reader, seq: int) -> dict[str, Any]:
    """The stakes and seats by which a correction at this entry is scored."""
    then = fold.timeline.entries[fold.timeline.position_of(seq, "seq")].before
    names = Narrator(fold, reader).names[: len(then.players)]
    return {
        "rules": then.rules,
        "seats": then.seats,
        "players": [{"name": name} for name in names],
        "payouts": fold.game.payouts(then),
    }


def _shows_in_scores(entry: Entry) -> bool:
    return entry.counted.ends_hand or any(entry.counted.deltas)


def _end(timeline: Timeline, before: int | None) -> int:
    """Where the page ends. The entry that `before` names may have been undone meanwhile."""
    if before is not None:
        for position, entry in enumerate(timeline.entries):
            if entry.seq == before or (entry.seq > before and not entry.inserted):
                return position
    return len(timeline.entries)


def _line(line: Line, fold: Fold, reader: Reader, narrator: Narrator) -> dict[str, Any]:
    entry, players = line.entry, len(narrator.names)
    return {
        "seq": entry.seq,
        "hand": line.hand,
        "at": clock.iso(entry.at),
        "event": fold.game.shown(entry.event, fold.setup, reader),
        "deltas": padded(entry.counted.deltas, players),
        "totals": padded(line.tally.totals, players),
        "text": narrator.entry(entry),
        "scoring": entry.score is not None,
        "ends_hand": entry.counted.ends_hand,
        "struck": entry.struck,
        "inserted": entry.inserted,
        "corrections": [
            {"at": clock.iso(at), "was": narrator.entry(entry._replace(event=was)) if was else ""}
            for at, was in entry.corrections[-CORRECTIONS_SHOWN:]
        ],
    }
