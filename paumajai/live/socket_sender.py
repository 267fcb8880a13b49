"""Empties one viewer's mailbox into its socket."""

import gevent
from simple_websocket import ConnectionClosed, Server
from wsproto.utilities import LocalProtocolError

from paumajai.live.hub import Viewer

_BEAT = '{"type":"beat"}'
_GONE = '{"type":"gone"}'
_GOING_AWAY = 1001


class SocketSender:
    """It has a task only while there is something to send: an idle one would cost memory."""

    __slots__ = ("_beat_is_due", "_is_busy", "_socket", "_viewer")

    def __init__(self, socket: Server, viewer: Viewer) -> None:
        self._socket = socket
        self._viewer = viewer
        self._is_busy = False
        self._beat_is_due = False
        viewer.wake = self.wake

    def wake(self) -> None:
        if not self._is_busy:
            self._is_busy = True
            gevent.spawn_raw(self._tell)

    def beat(self) -> None:
        self._beat_is_due = True
        self._socket.input_buffer.clear()  # Nothing that a viewer says counts.
        self.wake()

    def _tell(self) -> None:
        socket, viewer = self._socket, self._viewer
        try:
            while not (viewer.gone or viewer.dismissed):
                if (view := viewer.take_view()) is not None:
                    socket.send(f'{{"type":"view","view":{view}}}')
                elif self._beat_is_due:
                    self._beat_is_due = False
                    socket.send(_BEAT)
                else:
                    self._is_busy = False
                    return
            if viewer.gone:
                socket.send(_GONE)
            socket.close(_GOING_AWAY)
        except (OSError, ConnectionClosed, LocalProtocolError):
            pass  # It has stalled or left. A phone that is dropped reconnects.
        socket.sock.close()
