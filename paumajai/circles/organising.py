"""What organisers do with the circle itself: add another, replace its link, start tonight."""

from contextlib import suppress

from paumajai.circles import adding
from paumajai.circles.circle import Circle, require_organiser
from paumajai.circles.circles import Circles
from paumajai.games.protocol import Sender, Start
from paumajai.ledger.circle import limits
from paumajai.ledger.circle.change import Change
from paumajai.ledger.refusals import Refusal
from paumajai.store.circles import add_organiser, code_subject
from paumajai.store.codes import Subject
from paumajai.tables import clock, codes, hosting
from paumajai.tables.table import Table
from paumajai.tables.tokens import is_token, new_token


def issue_code(circles: Circles, token: str, device: str) -> codes.Issued:
    limits.require_room_for_organisers(len(circles.organised(token, device).organisers) + 1)
    return codes.issue(circles.tables.store.codes, lambda: _subject(circles, token, device))


def cancel_code(circles: Circles, token: str, device: str) -> None:
    codes.cancel(circles.tables.store.codes, lambda: _subject(circles, token, device))


def code_status(circles: Circles, token: str, device: str) -> codes.Status:
    return codes.status(circles.tables.store.codes, _subject(circles, token, device))


def claim(circles: Circles, token: str, device: str, typed: str) -> None:
    stored = circles.stored(token)
    codes.claim(
        circles.tables.store.codes,
        code_subject(stored),
        typed,
        device,
        lambda connection, _code: add_organiser(connection, stored, device, clock.now()),
    )


def replace_link(circles: Circles, token: str, device: str) -> str:
    """The new token."""
    while True:
        # An organiser whose reply was lost knows only the old link.
        replaced = circles.store.by_previous_token(token) if is_token(token) else None
        if replaced and replaced.owner == device:
            return replaced.token
        new = new_token()
        if circles.store.replace_token(circles.organised(token, device), new, device, clock.now()):
            return new


def start_tonight(circles: Circles, token: str, start: Start, opener: Sender) -> Table:
    """A new table that is in the circle already, or a refusal and no table."""
    tables = circles.tables
    link = tables.open(start, opener).head.token

    def decide(circle: Circle) -> Change:
        require_organiser(circle.stored, opener.device)
        limits.require_room_for_changes(circle.stored.version + 1)
        return adding.add_table(tables, circle, link, opener.device, started_here=True)

    try:
        circles.change(token, decide)
    except Refusal:
        with suppress(Refusal):
            hosting.delete(tables, link, opener.device)
        raise
    return tables.load(link)


def _subject(circles: Circles, token: str, device: str) -> Subject:
    return code_subject(circles.organised(token, device))
