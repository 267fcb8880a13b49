"""The fields of an online table's view that its log alone cannot give."""

from typing import Any

from paumajai.games.protocol import Reader
from paumajai.tables.online import waiting
from paumajai.tables.table import Table


def online_fields(table: Table, reader: Reader, site: str) -> dict[str, Any]:
    if table.fold.game.online is None:
        return {}
    token = table.head.next_token if reader.is_host or reader.player is not None else None
    return {
        "next_url": token and f"{site}/t/{token}",
        "wait": waiting.shown(table, reader),
        "takeover": waiting.takeover_shown(table, reader),
    }
