"""The long-lived parts of one worker."""

import gevent
from flask import current_app
from sqlalchemy import Engine

from paumajai.config import Config
from paumajai.live.hub import Hub
from paumajai.live.notices import notices_for
from paumajai.store.store import Store
from paumajai.tables.tables import Tables


class Services:
    def __init__(self, config: Config, engine: Engine) -> None:
        self.config = config
        self.store = Store(engine)
        self.tables = Tables(self.store)
        self.hub = Hub(self.tables)

    def start(self) -> None:
        """Begin the background work of a serving process."""
        notices = notices_for(self.config.database_url)
        notices.start(on_change=self.hub.refresh, on_gap=self.hub.sweep)
        self.tables.listeners.append(lambda table_id, _table: notices.announce(table_id))
        gevent.spawn(self.hub.sweep_forever)


def services() -> Services:
    running: Services = current_app.extensions["paumajai"]
    return running
