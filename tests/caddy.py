"""A private Caddy on loopback ports, running the Caddyfile that hosts are given.

Its certificate comes from its own local authority, which is installed nowhere.
"""

import shutil
import ssl
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tests.nginx import Proxy
from tests.servers import PATIENCE, free_port, wait_for

CADDYFILE = Path(__file__).parents[1] / "deploy" / "Caddyfile"
DOMAIN = "localhost"
KEPT_TO_THIS_MACHINE = """
	admin off
	local_certs
	skip_install_trust
	ocsp_stapling off
	default_bind 127.0.0.1
	http_port {plain_port}
	https_port {port}
"""


@contextmanager
def caddy(folder: Path, upstream_port: int) -> Iterator[Proxy]:
    """Its log is the file `log` in the folder."""
    program = shutil.which("caddy")
    assert program, "No Caddy found. Run scripts/test, or put caddy on the PATH."
    folder.mkdir()
    port, plain_port = free_port(), free_port()
    comment, global_options, rest = CADDYFILE.read_text().partition("\n{\n")
    assert global_options
    ours = KEPT_TO_THIS_MACHINE.format(port=port, plain_port=plain_port)
    (folder / "Caddyfile").write_text(comment + global_options + ours + rest)
    env = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    env |= {"PAUMAJAI_DOMAIN": DOMAIN, "PAUMAJAI_UPSTREAM": f"127.0.0.1:{upstream_port}"}
    log = folder / "log"
    with log.open("wb") as file:
        process = subprocess.Popen([program, "run"], cwd=folder, env=env, stdout=file, stderr=file)

    def trust() -> ssl.SSLContext | None:
        assert process.poll() is None, log.read_text()
        if "certificate obtained successfully" not in log.read_text():
            return None
        root = folder / "caddy/pki/authorities/local/root.crt"
        try:
            ssl.get_server_certificate((DOMAIN, port), ca_certs=str(root))
        except OSError:
            return None
        return ssl.create_default_context(cafile=root)

    try:
        yield Proxy(f"https://{DOMAIN}:{port}", plain_port, wait_for(trust, "a certificate"))
    finally:
        process.kill()
        process.wait(PATIENCE)
