"""The socket. It only tells; every change is a POST."""

from contextlib import suppress

from flask import Blueprint, g, request
from flask_sock import Sock
from simple_websocket import Server

from paumajai.ledger.refusals import NotFound, Refusal
from paumajai.live.hub import Viewer
from paumajai.live.wire import Wire
from paumajai.web.addresses import site
from paumajai.web.devices import current_device
from paumajai.web.language import reader_words
from paumajai.web.security import require_own_origin
from paumajai.web.services import services

# Scripts cannot see pings, so the heartbeat is a message.
BEAT_SECONDS = 10
SOCKET_OPTIONS = {"receive_bytes": 256, "max_message_size": 1024}

_BEAT = '{"type":"beat"}'
_GONE = '{"type":"gone"}'
_GOING_AWAY = 1001

blueprint = Blueprint("live", __name__)


@blueprint.before_request
def before_handshake() -> None:
    require_own_origin()
    g.head = services().tables.shelf.head((request.view_args or {})["token"])
    services().hub.require_room(g.head.id)
    # Compression triples a socket's memory, and a message's size is only known after inflating it.
    request.environ.pop("HTTP_SEC_WEBSOCKET_EXTENSIONS", None)
    request.environ["gunicorn.socket"] = Wire(request.environ["gunicorn.socket"])


def watch(socket: Server, token: str) -> None:
    hub = services().hub
    # The library sets this event when the other side speaks or leaves; the hub sets it too.
    viewer = Viewer(g.head, current_device(), reader_words(), site(), socket.event.set)
    try:
        with suppress(OSError, Refusal):  # A phone that is dropped reconnects.
            try:
                hub.join(g.head.id, viewer)
            except NotFound:
                viewer.gone = True
            _tell(socket, viewer)
    finally:
        hub.leave(g.head.id, viewer)
        socket.sock.close()


def _tell(socket: Server, viewer: Viewer) -> None:
    while not (viewer.gone or viewer.dismissed):
        if (view := viewer.take_view()) is not None:
            socket.send(f'{{"type":"view","view":{view}}}')
        elif not socket.event.wait(BEAT_SECONDS):
            socket.send(_BEAT)
        else:
            socket.event.clear()
            # Even an empty `receive` takes a turn of the loop, so a waiting view goes first.
            while viewer.view is None and socket.receive(timeout=0) is not None:
                pass
    if viewer.gone:
        socket.send(_GONE)
    socket.close(_GOING_AWAY)


Sock().route("/api/tables/<token>/live", bp=blueprint)(watch)
