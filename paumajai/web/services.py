"""The long-lived parts of one worker."""

from contextlib import suppress
from functools import partial

import gevent
from flask import current_app
from sqlalchemy import Engine

from paumajai.circles.circles import Circles
from paumajai.config import Config
from paumajai.ledger.refusals import Unavailable
from paumajai.live.hub import Hub
from paumajai.live.notices import notices_for
from paumajai.store.store import Store
from paumajai.tables.mine import HostedTables
from paumajai.tables.online.move_timer import MoveTimer
from paumajai.tables.tables import Tables
from paumajai.upkeep import retention


class Services:
    def __init__(self, config: Config, engine: Engine) -> None:
        self.config = config
        self.store = Store(engine)
        self.tables = Tables(self.store)
        self.hosted_tables = HostedTables(self.tables)
        self.circles = Circles(self.tables)
        self.hub = Hub(self.tables)
        self.move_timer = MoveTimer(self.tables, self.hub.is_watched)
        self.hub.listeners.append(self.move_timer.attend)
        self._notices = notices_for(config.listen_url or config.database_url)

    def start(self) -> None:
        """Begin the background work of a serving process."""
        if self.store.database.is_sqlite:
            # Holding the file open, even while idle, is what keeps `move-to-postgres` off it.
            with suppress(Unavailable):
                self.store.ping()
        # Each in a task of its own, so that a slow or failing table holds up no later notice.
        self._notices.start(
            on_change=partial(gevent.spawn, self.hub.refresh),
            on_gap=partial(gevent.spawn, self.hub.sweep),
        )
        self.tables.listeners.append(lambda table_id, _table: self._notices.announce(table_id))
        gevent.spawn(self.hub.sweep_forever)
        self.move_timer.start()
        gevent.spawn(retention.free_forever, self.tables)
        gevent.spawn(retention.clear_out_forever, self.tables, self.config.retention_days)

    def stop(self) -> None:
        """Call once the last request has been answered."""
        self._notices.stop()
        self.store.database.engine.dispose()  # SQLite folds its WAL back into the one file.


def services() -> Services:
    running: Services = current_app.extensions["paumajai"]
    return running
