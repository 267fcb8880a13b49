"""Prepares the database once, then supervises the workers."""

import logging
import multiprocessing
import resource
import sys
from dataclasses import replace
from typing import Any

from click import ClickException
from gunicorn.app.base import BaseApplication

from paumajai.config import Config
from paumajai.serving.addresses import BACKLOG, listen, local_url, network_url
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
    phone_url = config.public_url or config.network_url
    settings = {
        "bind": f"fd://{listener.detach()}",
        "backlog": BACKLOG,
        "workers": workers,
        "worker_class": "paumajai.serving.worker.Worker",
        "worker_connections": _raise_file_limit() - SPARE_FILES,
        # A hand takes minutes, and a new connection costs a phone a round trip. This also outlasts
        # a proxy's usual 60 s, so the proxy never reuses a connection that is being closed.
        "keepalive": 300,
        "graceful_timeout": 2,
        # The app alone decides whether to believe forwarded headers.
        "forwarded_allow_ips": "",
        "control_socket_disable": True,
        "logger_class": GunicornLogger,
        "when_ready": lambda _: print_banner(local_url(host, port), phone_url),
    }
    Gunicorn(config, settings).run()


class Gunicorn(BaseApplication):
    def __init__(self, config: Config, settings: dict[str, Any]) -> None:
        self._config = config
        self._settings = settings
        super().__init__()

    def load_config(self) -> None:
        for name, value in self._settings.items():
            self.cfg.set(name, value)

    def load(self) -> Any:
        from paumajai.web.app import create_app  # Not before gevent has patched.

        return create_app(self._config)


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
    except ClickException as problem:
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
