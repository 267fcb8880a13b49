"""Who is at the table: seating a new one, and people coming and going."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from paumajai.games.protocol import SetupT, Start
from paumajai.ledger.entries import Entry
from paumajai.ledger.events import DrawSeats, Join, PeopleEvent, Rename, Reseat, Substitute
from paumajai.ledger.names import payee_note
from paumajai.ledger.phrases import Phrase, Spellings, say
from paumajai.ledger.refusals import Invalid
from paumajai.ledger.roster import MAX_PLAYERS, Name, Player, Roster, new_player


def numbered_seats(
    count: int, yue: str = "玩家", english: str = "Player", simplified: str = "玩家"
) -> tuple[Spellings, ...]:
    """Not in the catalogues: a typed name must not clash with one of these in any language."""
    return tuple(
        Spellings((("yue", f"{yue}{n}"), ("en", f"{english} {n}"), ("zh-Hans", f"{simplified}{n}")))
        for n in range(1, count + 1)
    )


@dataclass(frozen=True)
class Seating:
    """The seats that a game has."""

    default_names: tuple[Spellings, ...]
    """One for each possible seat."""
    fewest: int
    usual: int

    def as_data(self) -> dict[str, Any]:
        """For the opening form."""
        return {
            "counts": list(range(self.fewest, len(self.default_names) + 1)),
            "usual": self.usual,
            "names": [dict(name.by_language) for name in self.default_names],
        }

    @property
    def reserved_names(self) -> list[str]:
        """The default names in every language. Only the server can say whether one is free."""
        return sorted({text for name in self.default_names for _, text in name.by_language})

    def seat(self, start: Start) -> tuple[Roster, tuple[int, ...]]:
        names = [""] * self.usual if start.players is None else start.players
        seats = tuple(range(len(names)) if start.seats is None else start.seats)
        self._check_seats(seats, len(names), "players" if start.seats is None else "seats")
        _check_roster_size(len(names), "players")
        _check_roster_size(len(names) + len(start.resting), "resting")
        players: list[Player] = []
        for index, name in enumerate(names):
            player = self.player(name, players, _seat_of(index, seats), f"players.{index}")
            note = start.notes[index] if index < len(start.notes) else ""
            players.append(player._replace(note=payee_note(note, f"notes.{index}")))
        for index, name in enumerate(start.resting):
            players.append(self.player(name, players, None, f"resting.{index}"))
        return tuple(players), seats

    def player(self, typed: str, others: Sequence[Player], seat: int | None, field: str) -> Player:
        return new_player(typed, others, seat=seat, default_names=self.default_names, field=field)

    def apply(self, setup: SetupT, event: PeopleEvent) -> SetupT:
        match event:
            case Rename():
                return self._rename(setup, event)
            case Substitute():
                return self._substitute(setup, event)
            case Reseat():
                self._check_seats(event.seats, len(setup.players), "seats")
                return _seated(setup, event.seats)
            case Join():
                _check_roster_size(len(setup.players) + 1, "name")
                player = self.player(event.name, setup.players, None, "name")
                arrived = player._replace(guest=event.guest, newcomer=True)
                return setup.with_player(len(setup.players), arrived)
            case DrawSeats(seats=drawn):
                if drawn is None or sorted(drawn) != sorted(setup.seats):
                    raise Invalid(say("A shuffle must seat the same players."), field="seats")
                return replace(setup, seats=tuple(drawn))

    def _rename(self, setup: SetupT, event: Rename) -> SetupT:
        old = setup.player(event.player, "player")
        others = [player for index, player in enumerate(setup.players) if index != event.player]
        renamed = self.player(event.name, others, _seat_of(event.player, setup.seats), "name")
        return setup.with_player(event.player, old._replace(name=renamed.name, named=renamed.named))

    def _substitute(self, setup: SetupT, event: Substitute) -> SetupT:
        seat = event.seat
        if seat > len(setup.seats) or seat >= len(self.default_names):
            raise Invalid(say("This table has no seat {number}.", number=seat), field="seat")
        if event.name is not None and event.player is None:
            player = len(setup.players)
            _check_roster_size(player + 1, "name")
            setup = setup.with_player(player, self.player(event.name, setup.players, seat, "name"))
        elif event.player is not None and event.name is None:
            player = event.player
            name = setup.player(player, "player").name
            if player in setup.seats:
                raise Invalid(say("{name} already has a seat.", name=name), field="player")
        else:
            either = say("Give either a newcomer’s name or a player who sat out.")
            raise Invalid(either, field="name")
        return _seated(setup, (*setup.seats[:seat], player, *setup.seats[seat + 1 :]))

    def _check_seats(self, seats: Sequence[int], players: int, field: str) -> None:
        most = len(self.default_names)
        if not self.fewest <= len(seats) <= most:
            size = say("This game seats {fewest} to {most} players.", fewest=self.fewest, most=most)
            if self.fewest == most:
                size = say("This game needs {number} players.", number=most)
            raise Invalid(size, field=field)
        if len(set(seats)) < len(seats):
            raise Invalid(say("One player cannot take two seats."), field=field)
        if max(seats) >= players:
            missing = say("This table has no player {number}.", number=max(seats))
            raise Invalid(missing, field=field)


def drawn(request: DrawSeats, seats: Sequence[int], chance: Random) -> DrawSeats:
    if "seats" in request.model_fields_set:
        raise Invalid(say("“{field}” is not a known field.", field="seats"), field="seats")
    return DrawSeats(type="draw_seats", seats=chance.sample(seats, len(seats)))


def describe(event: PeopleEvent, entry: Entry, names: Sequence[Name]) -> Phrase:
    before, after = entry.before, entry.after
    match event:
        case Rename(player=player):
            old, new = before.players[player].name, after.players[player].name
            return say("{old} is now called {new}", old=old, new=new)
        case Substitute(seat=seat):
            arrives = after.players[after.seats[seat]].name
            if seat == len(before.seats):
                return say("{name} joins", name=arrives)
            return say("{name} sits in for {other}", name=arrives, other=names[before.seats[seat]])
        case Reseat():
            return say("New seats: {names}", names=[names[player] for player in after.seats])
        case Join():
            return say("{name} arrives", name=names[len(before.players)])
        case DrawSeats():
            order = [names[player] for player in after.seats]
            return say("Seats shuffled: {names}. {name} starts", names=order, name=order[0])


def _seated(setup: SetupT, seats: Sequence[int]) -> SetupT:
    for player in seats:
        if setup.players[player].newcomer:
            playing = setup.players[player]._replace(guest=False, newcomer=False)
            setup = setup.with_player(player, playing)
    return replace(setup, seats=tuple(seats))


def _seat_of(player: int, seats: Sequence[int]) -> int | None:
    return seats.index(player) if player in seats else None


def _check_roster_size(players: int, field: str) -> None:
    if players > MAX_PLAYERS:
        full = say("A table can have at most {limit} players in all.", limit=MAX_PLAYERS)
        raise Invalid(full, code="roster_full", field=field)
