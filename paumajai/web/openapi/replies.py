"""The shapes of the answers. They only describe: tests hold the real answers to them."""

from datetime import datetime
from typing import Any, Literal

from pydantic import BaseModel, Field

from paumajai.ledger.events import Share
from paumajai.ledger.report import ExpenseLine, Report, Transfer


class Cause(BaseModel):
    code: str = Field(description="Stable, for programs")
    message: str = Field(description="In the reader's language")
    field: str | None = Field(None, description="Such as `players.1` or `rules.kong`")


class Error(BaseModel):
    error: Cause


class AnyObject(BaseModel):
    pass


class PlayerView(BaseModel):
    name: str
    named: bool = Field(description="False for a seat's default name")
    total: int
    last: int = Field(description="The net of the last finished hand")
    this_hand: int = Field(description="The net of the unfinished hand")


class RecentRow(BaseModel):
    seq: int
    id: str
    event: dict[str, Any]
    deltas: list[int] = Field(description="Its effect on the totals")
    text: str


class View(BaseModel):
    token: str
    url: str
    game: str
    mode: Literal["score", "online"]
    name: str
    version: int
    revision: int = Field(description="Rises with every change, handoffs included")
    role: Literal["host", "viewer"]
    closed: bool
    hand: int = Field(description="The hand being played, from 1")
    rules: dict[str, Any]
    seats: list[int]
    can_undo: bool
    can_redo: bool
    players: list[PlayerView]
    latest: str = Field(description="The newest entry that counts, in words")
    recent: list[RecentRow] = Field(description="The last rows of the log, oldest first")


class EarlierWording(BaseModel):
    at: datetime = Field(description="When it was corrected")
    was: str = Field(description="Empty if it had been struck")


class HistoryEntry(BaseModel):
    seq: int
    hand: int
    at: datetime
    event: dict[str, Any]
    deltas: list[int]
    totals: list[int]
    text: str
    scoring: bool
    ends_hand: bool
    struck: bool
    inserted: bool
    corrections: list[EarlierWording]


class History(BaseModel):
    entries: list[HistoryEntry]
    next: int | None


class TickedTransfer(Transfer):
    seq: int = Field(description="The `target` that cancels it")


class CircleName(BaseModel):
    id: int
    name: str


class SettleUp(BaseModel):
    transfers: list[Transfer]
    minimal: bool
    text: str
    version: int
    payments: list[TickedTransfer]
    notes: list[str]
    expenses: list[ExpenseLine]
    shares: dict[int, list[Share]] = Field(description="Each expense's weights, by its `seq`")
    circles: list[CircleName] = Field(description="The one whose payments count this night, if any")
    report: Report


class ResultLinks(BaseModel):
    url: str
    image_url: str
