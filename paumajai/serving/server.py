"""Prepares the database once, then supervises the workers."""

import logging
import multiprocessing
import resource
import signal
import sys
from dataclasses import replace

import click

from paumajai.config import Config
from paumajai.serving.addresses import (
    BACKLOG,
    listen,
    local_url,
    network_url,
    why_phones_cannot_reach,
)
from paumajai.serving.application import Application
from paumajai.serving.banner import print_banner
from paumajai.serving.logs import GunicornLogger, start_logging

WANTED_CONNECTIONS = 30_000
SPARE_FILES = 128  # for the database, fonts and templates

log = logging.getLogger(__name__)


def serve(config: Config, host: str, port: int, workers: int) -> None:
    start_logging()
    listener = listen(host, port)
    host, port = listener.getsockname()[:2]
    _migrate_in_child(config)
    config = replace(config, network_url=network_url(host, port))
    under_nohup = signal.getsignal(signal.SIGHUP) == signal.SIG_IGN
    settings = {
        "bind": f"fd://{listener.detach()}",
        "backlog": BACKLOG,
        "workers": workers,
        "worker_class": "gevent",
        "worker_connections": _raise_file_limit() - SPARE_FILES,
        "graceful_timeout": 2,
        # A hand takes minutes, and a new connection costs a phone a round trip. This also outlasts
        # a proxy's own idle time, so the proxy never reuses a connection that is being closed.
        "keepalive": 300,
        # Their product, 160 KB, is what one connection's unfinished headers may hold. The time to
        # refuse them grows with its square. A browser behind two proxies sends about 30.
        "limit_request_fields": 40,
        "limit_request_field_size": 4 * 1024,
        # The app alone decides whether to believe forwarded headers.
        "forwarded_allow_ips": "",
        "control_socket_disable": True,
        "logger_class": GunicornLogger,
        "when_ready": lambda _: _when_ready(config, host, port, under_nohup),
    }
    Application(config, settings).run()


def _when_ready(config: Config, host: str, port: int, under_nohup: bool) -> None:
    # When its terminal closes gunicorn would reload, and keep the port with nobody to stop it.
    signal.signal(
        signal.SIGHUP,
        signal.SIG_IGN if under_nohup else lambda *_: signal.raise_signal(signal.SIGTERM),
    )
    phone_url = config.public_url or config.network_url
    print_banner(local_url(host, port), phone_url)
    if phone_url is None and (reason := why_phones_cannot_reach(host)):
        click.echo(reason)


def _migrate_in_child(config: Config) -> None:
    child = multiprocessing.get_context("fork").Process(target=_migrate, args=[config])
    child.start()
    child.join()
    if child.exitcode:
        sys.exit(1)


def _migrate(config: Config) -> None:
    from paumajai.store.migrate import migrate, shown

    try:
        earlier_version = migrate(config.database_url)
    except click.ClickException as problem:
        problem.show()
        sys.exit(1)
    # A mistyped --data would otherwise pass for the loss of every table.
    which = "the database" if earlier_version else "a new, empty database"
    log.info("Using %s at %s", which, shown(config.database_url))


def _raise_file_limit() -> int:
    """Each viewer holds a file, and the usual limit is 256 or 1,024. Returns the new limit."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = WANTED_CONNECTIONS if hard == resource.RLIM_INFINITY else min(WANTED_CONNECTIONS, hard)
    while wanted > soft != resource.RLIM_INFINITY:
        try:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
            break
        except (ValueError, OSError):  # macOS has a ceiling below its hard limit.
            wanted = max(soft, wanted // 2)
    return wanted
