"""Who may ask for what, and what the players may do once somebody keeps them waiting."""

from paumajai.games.paodekuai.online.events import FreeSeat, TookHost
from paumajai.games.paodekuai.online.match import Match
from paumajai.games.protocol import Reader, Takeover, Wait
from paumajai.games.score_table import require_host
from paumajai.ledger.events import Rename
from paumajai.ledger.phrases import say
from paumajai.ledger.refusals import Conflict, Forbidden

PATIENCE_SECONDS = 60


def authorise(match: Match, reader: Reader, request_type: object) -> None:
    """What holds at any time. `wait` allows more."""
    if request_type in ("play", "auto_play"):
        own_seat(match, reader)
    elif request_type == "play_for":
        own_seat(match, reader)
        raise too_soon()
    elif request_type in ("free_seat", "rename"):
        require_host(reader.is_host or reader.player is not None)
    elif request_type != "seat":
        require_host(reader.is_host)


def wait(match: Match, host: str) -> Wait | None:
    if match.closed or not match.deals:
        return None
    if match.hand_in_play:
        return Wait(match.turn_seq, PATIENCE_SECONDS, ("play_for",))
    seat = match.seat_of(host)
    host_is_absent = seat is not None and match.occupant(seat).absent_since
    return Wait(match.turn_seq, 0 if host_is_absent else PATIENCE_SECONDS, ("deal", "close"))


def takeover(match: Match, reader: Reader, host: str) -> Takeover | None:
    """A hand in play needs no host, and whoever is host could move a seat to see its cards."""
    if match.hand_in_play or reader.player is None or not match.sits(reader.player):
        return None
    took = TookHost(type="take_host", player=reader.player, hosts_seat=match.seat_of(host))
    return Takeover(PATIENCE_SECONDS, took)


def authorise_ending_link(match: Match, host: str) -> None:
    """Anyone seated can take the role, and a loser must not erase the match or shut others out."""
    taken = match.first_takeover
    if taken and (taken.hosts_seat is None or taken.hosts_seat != match.seat_of(host)):
        cause = say("Only this table’s first host can delete it or replace its link.")
        raise Forbidden(cause, code="not_first_host")


def own_seat(match: Match, reader: Reader) -> int:
    if reader.player is None or not match.sits(reader.player):
        raise _not_seated()
    return reader.player


def too_soon() -> Conflict:
    early = say(
        "The table can play for a seat once it has been on turn for {seconds} seconds.",
        seconds=PATIENCE_SECONDS,
    )
    return Conflict(early, code="too_soon")


def authorise_change(reader: Reader, request: FreeSeat | Rename) -> None:
    seat = request.seat if isinstance(request, FreeSeat) else request.player
    require_host(reader.is_host or seat == reader.player)
    if isinstance(request, FreeSeat) and reader.is_host and seat == reader.player:
        stays = say("The host keeps their own seat. Hand the table over first.")
        raise Conflict(stays, code="host_seat")


def seat_code_basis(match: Match, reader: Reader, seat: int) -> int:
    """The host's code lasts while the holder does; anyone else's, while the holder is away."""
    if not reader.is_host:
        own_seat(match, reader)
    holder = match.occupant(seat)
    if holder.bot or holder.kept:
        raise Conflict(say("Only a seat that a person sits in has a code."), code="no_person")
    require_host(reader.is_host or holder.absent_since > 0)
    return holder.since if reader.is_host else holder.absent_since


def authorise_next(match: Match, reader: Reader) -> None:
    if reader.player is None and not reader.is_host:
        raise _not_seated()
    if not match.is_over:
        raise Conflict(say("This match is not over yet."), code="match_not_over")


def _not_seated() -> Forbidden:
    return Forbidden(say("This phone has no seat; it is watching."), code="not_seated")
