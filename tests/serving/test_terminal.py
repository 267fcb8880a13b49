"""The real command, in a terminal that is then closed."""

import os
import pty
import signal
import subprocess
from contextlib import contextmanager, suppress

from tests.servers import (
    COMMAND,
    PATIENCE,
    Client,
    clean_environment,
    free_port,
    is_listening,
    wait_for,
)


@contextmanager
def serving_in_a_terminal(folder, *wrapper):
    port, (window, terminal) = free_port(), pty.openpty()
    process = subprocess.Popen(
        [*wrapper, COMMAND, "serve", "--host", "127.0.0.1", "--data", folder],
        env=clean_environment(PORT=str(port)),
        cwd=folder,
        preexec_fn=lambda: take_over(terminal),  # noqa: PLW1509
    )
    os.close(terminal)
    try:
        wait_for(lambda: is_listening(port), "the port")
        host = Client(f"http://127.0.0.1:{port}")
        view = host.open_table()
        with host.watch(view["token"]) as watcher:
            watcher.view()
            os.close(window)
            os.killpg(process.pid, signal.SIGHUP)  # A shell passes it on to its jobs.
            yield process, port, host, view, watcher
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()


def take_over(terminal):
    signal.signal(signal.SIGHUP, signal.SIG_DFL)  # The tests may themselves run under nohup.
    os.login_tty(terminal)


def test_closing_the_terminal_stops_the_server_tidily(tmp_path):
    with serving_in_a_terminal(tmp_path) as (process, port, *_):
        assert process.wait(PATIENCE) == 0
        assert not is_listening(port)
    assert not (tmp_path / "paumajai.sqlite3-wal").exists()


def test_under_nohup_the_server_and_its_sockets_carry_on(tmp_path):
    with serving_in_a_terminal(tmp_path, "nohup") as (process, _, host, view, watcher):
        for version in range(50):  # A stop would have begun within a few of these.
            host.record(view | {"version": version}, type="draw")
            watcher.view(version=version + 1)
        assert process.poll() is None
