"""Telling a table's phones of a copy or a rematch. It is only a notice, and changes no amount."""

from paumajai.games.score_table import require_host
from paumajai.store.heads import Head
from paumajai.store.sequels import Notice, NoticeKind
from paumajai.tables.tables import Tables


def announce(tables: Tables, earlier: Head, new: Head, kind: NoticeKind) -> None:
    """Nothing is said if the earlier table's link has been replaced meanwhile."""
    notice = Notice(kind, new.id, new.token, new.host, by_host=new.host == earlier.host)
    if tables.store.heads.add_notice(earlier, notice):
        _tell(tables, earlier.id)


def clear_notices(tables: Tables, token: str, device: str) -> None:
    while True:
        head = tables.cache.head(token)
        require_host(head.host == device)
        if tables.store.heads.clear_notices(head):
            return _tell(tables, head.id)


def _tell(tables: Tables, table_id: int) -> None:
    if head := tables.store.heads.by_id(table_id):
        tables.announce(head.id, tables.cache.at(head))
