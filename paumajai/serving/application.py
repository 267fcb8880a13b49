"""The app in gunicorn's stock gevent worker, and the hooks that start and stop it."""

import gc
import logging
import signal
from typing import TYPE_CHECKING, Any

import gevent
from gevent.server import StreamServer
from gunicorn.app.base import BaseApplication

from paumajai.config import Config

if TYPE_CHECKING:
    from paumajai.web.services import Services

SECONDS_BETWEEN_FULL_COLLECTIONS = 10 * 60

log = logging.getLogger(__name__)


class Application(BaseApplication):
    _services: "Services | None" = None
    """Only a worker has them."""

    def __init__(self, config: Config, settings: dict[str, Any]) -> None:
        self._config = config
        self._settings = settings | {
            "post_worker_init": lambda _worker: _take_signals(),
            "worker_int": lambda _worker: self._say_goodbye(),
            "worker_exit": lambda _arbiter, _worker: self._stop(),
        }
        super().__init__()

    def load_config(self) -> None:
        for name, value in self._settings.items():
            self.cfg.set(name, value)

    def load(self) -> Any:
        from paumajai import translations  # Not before gevent has patched.
        from paumajai.web.app import create_app

        gevent.get_hub().print_exception = _log_uncaught  # type: ignore[assignment]
        # As gunicorn does for several workers. A crowd of new connections then holds up no others.
        StreamServer.max_accept = 1
        app = create_app(self._config)
        self._services = running = app.extensions["paumajai"]
        running.start()
        for language in translations.LANGUAGES:  # Each would stop every table for 100 ms later.
            translations.words_for(language)
            translations.browser_translations(language)
        gevent.spawn(_collect_by_the_clock)
        return app

    def _say_goodbye(self) -> None:
        """gunicorn exits a moment later. Sockets that it just closes reconnect too."""
        if self._services:
            self._services.hub.close_all()

    def _stop(self) -> None:
        if self._services:
            self._services.stop()


def _collect_by_the_clock() -> None:
    """A full collection stops every table, and each long table that is read would start one."""
    gc.freeze()  # The libraries alone would take 80 ms.
    gc.set_threshold(*gc.get_threshold()[:2], 2**30)
    while True:
        gevent.sleep(SECONDS_BETWEEN_FULL_COLLECTIONS)
        gc.collect()


def _take_signals() -> None:
    # A graceful stop would wait for every idle connection. A phone resends an entry that is cut.
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGQUIT))
    # A closing terminal tells every process. The supervisor decides for all.
    signal.signal(signal.SIGHUP, signal.SIG_IGN)


def _log_uncaught(_greenlet: object, kind: Any, error: Any, traceback: Any) -> None:
    """gevent would print straight to standard error, with the task's arguments in plain sight."""
    log.error("A background task failed", exc_info=(kind, error, traceback))
