"""Who sits at a new table: its opener, and any who come along from an old one."""

from random import Random

from pydantic import Field

from paumajai.games.paodekuai.online import joining
from paumajai.games.paodekuai.online.events import AddBot, SeatKept, TakeSeat
from paumajai.games.paodekuai.online.match import Match, Occupant
from paumajai.games.protocol import Reader, Sender, Start
from paumajai.ledger.events import Event


class Again(Start):
    """An opening that brings its own first events. They hold devices, so they are not row 0's."""

    seating: list[Event] = Field(exclude=True)
    opener_sits_first: bool = Field(exclude=True)


def first_events(match: Match, start: Start, opener: Sender) -> list[Event]:
    name = start.players[0] if start.players else ""
    sits = joining.claim(match, TakeSeat(type="seat", name=name, avatar=start.avatar), opener)
    if not isinstance(start, Again):
        return [sits]
    return [sits, *start.seating] if start.opener_sits_first else start.seating


def next_match(match: Match, sender: Sender, chance: Random) -> Start:
    """Bots sit down, each person's seat is kept, and the sender takes theirs."""
    events = [
        _comes_along(occupant, match.players[seat].note)
        for seat, occupant in enumerate(match.occupants)
        if occupant
    ]
    if match.rules.anonymous:  # By now everyone knows who sat where.
        chance.shuffle(events)
    if match.seat_of(sender.device) is not None:
        events.append(joining.claim(match, TakeSeat(type="seat"), sender))
    return _opening(match, None, events, opener_sits_first=False)


def rematch(match: Match, reader: Reader) -> Start:
    """Bots come along. Other people take their seats again by the new link."""
    you = None if reader.player is None else match.occupant(reader.player)
    bots = [_comes_along(other, "") for other in match.occupants if other and other.bot]
    return _opening(match, you, bots, opener_sits_first=True)


def _comes_along(occupant: Occupant, note: str) -> Event:
    if occupant.bot:
        return AddBot(type="add_bot", level=occupant.bot)
    return SeatKept(
        type="keep_seat",
        name=occupant.typed_name,
        avatar=occupant.avatar,
        note=note,
        device=occupant.device,
    )


def _opening(
    match: Match, opener: Occupant | None, seating: list[Event], *, opener_sits_first: bool
) -> Again:
    return Again(
        game="paodekuai",
        mode="online",
        name=match.name,
        players=[opener.typed_name if opener else ""] + [""] * (len(match.seats) - 1),
        avatar=opener.avatar if opener else "",
        rules=match.rules.model_dump(),
        time_zone=match.time_zone,
        seating=seating,
        opener_sits_first=opener_sits_first,
    )
