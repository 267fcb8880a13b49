"""What a circle calls its people."""

from paumajai.circles.circle import Circle
from paumajai.ledger.circle.people import Account
from paumajai.ledger.phrases import Words, say


def shown_name(circle: Circle, account: Account, words: Words) -> str:
    """A default name says nothing without its night."""
    if account.named:
        return words(account.name)
    if (number := circle.numbers.get(account.night)) is None:
        return words(say("{name} (a night that left)", name=account.name))
    return words(say("{name} (night {number})", name=account.name, number=number))


def names_by_id(circle: Circle, words: Words) -> dict[str, str]:
    people = circle.people
    return {each.id: shown_name(circle, people.accounts[each.id], words) for each in people.all}
