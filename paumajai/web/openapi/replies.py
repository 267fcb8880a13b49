"""The shapes of the answers. They only describe: tests hold the real answers to them."""

from datetime import datetime
from typing import Any, Literal

from pydantic import BaseModel, Field

from paumajai.ledger.events import Day, Share
from paumajai.ledger.report import ExpenseLine, Home, PaidLine, Report, Transfer
from paumajai.tables.reading import shapes
from paumajai.web.openapi.game_fields import with_game_fields


class Cause(BaseModel):
    code: str = Field(description="Stable, for programs")
    message: str = Field(description="In the reader's language")
    field: str | None = Field(None, description="Such as `players.1` or `time_zone`")


class Error(BaseModel):
    error: Cause


class AnyObject(BaseModel):
    pass


@with_game_fields(lambda game: game.player_view)
class PlayerView(shapes.PlayerView):
    pass


@with_game_fields(lambda game: game.view)
class View(shapes.View):
    players: list[PlayerView]  # type: ignore[assignment]
    finished: bool | None = Field(None, description="Online: the match is over")
    seated: bool | None = Field(None, description="Online: the reader has a seat")
    can_next: Any = shapes.internal()


class EarlierWording(BaseModel):
    at: datetime = Field(description="When it was corrected")
    by: shapes.Author | None
    was: str = Field(description="Empty if it had been struck")


class HistoryEntry(BaseModel):
    seq: int
    hand: int
    at: datetime
    by: shapes.Author | None = Field(description="Who entered it")
    event: dict[str, Any]
    deltas: list[int]
    totals: list[int]
    text: str
    scoring: bool
    ends_hand: bool
    struck: bool
    inserted: bool
    movable: bool = Field(description="A substitute that `move_substitute` can move")
    moved: bool
    seats: list[int] = Field(description="After it")
    corrections: list[EarlierWording]


class Changes(BaseModel):
    changes: list[shapes.RecentRow] = Field(description="Each as it read when it was made")
    next: int | None


class History(BaseModel):
    entries: list[HistoryEntry]
    next: int | None
    version: int


class TablePayment(PaidLine):
    seq: int = Field(description="The `target` that cancels it")
    date: Day | None = Field(description="Null if the payment named none")
    note: str


class TableHome(Home):
    id: int


class Listing(BaseModel):
    id: int
    name: str
    agreed: bool = Field(description="Only the host is told of a circle that is not")
    tab: bool = Field(description="The night is on this circle's tab")
    paid_since: bool = Field(description="For the host: it can no longer be taken off that tab")


class SettleUp(BaseModel):
    transfers: list[Transfer]
    minimal: bool
    text: str
    version: int
    payments: list[TablePayment]
    carried: list[Transfer] = Field(description="Paid at an earlier copy; its circle counts these")
    notes: list[str]
    expenses: list[ExpenseLine]
    shares: dict[int, list[Share] | Literal["winners"]] = Field(description="By an expense's `seq`")
    units: dict[int, int] = Field(description="By an expense's `seq`")
    nets: list[int] = Field(description="Scores and expenses, less payments at the table")
    home: TableHome | None = Field(description="With one, `transfers` is empty")
    is_copy: bool = Field(alias="copy", description="The table is a fork or an import")
    listings: list[Listing] = Field(
        description="The circles that have the night, agreed ones first"
    )
    report: Report


class ResultLinks(BaseModel):
    url: str
    image_url: str
