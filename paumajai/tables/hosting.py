"""What a host does with the table itself: hand it over, replace its link, delete it."""

import secrets
import unicodedata
from typing import NamedTuple

from paumajai.games.score_table import require_host
from paumajai.ledger.phrases import say
from paumajai.ledger.refusals import Forbidden, Invalid
from paumajai.store.codes import Claim
from paumajai.store.heads import Head
from paumajai.tables import clock
from paumajai.tables.table import Table
from paumajai.tables.tables import Tables
from paumajai.tables.tokens import hashed, is_token, new_token

CODE_DIGITS = 6
CODE_LIFE_MS = 10 * 60 * 1000


class Handoff(NamedTuple):
    code: str
    expires_at: int


def issue_code(tables: Tables, token: str, device: str) -> Handoff:
    code = f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}"
    expires_at = clock.now() + CODE_LIFE_MS
    while not tables.store.codes.issue(_hosted(tables, token, device), hashed(code), expires_at):
        pass
    return Handoff(code, expires_at)


def claim(tables: Tables, token: str, device: str, typed: str) -> Table:
    head = tables.cache.head(token)
    outcome = tables.store.codes.claim(head, hashed(_digits(typed)), device, clock.now())
    if outcome is Claim.WRONG:
        wrong = say("That code is wrong. After five wrong tries the host must issue a new one.")
        raise Forbidden(wrong, code="wrong_code", field="code")
    if outcome is Claim.DEAD:
        dead = say(
            "No code is waiting: it was used, expired or tried too often. Ask for a new one."
        )
        raise Forbidden(dead, code="wrong_code", field="code")
    return _announced(tables, token)


def replace_link(tables: Tables, token: str, device: str) -> Table:
    while True:
        # A host whose reply was lost knows only the old link.
        replaced = tables.store.heads.by_previous_token(token) if is_token(token) else None
        if replaced and replaced.host == device:
            return tables.cache.at(replaced)
        new = new_token()
        if tables.store.heads.replace_token(_hosted(tables, token, device), new, clock.now()):
            tables.cache.forget(token)
            return _announced(tables, new)


def delete(tables: Tables, token: str, device: str) -> None:
    while not tables.store.heads.delete(head := _hosted(tables, token, device)):
        pass
    tables.cache.forget(token)
    tables.announce(head.id, None)


def _hosted(tables: Tables, token: str, device: str) -> Head:
    head = tables.cache.head(token)
    require_host(head.host == device)
    return head


def _announced(tables: Tables, token: str) -> Table:
    table = tables.load(token)
    tables.announce(table.head.id, table)
    return table


def _digits(typed: str) -> str:
    """Chinese keyboards type full-width digits, and people copy the space in `042 917`."""
    code = "".join(
        character
        for character in unicodedata.normalize("NFKC", typed)
        if not character.isspace() and unicodedata.category(character) not in ("Pd", "Cf")
    )
    if not (len(code) == CODE_DIGITS and code.isascii() and code.isdigit()):
        raise Invalid(say("A handoff code is six digits."), field="code")
    return code
