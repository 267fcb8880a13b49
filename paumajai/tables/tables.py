"""The one path of a change: authorise, check, append, publish."""

from collections.abc import Callable, Sequence
from random import SystemRandom
from typing import Any, NamedTuple

from pydantic import ConfigDict, Field, TypeAdapter

from paumajai.games.catalog import game_for
from paumajai.games.protocol import Sender, Start
from paumajai.ledger.circle.limits import require_payable
from paumajai.ledger.events import Event, Pay, PlayerIndex, Strict
from paumajai.ledger.parsing import parse
from paumajai.ledger.phrases import DEFAULT_LANGUAGE, say
from paumajai.ledger.refusals import Conflict, Refusal, Unavailable
from paumajai.store.heads import Head
from paumajai.store.log import By, Row
from paumajai.store.models import UNFINISHED
from paumajai.store.store import Store
from paumajai.tables import clock, scorers
from paumajai.tables.cache import TableCache
from paumajai.tables.fold import Checked, Fold
from paumajai.tables.online.waiting import has_waited_for
from paumajai.tables.settling.settlement import TableResult
from paumajai.tables.table import Table, require_not_moved
from paumajai.tables.tokens import new_token
from paumajai.translations import words_for


class Envelope(Strict):
    """What every event carries, whatever its type."""

    model_config = ConfigDict(extra="ignore")

    id: str = Field(min_length=1, max_length=64, description="Unique; the same again on a retry")
    base: int = Field(ge=0, description="The version that the sender saw")
    by: PlayerIndex | None = Field(None, description="Whose phone this is; it grants nothing")


class Outcome(NamedTuple):
    table: Table
    repeated: bool


_ENVELOPE = TypeAdapter(Envelope)
_CHANCE = SystemRandom()


def opening_row(start: Start, at: int) -> Row:
    """Row 0. It spells out every rule, so that a later change of defaults leaves it alone."""
    rules = game_for(start).set_up(start).rules.model_dump(mode="json")
    return Row(0, "", at, start.model_copy(update={"rules": rules}).model_dump_json())


class Tables:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.cache = TableCache(store)
        self.listeners: list[Callable[[int, Table | None], None]] = []
        """Told of each change made here, with the table's id; None is a deleted table."""

    def load(self, token: str) -> Table:
        return self.cache.load(token)

    def open(self, start: Start, opener: Sender, *, unfinished: bool = False) -> Table:
        """An `unfinished` one is on nobody's list, and is swept away unless it is given a host."""
        rows = [opening_row(start, clock.now())]
        fold = Fold(rows[0])
        fold.game.check_new_rules(fold.setup.rules)
        online = fold.game.online
        for event in online.first_events(start, opener) if online else ():
            checked = fold.check(event, new_token(), clock.now())
            fold.take(checked)
            rows.append(checked.row)
        until = scorers.ending(fold.game, "anyone_scores") if start.anyone_scores else None
        host = opener._replace(device=UNFINISHED) if unfinished else opener
        return self.create(fold, rows, host, night=new_token(), scorers_until=until)

    def create(
        self,
        fold: Fold,
        rows: Sequence[Row],
        host: Sender,
        night: str,
        scorers_until: int | None = None,
    ) -> Table:
        """Store a new table whose rows have all been through `fold`."""
        head = self.store.log.create(
            new_token(), host.device, night, rows, clock.now(), scorers_until
        )
        table = Table(head, fold)
        self.cache.advance(table, head)
        return table

    def record(self, token: str, sender: Sender, body: Any) -> Outcome:
        envelope = parse(_ENVELOPE, body)
        # The append proves that the table was current, which saves reading it first. A refusal
        # proves nothing, so it is judged again on a fresh read.
        if (table := self.cache.peek(token)) and envelope.id not in table.fold.ids:
            try:
                if self._try(table, sender, envelope, body):
                    return Outcome(table, repeated=False)
            except Unavailable:
                raise
            except Refusal:
                pass
        while True:
            table = self.load(token)
            if envelope.id in table.fold.ids:
                return Outcome(table, repeated=True)
            if self._try(table, sender, envelope, body):
                return Outcome(table, repeated=False)

    def append(self, table: Table, event: Event, event_id: str | None = None) -> bool:
        """Check and store an event that needs no authorising. False if the table has moved on."""
        head = table.head
        checked = table.fold.check(event, event_id or new_token(), clock.now())
        return self._store(table, head, checked)

    def announce(self, table_id: int, table: Table | None) -> None:
        for listener in self.listeners:
            listener(table_id, table)

    def _store(self, table: Table, head: Head, checked: Checked) -> bool:
        if checked.row.seq != head.version + 1:
            return False
        new_head = self.store.log.append(head, checked.row)
        if new_head is None:
            return False
        table.fold.take(checked)
        self.cache.advance(table, new_head)
        self.announce(head.id, table)
        return True

    def _try(self, table: Table, sender: Sender, envelope: Envelope, body: dict[str, Any]) -> bool:
        head, game, setup = table.head, table.fold.game, table.fold.setup
        reader = table.reader(sender.device, words_for(DEFAULT_LANGUAGE))
        if not has_waited_for(table, reader, body.get("type")):
            game.authorise(setup, reader, body.get("type"))
        require_not_moved(head)
        fields = {name: value for name, value in body.items() if name not in Envelope.model_fields}
        request = parse(game.requests, fields)
        is_guest_scorer = reader.anyone_scores and not reader.is_host
        if is_guest_scorer:
            scorers.require_scorers_event(request)
        if envelope.base != table.fold.version:
            stale = say("The table has changed since this phone last saw it. Look again first.")
            raise Conflict(stale, code="stale")
        event = game.decide(setup, request, reader, sender, _CHANCE)
        if isinstance(event, Pay):
            require_payable(event.amount, lambda: TableResult(self.store, table).nets)
        if envelope.by is not None:
            setup.player(envelope.by, "by")
        # Where the app deals, a move names its own player, and some tables hide who is who.
        by = None if game.online else By(reader.is_host, envelope.by)
        checked = table.fold.check(event, envelope.id, clock.now(), by)
        if is_guest_scorer:  # An undo or a redo is judged by what it takes back or makes again.
            scorers.require_scorers_event(checked.step.edit.new.event)
        return self._store(table, head, checked)
