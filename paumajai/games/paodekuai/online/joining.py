"""People and bots taking seats, leaving them, and moving them to another phone."""

from contextlib import suppress
from hashlib import sha256
from ipaddress import IPv6Address, ip_network

from paumajai.games.closing import require_open
from paumajai.games.paodekuai.online.events import (
    AddBot,
    FreeSeat,
    SeatKept,
    SeatMoved,
    SeatTaken,
    TakeSeat,
)
from paumajai.games.paodekuai.online.match import Match, Occupant
from paumajai.games.paodekuai.seating import BOT_NAMES, SEAT_NAMES, SEATING
from paumajai.games.protocol import Sender
from paumajai.ledger.events import Rename
from paumajai.ledger.names import avatar
from paumajai.ledger.phrases import say
from paumajai.ledger.refusals import Conflict, Invalid
from paumajai.ledger.roster import Player

MOVES_KEPT = 5


def claim(match: Match, request: TakeSeat, sender: Sender) -> SeatTaken:
    return SeatTaken(
        type="seat",
        name=request.name,
        avatar=request.avatar,
        device=sender.device,
        network=_network_hash(match, sender),
    )


def move(match: Match, seat: int, basis: int, sender: Sender) -> SeatMoved | None:
    """None if the seat has changed hands since its code was given, or its holder has come back."""
    holder = match.occupants[seat]
    if not holder or basis not in (holder.since, holder.absent_since):
        return None
    network = _network_hash(match, sender)
    return SeatMoved(type="move_seat", seat=seat, device=sender.device, network=network)


def seat_person(match: Match, event: SeatTaken, seq: int) -> Match:
    seat, name, picture = match.seat_of(event.device), event.name, event.avatar
    if match.sits(seat):
        raise _already_seated()
    if seat is None:
        seat = _free_seat(match)
    else:
        require_open(match)
        if not name:
            kept = match.occupant(seat)
            name, picture = kept.typed_name, picture or kept.avatar
    _require_own_network(match, seat, event.network)
    field = "name" if seat else "players.0"
    chosen = _chosen(name, seat, field)
    person = Occupant(chosen, None, event.device, event.network, avatar(picture), since=seq)
    return _seated(match, seat, person, field)


def keep_seat(match: Match, event: SeatKept) -> Match:
    seat = _free_seat(match)
    person = Occupant(
        _chosen(event.name, seat, "name"), device=event.device, avatar=event.avatar, kept=True
    )
    noted = match.with_player(seat, match.players[seat]._replace(note=event.note))
    return _seated(noted, seat, person, "name")


def seat_bot(match: Match, event: AddBot) -> Match:
    seat = _free_seat(match)
    player = Player(BOT_NAMES[seat], named=False)
    return match.with_player(seat, player).with_occupant(seat, Occupant(player, event.level))


def free_seat(match: Match, event: FreeSeat) -> Match:
    match.occupant(event.seat)
    _require_no_deal(match)
    if event.seat in _owing_or_owed(match):
        owing = say("That seat is part of an expense or a payment. Cancel that first.")
        raise Conflict(owing, code="seat_has_debts")
    nobody = Player(SEAT_NAMES[event.seat], named=False)
    return match.with_player(event.seat, nobody).with_occupant(event.seat, None)


def rename(match: Match, event: Rename) -> Match:
    seat, occupant = event.player, match.occupant(event.player, "player")
    _require_no_deal(match)
    chosen = _chosen(event.name, seat, "name")
    if occupant.bot and not chosen.named:
        chosen = Player(BOT_NAMES[seat], named=False)
    return _seated(match, seat, occupant._replace(as_chosen=chosen), "name")


def move_seat(match: Match, event: SeatMoved, seq: int) -> Match:
    """Whoever asks for a seat is there to play, so it also comes off 托管."""
    if match.seat_of(event.device) is not None:
        raise _already_seated()
    _require_own_network(match, event.seat, event.network)
    old = match.occupant(event.seat)
    new = Occupant(old.as_chosen, None, event.device, event.network, old.avatar, since=seq)
    moves = (*old.moves, (seq, match.deals))[-MOVES_KEPT:]
    return match.with_occupant(event.seat, new._replace(moves=moves))


def _owing_or_owed(match: Match) -> set[int]:
    ticked = {player for paid in match.paid for player in (paid.payment.payer, paid.payment.payee)}
    sharing = {share.player for expense in match.expenses for share in expense.weights or ()}
    return ticked | sharing | {expense.payer for expense in match.expenses}


def _already_seated() -> Conflict:
    return Conflict(say("This phone already has a seat."), code="already_seated")


def _require_no_deal(match: Match) -> None:
    require_open(match)
    if match.deals:
        raise Conflict(say("Seats and names are fixed once the first hand is dealt."), code="dealt")


def _free_seat(match: Match) -> int:
    require_open(match)
    if None not in match.occupants:
        taken = say("Every seat is taken.") if match.is_full else say("The free seats are kept.")
        raise Conflict(taken, code="full")
    return match.occupants.index(None)


def _chosen(typed: str, seat: int, field: str) -> Player:
    """The names that other seats and bots may need stay free."""
    reserved = [
        Player(name, named=False) for name in SEAT_NAMES + BOT_NAMES if name != SEAT_NAMES[seat]
    ]
    return SEATING.player(typed, reserved, seat, field)


def _seated(match: Match, seat: int, occupant: Occupant, field: str) -> Match:
    player = _unlike_the_others(match, seat, occupant.as_chosen, field)
    noted = player._replace(note=match.players[seat].note)
    return match.with_player(seat, noted).with_occupant(seat, occupant)


def _unlike_the_others(match: Match, seat: int, chosen: Player, field: str) -> Player:
    """Under 游戏匿名 a refusal would tell who is here, so a second Ken quietly becomes Ken 2."""
    typed = chosen.as_typed()
    others = [match.players[other] for other in match.others(seat) if match.occupants[other]]
    if not match.rules.anonymous:
        return SEATING.player(typed, others, seat, field)
    for name in (typed, f"{typed} {seat + 1}"):
        with suppress(Invalid):
            return SEATING.player(name, others, seat, field)
    return Player(SEAT_NAMES[seat], named=False)


def _require_own_network(match: Match, seat: int, network: str) -> None:
    others = (match.occupants[other] for other in match.others(seat))
    if network and any(other and other.network == network for other in others):
        shared = say(
            "One seat per network (同IP禁止同赛): this network already has one. Try mobile data."
        )
        raise Conflict(shared, code="same_address")


def _network_hash(match: Match, sender: Sender) -> str:
    """Under IPv6 each phone on one Wi-Fi has its own address, within a shared /64."""
    if not match.rules.distinct_addresses:
        return ""
    address = sender.address
    with suppress(ValueError):
        six = IPv6Address(address)
        address = str(six.ipv4_mapped or ip_network((int(six), 64), strict=False))
    return sha256(address.encode()).hexdigest()
