"""A viewer's TCP socket, with the guards that simple-websocket lacks."""

import os
import socket
import time
from contextlib import suppress

import gevent
from gevent.lock import Semaphore

STALL_SECONDS = 10
# A viewer has nothing to say. This leaves room for pings and a goodbye.
BYTES_HEARD_PER_MINUTE = 16 * 1024
# With the kernel's own megabytes, a phone that stopped reading would be noticed hours later.
SEND_BUFFER_BYTES = 64 * 1024


class GuardedSocket:
    __slots__ = ("_allowance", "_allowance_ends", "_sending", "_socket", "_unsent")

    def __init__(self, connection: socket.socket) -> None:
        connection.settimeout(None)  # A viewer is silent all night.
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, SEND_BUFFER_BYTES)
        if hasattr(socket, "TCP_USER_TIMEOUT"):  # Ends the socket of a phone that just vanished.
            connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, 60_000)
        self._socket = connection
        self._sending = Semaphore()
        self._unsent = b""
        self._allowance = 0
        self._allowance_ends = 0.0

    def offer(self, frame: bytes) -> bool:
        """Sends as much as fits, without waiting. If that is not all, `flush` sends the rest."""
        if not (self._unsent or self._sending.locked()):
            with suppress(BlockingIOError):
                frame = frame[os.write(self._socket.fileno(), frame) :]
        self._unsent += frame
        return not self._unsent

    def flush(self) -> None:
        # The lock keeps a pong from landing inside a half-sent frame.
        with gevent.Timeout(STALL_SECONDS, TimeoutError), self._sending:
            while self._unsent:
                unsent, self._unsent = self._unsent, b""
                self._socket.sendall(unsent)

    def sendall(self, frame: bytes) -> None:
        if not self.offer(frame):
            self.flush()

    def recv(self, size: int) -> bytes:
        data = self._socket.recv(size)
        if (now := time.monotonic()) > self._allowance_ends:
            self._allowance, self._allowance_ends = BYTES_HEARD_PER_MINUTE, now + 60
        self._allowance -= len(data)
        return data if self._allowance >= 0 else b""

    def close(self) -> None:
        """Wakes whoever is reading or sending. The server, which opened the socket, closes it."""
        with suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)
