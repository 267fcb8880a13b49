"""Replays every log from its first row. It names a table by number, never by its secret link."""

from collections.abc import Iterator

from paumajai.circles import checking
from paumajai.ledger.refusals import NotFound, Refusal
from paumajai.store import upkeep
from paumajai.store.heads import Head
from paumajai.store.store import Store
from paumajai.tables.fold import Fold
from paumajai.tables.settling.publishing import published
from paumajai.translations import words_for


class Checkup:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.tables = 0
        self.entries = 0

    def damage(self) -> Iterator[str]:
        for finding in upkeep.file_damage(self._store.database):
            yield f"The database file: {finding}"
        for table_id in upkeep.table_ids(self._store.database):
            if head := self._store.heads.by_id(table_id):
                self.tables += 1
                self.entries += head.version
                fault = self._log_damage(head) or self._result_damage(head)
                # A table that was deleted while it was being read only looks damaged.
                if fault and self._store.heads.by_id(table_id):
                    yield f"Table {table_id}: {fault}"
        for circle_id in upkeep.circle_ids(self._store.database):
            if fault := checking.damage(self._store, circle_id):
                yield f"Circle {circle_id}: {fault}"

    def _log_damage(self, head: Head) -> str | None:
        rows = {row.seq: row for row in self._store.log.rows(head.id, 0, head.version)}
        seq = 0
        try:
            if missing := set(range(head.version + 1)) - rows.keys():
                return f"row {min(missing)} is missing"
            fold = Fold(rows[0])
            for seq in range(1, head.version + 1):
                fold.replay(rows[seq])
        except Refusal as refusal:
            return f"row {seq} breaks the rules: {words_for('en')(refusal.phrase)}"
        except (ValueError, LookupError):
            return f"row {seq} cannot be read"
        if upkeep.has_rows_past_its_head(self._store.database, head.id):
            return f"it should end at row {head.version}, but more rows follow"
        return None

    def _result_damage(self, head: Head) -> str | None:
        for token in upkeep.result_tokens(self._store.database, head.id):
            try:
                published(self._store, token, "en")
            except (ValueError, LookupError, NotFound):
                return "a published result cannot be read"
        return None
