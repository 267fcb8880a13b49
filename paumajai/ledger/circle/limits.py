"""How much a circle holds, and the refusals that several changes share."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from paumajai.ledger.amounts import MAX_AMOUNT, points
from paumajai.ledger.circle.details import Claim, Merge, Season
from paumajai.ledger.circle.nights import Night
from paumajai.ledger.circle.people import People
from paumajai.ledger.phrases import Phrase, say
from paumajai.ledger.refusals import Conflict, Invalid

MAX_NIGHTS = 2_000
MAX_PEOPLE = 200
MAX_PAYMENTS = 10_000
MAX_EXPENSES = 2_000
MAX_MERGES = 1_000
MAX_CLAIMS = 100
MAX_SEASONS = 100
MAX_CHANGES = 100_000
MAX_ORGANISERS = 20

KeptT = TypeVar("KeptT", Merge, Claim, Season)


def require_room_for_nights(count: int) -> None:
    full = say("A circle can hold at most {limit} nights. Start another.", limit=f"{MAX_NIGHTS:,}")
    _require(count <= MAX_NIGHTS, full)


def require_room_for_people(people: People, nights: Iterable[Night]) -> None:
    newcomers = {account for night in nights for account in night.accounts} - people.accounts.keys()
    full = say("A circle can hold at most {limit} people. Merge some first.", limit=MAX_PEOPLE)
    _require(not newcomers or len(people.all) + len(newcomers) <= MAX_PEOPLE, full)


def require_room_for_payments(count: int) -> None:
    full = say("A circle can hold at most {limit} payments.", limit=f"{MAX_PAYMENTS:,}")
    _require(count <= MAX_PAYMENTS, full)


def require_payable(amount: int, balances: Callable[[], Iterable[int]]) -> None:
    """Debts can add up past the limit of one amount, and a transfer must stay payable."""
    if amount > MAX_AMOUNT and amount > (most := max(MAX_AMOUNT, *map(abs, balances()))):
        large = say("“{field}” can be at most {limit} points.", field="amount", limit=points(most))
        raise Invalid(large, field="amount")


def require_room_for_expenses(count: int) -> None:
    full = say("A circle can hold at most {limit} expenses.", limit=f"{MAX_EXPENSES:,}")
    _require(count <= MAX_EXPENSES, full)


def require_room_for_merges(count: int) -> None:
    full = say("A circle can hold at most {limit} merges.", limit=f"{MAX_MERGES:,}")
    _require(count <= MAX_MERGES, full)


def require_room_for_claims(count: int) -> None:
    full = say("{limit} payments are waiting already. Ask an organiser first.", limit=MAX_CLAIMS)
    _require(count <= MAX_CLAIMS, full)


def require_room_for_seasons(count: int) -> None:
    full = say("A circle can hold at most {limit} seasons.", limit=MAX_SEASONS)
    _require(count <= MAX_SEASONS, full)


def require_room_for_changes(count: int) -> None:
    full = say("A circle can take at most {limit} changes.", limit=f"{MAX_CHANGES:,}")
    _require(count <= MAX_CHANGES, full)


def require_room_for_organisers(count: int) -> None:
    full = say(
        "A circle can have at most {limit} organisers. Replacing its link removes the others.",
        limit=MAX_ORGANISERS,
    )
    _require(count <= MAX_ORGANISERS, full)


def without(kept: tuple[KeptT, ...], target: int) -> tuple[KeptT, ...]:
    others = tuple(each for each in kept if each.id != target)
    if len(others) == len(kept):
        raise no_longer_here()
    return others


def stale() -> Conflict:
    changed = say("The circle has changed since this phone last saw it. Look again first.")
    return Conflict(changed, code="stale")


def no_longer_here(field: str = "target") -> Invalid:
    return Invalid(say("That is no longer in this circle."), field=field)


def _require(has_room: bool, full: Phrase) -> None:
    if not has_room:
        raise Conflict(full, code="full")
