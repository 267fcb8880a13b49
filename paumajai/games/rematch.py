"""A rematch for only some of a table's people."""

from pydantic import Field

from paumajai.games.protocol import Start
from paumajai.ledger.events import PlayerIndex, Strict
from paumajai.ledger.phrases import say
from paumajai.ledger.refusals import Invalid
from paumajai.ledger.roster import MAX_PLAYERS


class RematchRequest(Strict):
    players: list[PlayerIndex] | None = Field(
        None, min_length=1, max_length=MAX_PLAYERS, description="Who comes; by default everyone"
    )


def narrowed(start: Start, request: RematchRequest) -> Start:
    """People keep their order and seats, and a seat left empty goes to the first who had none."""
    if request.players is None:
        return start
    if start.seats is None or start.players is None:
        raise Invalid(say("At this table people take their own seats."), field="players")
    coming = sorted(set(request.players))
    if coming[-1] >= len(start.players):
        raise Invalid(say("This table has no player {number}.", number=coming[-1]), field="players")
    if len(coming) < len(request.players):
        name = start.players[max(coming, key=request.players.count)]
        raise Invalid(say("{name} is listed twice.", name=name), field="players")
    waiting = (player for player in coming if player not in start.seats)
    seated = (player if player in coming else next(waiting, None) for player in start.seats)
    return start.model_copy(
        update={
            "players": [start.players[player] for player in coming],
            "notes": [start.notes[player] for player in coming],
            "seats": [coming.index(player) for player in seated if player is not None],
        }
    )
