"""How much a circle holds, and the refusals that several changes share."""

from collections.abc import Iterable

from paumajai.ledger.circle.nights import Listing
from paumajai.ledger.circle.people import People
from paumajai.ledger.phrases import say
from paumajai.ledger.refusals import Conflict, Invalid

MAX_NIGHTS = 2_000
MAX_PEOPLE = 200
MAX_TICKS = 10_000
MAX_MERGES = 1_000
MAX_CHANGES = 100_000
MAX_ORGANISERS = 20


def require_room_for_nights(nights: int) -> None:
    if nights > MAX_NIGHTS:
        full = say(
            "A circle can hold at most {limit} nights. Start another.", limit=f"{MAX_NIGHTS:,}"
        )
        raise Conflict(full, code="full")


def require_room_for_people(people: People, listings: Iterable[Listing]) -> None:
    newcomers = {key for listing in listings for key in listing.keys} - people.index.keys()
    if newcomers and len(people.all) + len(newcomers) > MAX_PEOPLE:
        full = say("A circle can hold at most {limit} people. Merge some first.", limit=MAX_PEOPLE)
        raise Conflict(full, code="full")


def require_room_for_ticks(ticks: int) -> None:
    if ticks > MAX_TICKS:
        full = say("A circle can hold at most {limit} payments.", limit=f"{MAX_TICKS:,}")
        raise Conflict(full, code="full")


def require_room_for_changes(changes: int) -> None:
    if changes > MAX_CHANGES:
        full = say("A circle can take at most {limit} changes.", limit=f"{MAX_CHANGES:,}")
        raise Conflict(full, code="full")


def require_room_for_organisers(organisers: int) -> None:
    if organisers > MAX_ORGANISERS:
        full = say(
            "A circle can have at most {limit} organisers. Replacing its link removes the others.",
            limit=MAX_ORGANISERS,
        )
        raise Conflict(full, code="full")


def stale() -> Conflict:
    changed = say("The circle has changed since this phone last saw it. Look again first.")
    return Conflict(changed, code="stale")


def no_longer_here() -> Invalid:
    return Invalid(say("That is no longer in this circle."), field="target")
