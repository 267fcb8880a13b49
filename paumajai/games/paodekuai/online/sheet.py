"""An online match as a score table would have recorded it.

Scores, words, exports and copies all come from these entries, so they cannot disagree.
"""

from collections.abc import Iterable
from typing import cast

from paumajai.games import expenses
from paumajai.games.paodekuai.online.match import Match
from paumajai.games.paodekuai.score_table import entries
from paumajai.games.paodekuai.score_table.entries import Abandon, Bomb, HandEnd, Scoring
from paumajai.games.paodekuai.scoring import ending_of
from paumajai.ledger.entries import NO_SCORE, Entry, Line, Score
from paumajai.ledger.events import Close, Event, Pay, Reopen


def scoring_entries(before: Match, after: Match) -> list[Scoring]:
    """What one row of the log scored, told from the match on either side of it."""
    if after.abandoned and not before.abandoned:
        return [Abandon(type="abandon")]
    if after.hand is before.hand or not (after.hand and after.hand.moves):
        return []
    move = after.hand.moves[-1]
    scored: list[Scoring] = []
    if move.earns_bomb:
        scored.append(Bomb(type="bomb", player=move.seat, size=move.shape.size))
    if after.hand.winner is not None:
        left, bird, bonuses = ending_of(after.hand, after.rules)
        held = [list(names) for names in bonuses]
        scored.append(HandEnd(type="hand", cards_left=list(left), bird=bird, bonuses=held))
    return scored


def scored_by(entry: Entry) -> list[Scoring]:
    return scoring_entries(cast("Match", entry.before), cast("Match", entry.after))


def score(entry: Entry) -> Score:
    scores = [entries.score(scored, entry.after) for scored in scored_by(entry)]
    if not scores:
        return NO_SCORE
    deltas = tuple(map(sum, zip(*(part.deltas for part in scores), strict=True)))
    counts = tuple(count for part in scores for count in part.counts)
    return Score(deltas, scores[-1].ends_hand, counts)


def finished_hands(match: Match, lines: Iterable[Line]) -> list[tuple[int, Event]]:
    """The hand in play is left out, bombs and all. Closing, ticks and expenses are kept."""
    in_play = match.deals if match.hand_in_play else None
    standing = {paid.seq for paid in match.paid}
    kept: list[tuple[int, Event]] = []
    for entry, hand, _ in lines:
        event = entry.event
        if hand != in_play:
            kept += [(entry.at, scored) for scored in scored_by(entry)]
        if isinstance(event, Close | Reopen) or (isinstance(event, Pay) and entry.seq in standing):
            kept.append((entry.at, event))
        if expense := expenses.as_first_entered(entry, match):
            kept.append((entry.at, expense))
    return kept
