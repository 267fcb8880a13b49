"""A private PostgreSQL server, in a temporary folder, on a loopback port."""

import os
import pwd
import secrets
import shutil
import signal
import subprocess
import tempfile
from pathlib import Path
from typing import Self

import psycopg

from tests.servers import PATIENCE, free_port, wait_for


def postgres_program(name: str) -> str:
    on_debian = sorted(
        Path("/usr/lib/postgresql").glob("*/bin/initdb"), key=lambda path: float(path.parts[4])
    )
    initdb = shutil.which("initdb") or next(reversed(on_debian), None)
    assert initdb, "No PostgreSQL found. Run scripts/test, or put initdb on the PATH."
    return str(Path(initdb).resolve().with_name(name))


class Postgres:
    """`with Postgres() as postgres:` runs it, and removes it afterwards."""

    def __init__(self) -> None:
        self.port = free_port()
        self.process: subprocess.Popen[bytes] | None = None
        self._password = secrets.token_hex(8)

    def __enter__(self) -> Self:
        self._folder = Path(tempfile.mkdtemp(prefix="paumajai-postgres-"))
        self._as_owner = {"cwd": self._folder}
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root.
            nobody = pwd.getpwnam("nobody")
            os.chown(self._folder, nobody.pw_uid, nobody.pw_gid)
            self._as_owner |= {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
        (self._folder / "password").write_text(self._password)
        (self._folder / "password").chmod(0o644)
        options = "-D data -U paumajai --pwfile password -A scram-sha-256 -E UTF8 --no-locale -N"
        subprocess.run(
            [postgres_program("initdb"), *options.split()],
            check=True,
            stdout=subprocess.DEVNULL,
            **self._as_owner,
        )
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.crash()
        shutil.rmtree(self._folder)

    def url(self, database: str = "postgres") -> str:
        return f"postgresql://paumajai:{self._password}@127.0.0.1:{self.port}/{database}"

    def new_database(self) -> str:
        """The URL of a new, empty database."""
        name = f"test_{secrets.token_hex(6)}"
        self.execute(f"CREATE DATABASE {name}")
        return self.url(name)

    def drop_database(self, url: str) -> None:
        self.execute(f"DROP DATABASE {url.rpartition('/')[2]} WITH (FORCE)")

    def execute(self, statement: str) -> None:
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(statement)

    def start(self) -> None:
        # fsync guards against a power cut, which no test can cause. A crash still loses nothing.
        options = f"-D data -h 127.0.0.1 -p {self.port} -c unix_socket_directories= -c fsync=off"
        with (self._folder / "log").open("ab") as log:
            self.process = subprocess.Popen(
                [postgres_program("postgres"), *options.split()],
                stdout=log,
                stderr=log,
                **self._as_owner,
            )
        wait_for(self._answers, "PostgreSQL to start")

    def stop(self) -> None:
        self._end(signal.SIGINT)

    def crash(self) -> None:
        """Ends it with no checkpoint, so that the next start recovers from the log."""
        self._end(signal.SIGQUIT)

    def _end(self, how: signal.Signals) -> None:
        if self.process:
            self.process.send_signal(how)
            self.process.wait(PATIENCE)
            self.process = None

    def _answers(self) -> bool:
        assert self.process.poll() is None, (self._folder / "log").read_text()
        try:
            self.execute("SELECT 1")
        except psycopg.OperationalError:
            return False
        return True
