"""What a circle keeps that moves no money. It is stored as JSON, so a new field needs a default."""

from dataclasses import dataclass, field, replace
from datetime import date
from typing import Literal, Self

from paumajai.ledger.setup import DEFAULT_TIME_ZONE

DEPARTURES_KEPT = 20

SettleAt = Literal["tab", "table"]
Reason = Literal["deleted", "detached"]


@dataclass(frozen=True, slots=True)
class Merge:
    id: int
    account: str
    into: str


@dataclass(frozen=True, slots=True)
class Departure:
    """A night that left by its host's doing, which the members would otherwise not hear of."""

    id: int
    family: str
    name: str
    date: date
    at: int
    reason: Reason


@dataclass(frozen=True, slots=True)
class Claim:
    """A member's word that they have paid."""

    id: int
    at: int
    payer: str
    payee: str
    amount: int


@dataclass(frozen=True, slots=True)
class Season:
    id: int
    name: str
    first: date
    last: date


@dataclass(frozen=True, slots=True)
class Details:
    name: str
    settle: SettleAt = "tab"
    treasurer: str | None = None
    time_zone: str = DEFAULT_TIME_ZONE
    """That of the table added last. It dates a payment that comes with no date."""
    merges: tuple[Merge, ...] = ()
    apart: dict[str, str] = field(default_factory=dict)
    """For an account that lost its seat, the one that an organiser said is someone else."""
    notes: dict[str, str] = field(default_factory=dict)
    """How to pay someone, by account."""
    claims: tuple[Claim, ...] = ()
    seasons: tuple[Season, ...] = ()
    departures: tuple[Departure, ...] = ()

    def members(self) -> set[str]:
        """The accounts that a note, a claim or the office of treasurer keeps listed."""
        claimed = (account for claim in self.claims for account in (claim.payer, claim.payee))
        return {*self.notes, *claimed, *filter(None, [self.treasurer])}

    def merged(self) -> set[str]:
        return {account for merge in self.merges for account in (merge.account, merge.into)}

    def with_departure(self, departure: Departure) -> Self:
        earlier = self.without_departure(departure.family).departures
        return replace(self, departures=(*earlier, departure)[-DEPARTURES_KEPT:])

    def without_departure(self, family: str) -> Self:
        others = tuple(each for each in self.departures if each.family != family)
        return replace(self, departures=others)
