"""Everything that is kept, by subject."""

from sqlalchemy import Engine, select

from paumajai.store.circles.homes import Homes
from paumajai.store.circles.store import CircleStore
from paumajai.store.codes import Codes
from paumajai.store.database import Database
from paumajai.store.heads import Heads
from paumajai.store.keys import Keys
from paumajai.store.log import Log
from paumajai.store.models import TableRecord
from paumajai.store.results import Results


class Store:
    def __init__(self, engine: Engine) -> None:
        self.database = Database(engine)
        self.heads = Heads(self.database)
        self.log = Log(self.database)
        self.codes = Codes(self.database)
        self.keys = Keys(self.database)
        self.results = Results(self.database)
        self.homes = Homes(self.database)
        self.circles = CircleStore(self.database)

    def ping(self) -> None:
        self.database.read(lambda connection: connection.scalar(select(TableRecord.id).limit(1)))
