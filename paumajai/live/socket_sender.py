"""Empties one viewer's mailbox into its socket."""

from contextlib import suppress
from functools import lru_cache

import gevent
from simple_websocket import ConnectionClosed, Server
from wsproto.frame_protocol import FrameProtocol
from wsproto.utilities import LocalProtocolError

from paumajai.live.hub import Viewer

_GOING_AWAY = 1001
# With no compression, a whole message is the same bytes on every socket.
_frame = FrameProtocol(client=False, extensions=[]).send_data
_BEAT = bytes(_frame('{"type":"beat"}'))
_GONE = bytes(_frame('{"type":"gone"}'))


@lru_cache(maxsize=4)
def _view_frame(view: str) -> bytes:
    return bytes(_frame(f'{{"type":"view","view":{view}}}'))


class SocketSender:
    """It has a task only while its socket is full or closing: an idle one would cost memory."""

    __slots__ = ("_beat_is_due", "_is_busy", "_socket", "_viewer")

    def __init__(self, socket: Server, viewer: Viewer) -> None:
        self._socket = socket
        self._viewer = viewer
        self._is_busy = False
        self._beat_is_due = False
        viewer.wake = self.wake

    def wake(self) -> None:
        """Never waits."""
        if not self._is_busy and not self._send_what_fits():
            self._is_busy = True
            gevent.spawn_raw(self._send_patiently)

    def beat(self) -> None:
        self._beat_is_due = True
        self._socket.input_buffer.clear()  # Nothing that a viewer says counts.
        self.wake()

    def _send_what_fits(self) -> bool:
        """True if that was everything, as it nearly always is."""
        with suppress(OSError):
            while self._is_open() and (frame := self._next_frame()):
                if not self._socket.sock.offer(frame):
                    return False
            return self._is_open()
        return False

    def _send_patiently(self) -> None:
        socket = self._socket
        # If it has stalled or left, it is dropped. A phone that is dropped reconnects.
        with suppress(OSError, ConnectionClosed, LocalProtocolError):
            socket.sock.flush()
            while self._is_open():
                if not (frame := self._next_frame()):
                    self._is_busy = False
                    return
                socket.sock.sendall(frame)
            if self._viewer.gone and socket.connected:
                socket.sock.sendall(_GONE)
            socket.close(_GOING_AWAY)
        socket.sock.close()

    def _is_open(self) -> bool:
        return self._socket.connected and not (self._viewer.gone or self._viewer.dismissed)

    def _next_frame(self) -> bytes | None:
        if (view := self._viewer.take_view()) is not None:
            return _view_frame(view)
        is_due, self._beat_is_due = self._beat_is_due, False
        return _BEAT if is_due else None
