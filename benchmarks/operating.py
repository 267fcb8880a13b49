"""How long a stop takes, and what stalled viewers cost a host: `python -m benchmarks.operating`."""

import http.client
import resource
import socket
import tempfile
import time
from contextlib import ExitStack, closing
from pathlib import Path
from statistics import median

import click

from tests.servers import Client, Server

VIEWERS_PER_TABLE = 4
ENTRIES = 400
STALLED_VIEWERS = 3
TINY_BUFFER = [(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)]


def seconds_to_stop(folder: Path, viewers: int) -> float:
    """With open sockets, one idle keep-alive connection, and one upload that never ends."""
    with Server(folder) as server, ExitStack() as stack:
        host = Client(server.url)
        for _ in range(viewers // VIEWERS_PER_TABLE):
            token = host.open_table()["token"]
            for _ in range(VIEWERS_PER_TABLE):
                stack.enter_context(host.watch(token)).view()
        upload, idle = (
            stack.enter_context(closing(http.client.HTTPConnection("127.0.0.1", server.port)))
            for _ in range(2)
        )
        upload.request("POST", "/api/import", b"{", {"Content-Length": "1000"})
        idle.request("GET", "/healthz")
        idle.getresponse().read()
        started = time.perf_counter()
        server.stop()
        return time.perf_counter() - started


def milliseconds_to_a_viewer(server: Server, stalled: int) -> list[float]:
    host = Client(server.url)
    view = host.open_table()
    times = []
    with ExitStack() as stack:
        for _ in range(stalled):
            stack.enter_context(host.watch(view["token"], sockopt=TINY_BUFFER))
        alert = stack.enter_context(host.watch(view["token"], skip_utf8_validation=True))
        for _ in range(ENTRIES):
            started = time.perf_counter()
            view = host.record(view, type="draw")
            alert.view(version=view["version"])
            times.append((time.perf_counter() - started) * 1000)
    return times


@click.command()
@click.option("--viewers", default=10_000, show_default=True)
def main(viewers: int) -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, viewers + 100), hard))
    with tempfile.TemporaryDirectory() as folder:
        with Server(Path(folder)) as server:
            for stalled in (0, STALLED_VIEWERS):
                times = milliseconds_to_a_viewer(server, stalled)
                click.echo(
                    f"Entry to a viewer, beside {stalled} stalled ones:"
                    f" median {median(times):.1f} ms, worst {max(times):.1f} ms"
                )
        seconds = seconds_to_stop(Path(folder), viewers)
        click.echo(f"Stop with {viewers:,} viewers: {seconds:.2f} s")


if __name__ == "__main__":
    main()
