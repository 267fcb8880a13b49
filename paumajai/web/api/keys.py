"""Moving to a new phone, or getting back what a lost one had."""

import json
from base64 import b64encode
from typing import Any

from flask import Blueprint, Response
from pydantic import BaseModel, Field, TypeAdapter
from pydantic_core import to_json

from paumajai.ledger.events import Strict
from paumajai.ledger.parsing import parse
from paumajai.ledger.phrases import say
from paumajai.ledger.refusals import Forbidden
from paumajai.share.qr import qr_svg
from paumajai.tables.tokens import hashed, new_token
from paumajai.web.api.mine import Mine, mine
from paumajai.web.http.addresses import absolute_url
from paumajai.web.http.bodies import json_body, json_reply
from paumajai.web.http.devices import current_device, current_sender
from paumajai.web.http.rate_limits import limited
from paumajai.web.openapi.operations import documented
from paumajai.web.services import services

blueprint = Blueprint("keys", __name__)


class KeyRequest(Strict):
    belongings: dict[str, Any] | None = Field(None, description="Handed to whoever claims the key")


class IssuedKey(BaseModel):
    key: str
    url: str = Field(description="It has the key in its fragment")
    qr: str = Field(description="The `url` as a QR code, in a `data:` address")


class KeyStatus(BaseModel):
    has_key: bool
    has_cookie: bool = Field(description="A device that keeps none must not claim a key")


class KeyClaim(Strict):
    key: str


class Claimed(Mine):
    is_own_key: bool = Field(description="It was this device's, so it has not been used up")
    belongings: dict[str, Any] | None


_REQUEST, _CLAIM = TypeAdapter(KeyRequest), TypeAdapter(KeyClaim)


@blueprint.post("/api/keys")
@limited("keys")
@documented("Make this device's key, in place of its last", IssuedKey, 201, body=KeyRequest)
def issue() -> Response:
    belongings, key = parse(_REQUEST, json_body()).belongings, new_token()
    left = to_json(belongings, inf_nan_mode="null").decode() if belongings else None
    services().store.keys.issue(current_sender().device, hashed(key), left)
    url = absolute_url(f"/new-phone#{key}")
    qr = f"data:image/svg+xml;base64,{b64encode(qr_svg(url)).decode()}"
    return json_reply(IssuedKey(key=key, url=url, qr=qr), 201)


@blueprint.get("/api/keys")
@documented("Whether this device has a key that still works", KeyStatus)
def status() -> Response:
    device = current_device()
    has_key = services().store.keys.is_held_by(device)
    return json_reply(KeyStatus(has_key=has_key, has_cookie=bool(device)))


@blueprint.delete("/api/keys")
@documented("End this device's key", None, 204)
def cancel() -> Response:
    services().store.keys.cancel(current_device())
    return Response(status=204)


@blueprint.post("/api/keys/claim")
@limited("keys")
@documented("Take over all that the key's device hosts or organises", Claimed, body=KeyClaim)
def claim() -> Response:
    key, device = parse(_CLAIM, json_body()).key.strip(), current_sender().device
    won = services().store.keys.claim(hashed(key), device)
    if won is None:
        cause = say("This link no longer works. It has been used, replaced or cancelled.")
        raise Forbidden(cause, code="wrong_key")
    for table_id in won.moved_tables:
        services().hub.refresh(table_id)  # Other workers find out at their next sweep.
    belongings = json.loads(won.belongings or "null")
    return json_reply({**mine(device), "is_own_key": won.is_own, "belongings": belongings})
