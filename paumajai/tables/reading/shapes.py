"""A table's view, as a typed value. The OpenAPI document describes it from these same classes."""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field


def internal() -> Any:
    return Field(None, description="Internal: for the app's own page, and may change")


class PlayerView(BaseModel):
    model_config = ConfigDict(extra="allow")  # A game adds its own.

    name: str
    named: bool = Field(description="False for a seat's default name")
    guest: bool | None = Field(None, description="True for one who only shares an expense")
    total: int
    last: int = Field(description="The net of the last finished hand")
    this_hand: int = Field(description="The net of the unfinished hand")


class Author(BaseModel):
    host: bool
    player: int | None = Field(description="Whose phone it said that it was")


class RecentRow(BaseModel):
    seq: int
    id: str
    at: str = Field(json_schema_extra={"format": "date-time"})
    by: Author | None = Field(description="Null on older rows, and at an online table")
    event: dict[str, Any]
    deltas: list[int] = Field(description="Its effect on the totals")
    text: str
    hand: int
    scoring: bool = Field(description="A new scoring entry")
    corrected: dict[str, int] | None = Field(description="The `hand` and `seq` that it changed")
    moved_later: bool = Field(False, description="A correction that changed what later entries pay")
    remarks: Any = internal()


class Continued(BaseModel):
    kind: Literal["copy", "rematch"]
    url: str
    by_host: bool


class View(BaseModel):
    """Only the fields that were given are sent."""

    model_config = ConfigDict(extra="allow")  # A game adds its own.

    token: str
    url: str
    night: str = Field(description="The same for a table and its copies; no secret")
    game: str
    mode: Literal["score", "online"]
    name: str
    version: int
    revision: int = Field(description="Rises with every change, handoffs included")
    role: Literal["host", "viewer"]
    can_score: bool = Field(description="This device may send events")
    anyone_scores: bool = Field(description="Every device with the link may, just now")
    closed: bool
    hand: int = Field(description="The hand being played, from 1")
    rules: dict[str, Any]
    seats: list[int]
    can_undo: bool
    can_redo: bool
    players: list[PlayerView]
    latest: str = Field(description="The newest entry that counts, in words")
    recent: list[RecentRow] = Field(description="The last rows of the log, oldest first")
    time_zone: str
    date: str = Field(description="The day that the night began, in its zone")
    stakes: str = Field(description="A few words for the top bar")
    next_url: str | None = Field(None, description="Online: the next table, for its people")
    continued: list[Continued] = Field(description="Tables that were announced here, oldest first")
    moved_to: str | None = Field(description="The fork that this table gave way to")
    taken_over_at: str | None = Field(description="When an organiser last made themselves host")
    can: Any = internal()
    limits: Any = internal()
    default_names: Any = internal()
    takeover: dict[str, Any] | None = Field(
        None, description="Online: when this seated player may become the host"
    )
    wait: Any = internal()
    state: Any = internal()
    reserved_names: Any = internal()
    adjustment_labels: Any = internal()
    undo_steps: Any = internal()
    redo_steps: Any = internal()
    undo_count: Any = internal()
    redo_count: Any = internal()
