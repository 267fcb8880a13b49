"""The socket. It only tells; every change is a POST."""

from collections.abc import Callable
from contextlib import suppress

import gevent
from flask import Blueprint, Response, g, request
from flask_sock import Sock
from gevent.event import Event
from simple_websocket import Server
from wsproto.events import RejectConnection
from wsproto.utilities import RemoteProtocolError

from paumajai.ledger.phrases import say
from paumajai.ledger.refusals import Malformed, NotFound, Refusal
from paumajai.live.guarded_socket import GuardedSocket
from paumajai.live.hub import Viewer
from paumajai.live.socket_sender import SocketSender
from paumajai.web.http.addresses import site
from paumajai.web.http.devices import current_device
from paumajai.web.http.errors import refused
from paumajai.web.http.language import reader_words
from paumajai.web.http.security import require_own_origin
from paumajai.web.services import services

# Scripts cannot see pings, so the heartbeat is a message.
BEAT_SECONDS = 10


class _InHandler:
    """Takes the place of the library's reader thread, so that a socket costs one task, not two."""

    name = ""

    def __init__(self, target: Callable[[], None]) -> None:
        self.read_until_closed = target

    def start(self) -> None:
        """`watch` runs it instead."""


SOCKET_OPTIONS = {
    "receive_bytes": 256,
    "max_message_size": 1024,
    "thread_class": _InHandler,
    "event_class": Event,
}

blueprint = Blueprint("live", __name__)


@blueprint.before_request
def before_handshake() -> None:
    require_own_origin()
    g.head = services().tables.cache.head((request.view_args or {})["token"])
    services().hub.require_room(g.head.id)
    # Compression triples a socket's memory, and a message's size is only known after inflating it.
    request.environ.pop("HTTP_SEC_WEBSOCKET_EXTENSIONS", None)
    request.environ["gunicorn.socket"] = GuardedSocket(request.environ["gunicorn.socket"])


def watch(socket: Server, token: str) -> None:
    hub, table_id = services().hub, g.head.id
    viewer = Viewer(g.head, current_device(), reader_words(), site())
    sender = SocketSender(socket, viewer)
    heartbeat = gevent.get_hub().loop.timer(BEAT_SECONDS, BEAT_SECONDS)
    heartbeat.start(sender.beat)
    try:
        with suppress(Refusal):  # A phone that is dropped reconnects.
            try:
                hub.join(table_id, viewer)
            except NotFound:
                viewer.show(None)
            socket.thread.read_until_closed()
    finally:
        heartbeat.close()
        hub.leave(table_id, viewer)
        socket.sock.close()
        # Each is part of a cycle, which would wait long for a full collection.
        viewer.wake, socket.thread = lambda: None, None


@blueprint.errorhandler(RemoteProtocolError)
@blueprint.errorhandler(UnicodeError)
def refuse_handshake(error: Exception) -> Response:
    """Such as an unknown version, which is answered with the one that is spoken here."""
    response = refused(Malformed(say("This request could not be read.")))
    if isinstance(error, RemoteProtocolError) and isinstance(error.event_hint, RejectConnection):
        response.status_code = error.event_hint.status_code
        response.headers.extend((n.decode(), v.decode()) for n, v in error.event_hint.headers)
    return response


Sock().route("/api/tables/<token>/live", bp=blueprint)(watch)
