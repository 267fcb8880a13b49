"""What a phone that is not the host's may send, while anyone with the link may score."""

from paumajai.games.protocol import Game
from paumajai.ledger.events import CancelPayment, Event, Note, Pay, Rename, Settings
from paumajai.ledger.phrases import say
from paumajai.ledger.refusals import Forbidden, Invalid
from paumajai.store.heads import Head
from paumajai.tables import clock

LASTS_MS = 24 * 60 * 60 * 1000

# Whoever can rename a player or write a note can redirect a payment.
_HOSTS_OWN = Note | Pay | CancelPayment | Rename | Settings


def anyone_may_score(head: Head) -> bool:
    return head.scorers_until is not None and clock.now() < head.scorers_until


def ending(game: Game, field: str) -> int:
    """When it would end, if it began now."""
    if game.online:
        cause = say("The app keeps the score at an online table, so no phone needs to.")
        raise Invalid(cause, field=field)
    return clock.now() + LASTS_MS


def is_hosts_own(event: Event) -> bool:
    return isinstance(event, _HOSTS_OWN)


def require_scorers_event(event: Event) -> None:
    if is_hosts_own(event):
        cause = say("Only the host’s phone can change names, settings, notes and payments.")
        raise Forbidden(cause)
