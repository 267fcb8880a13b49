"""The words that the mahjong games share."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType

from pydantic import BaseModel

from paumajai.games.mahjong.events import MoveDeal
from paumajai.ledger.amounts import points
from paumajai.ledger.phrases import Phrase, say
from paumajai.ledger.roster import Name

COUNT_LABELS = MappingProxyType(
    {"wins": say("Wins"), "self_draws": say("Self-draws"), "discards": say("Discards")}
)
TITLES = MappingProxyType({"self_draws": say("Self-draw King"), "discards": say("Discard King")})
DRAWN_HAND = say("Drawn hand")
ROUNDS = (say("East round"), say("South round"), say("West round"), say("North round"))
SEVERAL_WINNERS = say("several winners")


def false_win(name: Name, amount: int) -> Phrase:
    return say("{name} calls a false win, pays {amount} each", name=name, amount=points(amount))


def new_dealer(name: Name) -> Phrase:
    return say("{name} is the dealer", name=name)


def moved_deal(event: MoveDeal, names: Sequence[Name]) -> Phrase:
    phrase = new_dealer(names[event.player])
    return with_details(phrase, [] if event.round is None else [ROUNDS[event.round]])


def with_liable(entry: Phrase, payer: Name) -> Phrase:
    return say("{entry}, {payer} pays for all", entry=entry, payer=payer)


def with_details(entry: Phrase, details: list[object]) -> Phrase:
    return say("{entry} ({details})", entry=entry, details=details) if details else entry


def times(name: Name, count: int) -> Phrase:
    return say("{name} ×{times}", name=name, times=count)


def switch(option: Phrase, is_on: bool) -> Phrase:
    return say("{option} on", option=option) if is_on else say("{option} off", option=option)


def changed(before: BaseModel, after: BaseModel, phrases: Mapping[str, Phrase]) -> list[Phrase]:
    """Of a phrase for each rule, those of the rules that differ."""
    return [
        phrase for rule, phrase in phrases.items() if getattr(before, rule) != getattr(after, rule)
    ]
