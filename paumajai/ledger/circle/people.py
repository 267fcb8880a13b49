"""Who is who across nights: by name, and by the owner's merges."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from hashlib import sha256

from paumajai.ledger.circle.book import Merge, Who

ID_LENGTH = 16


@dataclass(frozen=True, slots=True)
class Spelling:
    """One name, or one unnamed player, as written on the latest night that has it."""

    who: Who
    night: int


@dataclass(eq=False, slots=True)
class Person:
    keys: list[str]
    """The first gives the person's name."""
    seats: list[tuple[int, int]] = field(default_factory=list)
    """As (night, player)."""

    @property
    def id(self) -> str:
        return sha256(self.keys[0].encode()).hexdigest()[:ID_LENGTH]

    @property
    def nights(self) -> set[int]:
        return {night for night, _ in self.seats}


class People:
    """`rosters` is by night, oldest first. People are numbered in order of first appearance."""

    def __init__(self, rosters: Mapping[int, Sequence[Who]], merges: Iterable[Merge]) -> None:
        self.spellings: dict[str, Spelling] = {}
        self._by_key: dict[str, Person] = {}
        for night, roster in rosters.items():
            for player, who in enumerate(roster):
                key = f"name {who.look}" if who.look else f"seat {night} {player}"
                self.spellings[key] = Spelling(who, night)
                self._with_key(key).seats.append((night, player))
        self.void_merges = {merge.id for merge in merges if not self._join(merge)}
        """Those that would now make one person of two who sat at the same table."""
        self.all = list(dict.fromkeys(self._by_key[key] for key in self.spellings))
        self.of = {night: [0] * len(roster) for night, roster in rosters.items()}
        """The person behind each player of each night."""
        for index, person in enumerate(self.all):
            person.keys.sort(key=lambda key: (key not in self.spellings, key.startswith("seat")))
            for night, player in person.seats:
                self.of[night][player] = index

    def spelling(self, person: Person) -> Spelling:
        return self.spellings[person.keys[0]]

    def _with_key(self, key: str) -> Person:
        return self._by_key.setdefault(key, Person([key]))

    def _join(self, merge: Merge) -> bool:
        one, other = self._with_key(merge.key), self._with_key(merge.into)
        if one is other:
            return True
        if one.nights & other.nights:
            return False
        other.keys += one.keys
        other.seats += one.seats
        self._by_key.update(dict.fromkeys(one.keys, other))
        return True
