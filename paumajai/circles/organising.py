"""What organisers do with the circle itself: add another, replace its link, host its tables."""

from dataclasses import replace
from functools import partial

from sqlalchemy import Connection

from paumajai.circles import joining
from paumajai.circles.circle import Circle, require_organiser
from paumajai.circles.circles import Circles
from paumajai.circles.opening import open_in_circles
from paumajai.games.protocol import Sender, Start
from paumajai.ledger.circle import limits
from paumajai.ledger.circle.change import Change
from paumajai.ledger.phrases import say
from paumajai.ledger.refusals import Forbidden
from paumajai.store.circles.store import StoredCircle, add_organiser, code_subject
from paumajai.store.codes import Subject, end_table_codes
from paumajai.store.heads import Head, change_host
from paumajai.store.sequels import edit_sequel
from paumajai.tables import clock, codes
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

    def decide(new: Table, circle: Circle) -> Change:
        require_organiser(circle.stored, opener.device)
        limits.require_room_for_changes(circle.stored.version + 1)
        change = joining.add_table(circles.tables, circle, new, new.head.host, "started")
        return replace(change, raises_version=True)

    return open_in_circles(
        circles, start, opener, lambda new: [circles.plan(token, partial(decide, new))]
    )


def take_over(circles: Circles, token: str, device: str, night_id: int) -> Table:
    """An organiser becomes the host of one of the circle's own tables, on the same link."""
    tables = circles.tables

    def find(circle: Circle) -> tuple[StoredCircle, Head]:
        require_organiser(circle.stored, device)
        night = circle.nights.one(night_id)
        head = tables.store.heads.by_id(night.table_id or 0) if night else None
        if not (night and head and night.may_be_taken_over and head.token == night.link):
            theirs = say(
                "An organiser can take over only a table that was opened for this circle, "
                "while it is agreed and has the same link."
            )
            raise Forbidden(theirs)
        return circle.stored, head

    while True:
        stored, head = circles.read(token, find)
        taking = [(stored, Change(made_at=clock.now()))]
        hand_over = partial(_hand_over, head, device)
        if head.host == device or circles.save(taking, {head.id: head.revision}, hand_over):
            return tables.load(head.token)


def _hand_over(head: Head, device: str, connection: Connection) -> None:
    change_host(connection, head, device, clock.now())
    end_table_codes(connection, head.id)  # The earlier host's code must not take it back.
    edit_sequel(connection, head.id, lambda sequel: replace(sequel, taken_over_at=clock.now()))


def _subject(circles: Circles, token: str, device: str) -> Subject:
    return code_subject(circles.organised(token, device))
