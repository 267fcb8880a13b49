"""What a circle keeps beside its nights. It is stored as JSON, so a new field needs a default."""

from dataclasses import dataclass, field, replace
from datetime import date
from typing import Literal, NamedTuple, Self

DEPARTURES_KEPT = 20


@dataclass(frozen=True, slots=True)
class Merge:
    id: int
    key: str
    into: str


class Respelling(NamedTuple):
    """A merged player was renamed at their table, and the merge goes with them."""

    was: str
    now: str


@dataclass(frozen=True, slots=True)
class Departure:
    """A night that left by its host's doing, which the members would otherwise not hear of."""

    id: int
    night: str
    name: str
    date: date
    at: int
    reason: Literal["deleted", "detached"]


@dataclass(frozen=True, slots=True)
class Book:
    name: str
    merges: tuple[Merge, ...] = ()
    respellings: tuple[Respelling, ...] = ()
    notes: dict[str, str] = field(default_factory=dict)
    """How to pay someone, by key."""
    departures: tuple[Departure, ...] = ()

    def merged_keys(self) -> set[str]:
        return {key for merge in self.merges for key in (merge.key, merge.into)}

    def with_departure(self, departure: Departure) -> Self:
        earlier = self.without_departure(departure.night).departures
        return replace(self, departures=(*earlier, departure)[-DEPARTURES_KEPT:])

    def without_departure(self, night: str) -> Self:
        others = tuple(each for each in self.departures if each.night != night)
        return replace(self, departures=others)
