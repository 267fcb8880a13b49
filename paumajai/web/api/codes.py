"""What the routes of every six-digit code take and answer."""

from typing import Literal

from flask import Response
from pydantic import BaseModel, Field, TypeAdapter

from paumajai.ledger.events import Strict
from paumajai.ledger.parsing import parse
from paumajai.tables import clock
from paumajai.tables.codes import CODE_LIFE_SECONDS, Issued, Status
from paumajai.web.http.bodies import json_body, json_reply


class ClaimRequest(Strict):
    code: str


class IssuedCode(BaseModel):
    code: str = Field(pattern="^[0-9]{6}$")
    expires_at: str
    seconds_left: int = Field(description="For a phone whose clock is wrong")


class CodeStatus(BaseModel):
    state: Literal["none", "live", "used", "expired", "exhausted"] = Field(
        description="`exhausted` is five wrong tries; a cancelled code is `none`"
    )
    seconds_left: int
    tries_left: int


_CLAIM = TypeAdapter(ClaimRequest)


def typed_code() -> str:
    return parse(_CLAIM, json_body()).code


def code_reply(issued: Issued) -> Response:
    expires_at = clock.iso(issued.expires_at)
    return json_reply(
        IssuedCode(code=issued.code, expires_at=expires_at, seconds_left=CODE_LIFE_SECONDS)
    )


def status_reply(status: Status) -> Response:
    return json_reply(status._asdict())
