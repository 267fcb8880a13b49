"""A round, and what it pays. static/games/pad/step.js is its twin."""

from typing import Annotated, Literal

from pydantic import Field

from paumajai.games.pad.rules import TableSetup
from paumajai.ledger.amounts import MAX_AMOUNT, points
from paumajai.ledger.entries import Score
from paumajai.ledger.events import Event
from paumajai.ledger.phrases import say
from paumajai.ledger.refusals import Invalid

MOST_SEATS = 10
MOST_POINTS = 999_999_999


class Round(Event):
    type: Literal["round"]
    points: list[Annotated[int, Field(ge=-MOST_POINTS, le=MOST_POINTS)]] = Field(
        max_length=MOST_SEATS, description="By seat. They sum to zero"
    )


def score(event: Round, table: TableSetup) -> Score:
    _check(event, table)
    won = dict(zip(table.seats, event.points, strict=True))
    deltas = tuple(won.get(player, 0) * table.rules.stake for player in range(len(table.players)))
    counts = tuple((player, "rounds_ahead", 1) for player in won if won[player] > 0)
    return Score(deltas, ends_hand=True, counts=counts)


def _check(event: Round, table: TableSetup) -> None:
    seats, out_by = len(table.seats), sum(event.points)
    if len(event.points) != seats:
        cause = say(
            "“{field}” needs one item for each of {seats} seats.", field="points", seats=seats
        )
    elif out_by > 0:
        cause = say("The points must sum to zero: {out} more is won than lost.", out=f"{out_by:,}")
    elif out_by < 0:
        cause = say("The points must sum to zero: {out} more is lost than won.", out=f"{-out_by:,}")
    elif max(map(abs, event.points)) * table.rules.stake > MAX_AMOUNT:
        cause = say("A share can be at most {limit} points.", limit=points(MAX_AMOUNT))
    else:
        return
    raise Invalid(cause, field="points")
