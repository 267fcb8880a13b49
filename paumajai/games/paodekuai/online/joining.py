"""People and bots taking seats."""

from contextlib import suppress
from dataclasses import replace
from hashlib import sha256
from ipaddress import IPv6Address, ip_network

from paumajai.games.closing import require_open
from paumajai.games.paodekuai.online.events import AddBot, SeatTaken, TakeSeat
from paumajai.games.paodekuai.online.match import Match, Occupant
from paumajai.games.paodekuai.seating import BOT_NAMES, SEAT_NAMES, SEATING
from paumajai.games.protocol import Sender
from paumajai.ledger.names import avatar
from paumajai.ledger.phrases import say
from paumajai.ledger.refusals import Conflict, Invalid
from paumajai.ledger.roster import Player


def claim(match: Match, request: TakeSeat, sender: Sender) -> SeatTaken:
    return SeatTaken(
        type="seat",
        name=request.name,
        avatar=request.avatar,
        device=sender.device,
        network=_network_hash(sender.address) if match.rules.distinct_addresses else "",
    )


def seat_person(match: Match, event: SeatTaken) -> Match:
    if match.seat_of(event.device) is not None:
        raise Conflict(say("This phone already has a seat."), code="already_seated")
    seat = _free_seat(match)
    if event.network and any(other.network == event.network for other in match.occupants):
        shared = say("同IP禁止同赛: a seat is already on this network. Try mobile data.")
        raise Conflict(shared, code="same_address")
    field = "name" if seat else "players.0"
    # The names that later seats and bots may need stay free.
    reserved = [
        Player(name, named=False) for name in SEAT_NAMES + BOT_NAMES if name != SEAT_NAMES[seat]
    ]
    chosen = SEATING.player(event.name, reserved, seat, field)
    person = Occupant(chosen, None, event.device, event.network, avatar(event.avatar))
    return _seated(match, person, _unlike_the_others(match, chosen, field))


def seat_bot(match: Match, event: AddBot) -> Match:
    player = Player(BOT_NAMES[_free_seat(match)], named=False)
    return _seated(match, Occupant(player, event.level), player)


def _free_seat(match: Match) -> int:
    require_open(match)
    if match.is_full:
        raise Conflict(say("Every seat is taken."), code="full")
    return len(match.occupants)


def _seated(match: Match, occupant: Occupant, player: Player) -> Match:
    seated = match.with_player(len(match.occupants), player)
    return replace(seated, occupants=(*match.occupants, occupant))


def _unlike_the_others(match: Match, chosen: Player, field: str) -> Player:
    """Under 游戏匿名 a refusal would tell who is here, so a second Ken quietly becomes Ken 2."""
    seat, typed = len(match.occupants), chosen.as_typed()
    others = match.players[:seat]
    if not match.rules.anonymous:
        return SEATING.player(typed, others, seat, field)
    for name in (typed, f"{typed} {seat + 1}"):
        with suppress(Invalid):
            return SEATING.player(name, others, seat, field)
    return match.players[seat]


def _network_hash(address: str) -> str:
    """Under IPv6 each phone on one Wi-Fi has its own address, within a shared /64."""
    with suppress(ValueError):
        six = IPv6Address(address)
        address = str(six.ipv4_mapped or ip_network((int(six), 64), strict=False))
    return sha256(address.encode()).hexdigest()
