"""gunicorn's supervisor, which stops when its terminal closes."""

import signal
from typing import Any

from gunicorn.app.base import BaseApplication
from gunicorn.arbiter import Arbiter

from paumajai.config import Config


class Application(BaseApplication):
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


class Supervisor(Arbiter):
    def __init__(self, application: Application) -> None:
        # `nohup` works by ignoring the signal, which gunicorn is about to undo.
        self._outlives_terminal = signal.getsignal(signal.SIGHUP) == signal.SIG_IGN
        super().__init__(application)

    def handle_hup(self) -> None:
        """gunicorn would reload, and keep the port with nobody left to stop it."""
        if not self._outlives_terminal:
            self.handle_term()
