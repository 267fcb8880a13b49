"""What a host does with the table itself: who scores, its link, and deleting it."""

from paumajai.games.score_table import require_host
from paumajai.store.heads import Head, change_host, claim_subject, code_subject
from paumajai.tables import clock, codes, scorers
from paumajai.tables.table import Table
from paumajai.tables.tables import Tables
from paumajai.tables.tokens import is_token, new_token


def issue_code(tables: Tables, token: str, device: str) -> codes.Issued:
    return codes.issue(
        tables.store.codes, lambda: code_subject("handoff", _hosted(tables, token, device))
    )


def cancel_code(tables: Tables, token: str, device: str) -> None:
    codes.cancel(
        tables.store.codes, lambda: code_subject("handoff", _hosted(tables, token, device))
    )


def code_status(tables: Tables, token: str, device: str) -> codes.Status:
    return codes.status(tables.store.codes, code_subject("handoff", _hosted(tables, token, device)))


def claim(tables: Tables, token: str, device: str, typed: str) -> Table:
    head = tables.cache.head(token)
    codes.claim(
        tables.store.codes,
        claim_subject("handoff", head),
        typed,
        device,
        lambda connection, _code: change_host(connection, head, device, clock.now()),
    )
    return _announced(tables, token)


def let_anyone_score(tables: Tables, token: str, device: str, *, anyone: bool) -> Table:
    while True:
        head = _hosted(tables, token, device)
        until = scorers.ending(tables.cache.at(head).fold.game, "anyone") if anyone else None
        if tables.store.heads.set_scorers(head, until, clock.now()):
            return _announced(tables, token)


def replace_link(tables: Tables, token: str, device: str) -> Table:
    while True:
        # A host whose reply was lost knows only the old link.
        replaced = tables.store.heads.by_previous_token(token) if is_token(token) else None
        if replaced and replaced.host == device:
            return tables.cache.at(replaced)
        new = new_token()
        if tables.store.heads.replace_token(_owned(tables, token, device), new, clock.now()):
            tables.cache.forget(token)
            return _announced(tables, new)


def delete(tables: Tables, token: str, device: str) -> None:
    while not tables.store.heads.delete(head := _owned(tables, token, device)):
        pass
    tables.cache.forget(token)
    tables.announce(head.id, None)


def _hosted(tables: Tables, token: str, device: str) -> Head:
    head = tables.cache.head(token)
    require_host(head.host == device)
    return head


def _owned(tables: Tables, token: str, device: str) -> Head:
    head = _hosted(tables, token, device)
    fold = tables.cache.at(head).fold
    if fold.game.online:
        fold.game.online.authorise_ending_link(fold.setup, device)
    return head


def _announced(tables: Tables, token: str) -> Table:
    table = tables.load(token)
    tables.announce(table.head.id, table)
    return table
