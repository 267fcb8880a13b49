"""Runs `paumajai` in a fork of a process that has already imported it, which saves seconds."""

import multiprocessing
import os
import signal
import subprocess
from importlib import import_module
from pathlib import Path

FORKS = multiprocessing.get_context("forkserver")
FORKS.set_forkserver_preload(
    [
        "paumajai.cli",
        "paumajai.serving.server",
        "gunicorn.workers.ggevent",
        "paumajai.store.migrate",
        "paumajai.web.app",
        "sqlalchemy.dialects.sqlite",
        "sqlalchemy.dialects.postgresql",
    ]
)


class Fork:
    """As much of `subprocess.Popen` as the tests use."""

    def __init__(
        self, arguments: list[str], env: dict[str, str], log: Path, constants: dict[str, object]
    ) -> None:
        self._process = FORKS.Process(target=_run, args=[arguments, env, log, constants])
        self._process.start()
        self.pid = self._process.pid

    def poll(self) -> int | None:
        return self._process.exitcode

    def wait(self, timeout: float | None = None) -> int:
        self._process.join(timeout)
        if self._process.exitcode is None:
            raise subprocess.TimeoutExpired("paumajai", timeout)
        return self._process.exitcode

    def send_signal(self, number: int) -> None:
        os.kill(self.pid, number)

    def terminate(self) -> None:
        self.send_signal(signal.SIGTERM)

    def kill(self) -> None:
        self._process.kill()


def _run(arguments: list[str], env: dict[str, str], log: Path, constants: dict[str, object]):
    os.setsid()
    os.chdir(log.parent)
    os.environ.clear()
    os.environ.update(env)
    with log.open("ab") as file:
        for stream in (1, 2):
            os.dup2(file.fileno(), stream)
    for path, value in constants.items():
        module, _, name = path.rpartition(".")
        assert hasattr(import_module(module), name), path
        setattr(import_module(module), name, value)
    import_module("paumajai.cli").main(arguments)
