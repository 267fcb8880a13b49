"""A six-digit code that is read aloud: for a handoff, a seat, or a circle's next organiser."""

import secrets
import unicodedata
from collections.abc import Callable
from typing import Literal, NamedTuple

from paumajai.ledger.phrases import say
from paumajai.ledger.refusals import Forbidden, Invalid
from paumajai.store.codes import MAX_TRIES, Code, Codes, Grant, Miss, State, Subject
from paumajai.tables import clock
from paumajai.tables.tokens import hashed

CODE_DIGITS = 6
CODE_LIFE_SECONDS = 10 * 60


class Issued(NamedTuple):
    code: str
    expires_at: int


class Status(NamedTuple):
    state: State | Literal["none"]
    seconds_left: int = 0
    tries_left: int = 0


def issue(codes: Codes, subject: Callable[[], Subject], seat: int = 0, basis: int = 0) -> Issued:
    """Ends the last one. `subject` authorises, and is asked again if its owner has changed."""
    while True:
        digits = f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}"
        expires_at = clock.now() + CODE_LIFE_SECONDS * 1000
        if codes.issue(subject(), Code(hashed(digits), expires_at, seat, basis)):
            return Issued(digits, expires_at)


def claim(codes: Codes, subject: Subject, typed: str, device: str, grant: Grant) -> Code:
    """`grant` runs once, for the one winner, who may then repeat the claim."""
    outcome = codes.claim(subject, hashed(_digits(typed)), device, clock.now(), grant)
    if outcome is Miss.WRONG:
        wrong = say("That code is wrong. After five wrong tries, ask for a new one.")
        raise Forbidden(wrong, code="wrong_code", field="code")
    if outcome is Miss.DEAD:
        raise dead_code()
    return outcome


def cancel(codes: Codes, subject: Callable[[], Subject], seat: int = 0) -> None:
    while not codes.cancel(subject(), seat):
        pass


def status(codes: Codes, subject: Subject, seat: int = 0) -> Status:
    code, now = codes.latest(subject, seat), clock.now()
    if code is None:
        return Status("none")
    if (state := code.state(now)) != "live":
        return Status(state)
    return Status(state, (code.expires_at - now) // 1000, MAX_TRIES - code.tries)


def dead_code() -> Forbidden:
    dead = say("No code is waiting: it was used, expired or tried too often. Ask for a new one.")
    return Forbidden(dead, code="wrong_code", field="code")


def _digits(typed: str) -> str:
    """Chinese keyboards type full-width digits, and people copy the space in `042 917`."""
    code = "".join(
        character
        for character in unicodedata.normalize("NFKC", typed)
        if not character.isspace() and unicodedata.category(character) not in ("Pd", "Cf")
    )
    if not (len(code) == CODE_DIGITS and code.isascii() and code.isdigit()):
        raise Invalid(say("A code is six digits."), field="code")
    return code
