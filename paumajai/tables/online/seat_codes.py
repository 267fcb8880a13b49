"""A seat moves to another phone by a six-digit code."""

from sqlalchemy import Connection

from paumajai.games.protocol import Sender
from paumajai.ledger.events import Event
from paumajai.store.codes import Code, Subject
from paumajai.store.heads import change_host, claim_subject
from paumajai.tables import clock, codes
from paumajai.tables.online.seats import online_play, reader_of
from paumajai.tables.table import Table
from paumajai.tables.tables import Tables


def issue(tables: Tables, token: str, device: str, seat: int) -> codes.Issued:
    basis = _basis(tables.load(token), device, seat)
    return codes.issue(tables.store.codes, lambda: _subject(tables, token), seat, basis)


def status(tables: Tables, token: str, device: str, seat: int) -> codes.Status:
    _basis(tables.load(token), device, seat)
    return codes.status(tables.store.codes, _subject(tables, token), seat)


def cancel(tables: Tables, token: str, device: str, seat: int) -> None:
    _basis(tables.load(token), device, seat)
    codes.cancel(tables.store.codes, lambda: _subject(tables, token), seat)


def claim(tables: Tables, token: str, sender: Sender, typed: str) -> Table:
    """The move is checked before the code is spent, and a repeat finishes one that was cut off."""
    table = tables.load(token)
    online = online_play(table)

    def move(code: Code) -> Event:
        event = online.seat_move(table.fold.setup, code.seat, code.basis, sender)
        if event is None:
            raise codes.dead_code()
        return event

    def grant(connection: Connection, code: Code) -> None:
        table.fold.check(move(code), "", clock.now())
        if _is_the_hosts_own(table, code):
            change_host(connection, table.head, sender.device, clock.now())

    subject = claim_subject("seat", table.head)
    won = codes.claim(tables.store.codes, subject, typed, sender.device, grant)
    while online.player_of(table.fold.setup, sender.device) != won.seat:
        if not tables.append(table, move(won)):
            table = tables.load(token)
    return table


def _is_the_hosts_own(table: Table, code: Code) -> bool:
    """For the host's seat, and not one that another player gave while the host was absent."""
    host = table.head.host
    own_seat = reader_of(table, host).player
    return code.seat == own_seat and code.basis == _basis(table, host, code.seat)


def _basis(table: Table, device: str, seat: int) -> int:
    return online_play(table).seat_code_basis(table.fold.setup, reader_of(table, device), seat)


def _subject(tables: Tables, token: str) -> Subject:
    return claim_subject("seat", tables.cache.head(token))
