"""A private nginx on a loopback port, running the configuration that hosts are given."""

import shutil
import ssl
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from tests.servers import PATIENCE, free_port, is_listening, wait_for

SITE = Path(__file__).parents[1] / "deploy" / "nginx.conf"
TEMPORARY_PATHS = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
SELF_SIGN = (
    "openssl req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=paumajai-test"
    " -addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
)


@dataclass
class Proxy:
    url: str
    plain_port: int
    trust: ssl.SSLContext


@contextmanager
def nginx(folder: Path, upstream_port: int) -> Iterator[Proxy]:
    program = shutil.which("nginx") or shutil.which("/usr/sbin/nginx")
    assert program, "No nginx found. Run scripts/test, or put nginx on the PATH."
    folder.mkdir()
    subprocess.run(SELF_SIGN.split(), cwd=folder, check=True, capture_output=True)
    port, plain_port = free_port(), free_port()
    site = SITE.read_text()
    for theirs, ours in {
        "listen 80": f"listen 127.0.0.1:{plain_port}",
        "listen 443": f"listen 127.0.0.1:{port}",
        "127.0.0.1:8000": f"127.0.0.1:{upstream_port}",
        "/etc/letsencrypt/live/mahjong.example.org": str(folder),
    }.items():
        assert theirs in site
        site = site.replace(theirs, ours)
    paths = "".join(f"{name}_temp_path {folder / name};" for name in TEMPORARY_PATHS)
    (folder / "nginx.conf").write_text(
        f"daemon off; error_log stderr; master_process off; pid {folder / 'pid'}; events {{}}\n"
        f"http {{ access_log off; {paths}\n{site}}}"
    )
    process = subprocess.Popen([program, "-p", folder, "-c", "nginx.conf"])
    try:
        wait_for(lambda: is_listening(port) or process.poll() is not None, "nginx to start")
        assert process.poll() is None, "nginx refused the configuration"
        trust = ssl.create_default_context(cafile=folder / "fullchain.pem")
        yield Proxy(f"https://127.0.0.1:{port}", plain_port, trust)
    finally:
        process.terminate()
        process.wait(PATIENCE)
