"""What a circle calls its people."""

from paumajai.circles.circle import Circle
from paumajai.ledger.circle.people import Spelling
from paumajai.ledger.phrases import Words, say


def shown_name(circle: Circle, spelling: Spelling, words: Words) -> str:
    """A default name says nothing without its night."""
    if spelling.named:
        return words(spelling.name)
    if (number := circle.numbers.get(spelling.night)) is None:
        return words(say("{name} (a night that left)", name=spelling.name))
    return words(say("{name} (night {number})", name=spelling.name, number=number))


def names_by_id(circle: Circle, words: Words) -> dict[str, str]:
    people = circle.people
    return {each.id: shown_name(circle, people.spelling(each), words) for each in people.all}
