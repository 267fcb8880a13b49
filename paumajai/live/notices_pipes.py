"""Notices between the processes of one machine: each reads a named pipe in a shared folder."""

import errno
import logging
import os
import secrets
import selectors
import struct
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

# Writes this small are atomic, so notices from several writers never interleave.
NOTICE = struct.Struct("q")
NO_TABLE = 0

log = logging.getLogger(__name__)


class PipeNotices:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._own_name = f"{secrets.token_hex(8)}.pipe"
        self._own = folder / self._own_name
        self._stopped = False

    def start(self, on_change: Callable[[int], object], on_gap: Callable[[], object]) -> None:
        try:
            pipe = self._open_own_pipe()
        except OSError as error:
            log.warning("Other workers' changes will show a few seconds late: %s", error)
            return
        threading.Thread(target=self._listen, args=[pipe, on_change], daemon=True).start()

    def announce(self, table_id: int) -> None:
        with suppress(OSError):
            for name in os.listdir(self._folder):  # noqa: PTH208 (pathlib is slow, and this is hot)
                if name.endswith(".pipe") and name != self._own_name:
                    _send(self._folder / name, NOTICE.pack(table_id))

    def stop(self) -> None:
        self._stopped = True
        _send(self._own, NOTICE.pack(NO_TABLE))  # Wakes the listener.
        self._own.unlink(missing_ok=True)

    def _listen(self, pipe: int, on_change: Callable[[int], object]) -> None:
        with selectors.DefaultSelector() as selector:
            selector.register(pipe, selectors.EVENT_READ)
            while selector.select() and not self._stopped:
                with suppress(BlockingIOError):
                    for (table_id,) in set(NOTICE.iter_unpack(os.read(pipe, NOTICE.size * 1024))):
                        on_change(table_id)
        os.close(pipe)

    def _open_own_pipe(self) -> int:
        self._folder.mkdir(mode=0o700, exist_ok=True)
        # It gets its name only once it has a reader, or another process would clear it away.
        unnamed = self._own.with_suffix(".new")
        os.mkfifo(unnamed, 0o600)
        # Open for writing too, so that it does not read as ended whenever a writer leaves.
        pipe = os.open(unnamed, os.O_RDWR | os.O_NONBLOCK)
        unnamed.rename(self._own)
        return pipe


def _send(path: Path, notice: bytes) -> None:
    try:
        pipe = os.open(path, os.O_WRONLY | os.O_NONBLOCK)
    except OSError as error:
        if error.errno == errno.ENXIO:  # No reader: its process has ended.
            path.unlink(missing_ok=True)
        return
    with suppress(OSError):  # A full pipe: its reader is stuck, and will sweep when it wakes.
        os.write(pipe, notice)
    os.close(pipe)
