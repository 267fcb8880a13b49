"""A private PgBouncer in transaction mode, on a loopback port, in front of one database."""

import os
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import make_url

from tests.servers import PATIENCE, free_port, is_listening, wait_for

# Round robin gives each transaction another session, as a busy pooler would.
SETTINGS = """
[databases]
{url.database} = host=127.0.0.1 port={url.port}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = scram-sha-256
auth_file = users
pool_mode = transaction
server_round_robin = 1
"""


@contextmanager
def pgbouncer(database_url: str) -> Iterator[str]:
    """The same database's URL through the pooler."""
    program = shutil.which("pgbouncer") or shutil.which("/usr/sbin/pgbouncer")
    assert program, "No PgBouncer found. Run scripts/test, or put pgbouncer on the PATH."
    url, port = make_url(database_url), free_port()
    with tempfile.TemporaryDirectory(prefix="paumajai-pgbouncer-") as name:
        folder = Path(name)
        folder.chmod(0o755)
        (folder / "users").write_text(f'"{url.username}" "{url.password}"\n')
        (folder / "pgbouncer.ini").write_text(SETTINGS.format(url=url, port=port))
        not_as_root = ["--user", "nobody"] if os.geteuid() == 0 else []
        process = subprocess.Popen([program, *not_as_root, "pgbouncer.ini"], cwd=folder)
        try:
            wait_for(lambda: is_listening(port) or process.poll() is not None, "PgBouncer")
            assert process.poll() is None, "PgBouncer refused the configuration"
            yield url.set(port=port).render_as_string(hide_password=False)
        finally:
            process.kill()
            process.wait(PATIENCE)
