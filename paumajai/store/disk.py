"""How much room SQLite has. The disk of a PostgreSQL server cannot be seen from here."""

import shutil
from pathlib import Path

from paumajai.store.database import WAL_BYTES, Database

RESERVE_BYTES = 512 * 2**20
"""Or a tenth of a small disk."""

_FREED = "SELECT freelist_count * page_size FROM pragma_freelist_count(), pragma_page_size()"


def would_use_reserve(database: Database, size: int = 0) -> bool:
    """Whether storing this many bytes would eat into what is kept for entries."""
    if database.file is None:
        return False
    free, reserve = _free_and_reserve(database.file.parent)
    return free - size < reserve and free + freed_bytes(database) - size < reserve


def has_room_for_file(database: Database, folder: Path, size: int) -> bool:
    """Freed pages can stand in for the reserve, but they hold no other file, not even the WAL."""
    free, reserve = _free_and_reserve(folder)
    left = free - size
    return left >= reserve or (left >= WAL_BYTES and left + freed_bytes(database) >= reserve)


def freed_bytes(database: Database) -> int:
    """Pages of the file that deleting has emptied. SQLite fills them before it grows the file."""
    if not database.is_sqlite:
        return 0
    return int(database.read(lambda connection: connection.exec_driver_sql(_FREED).scalar_one()))


def _free_and_reserve(folder: Path) -> tuple[int, int]:
    disk = shutil.disk_usage(folder)
    return disk.free, min(RESERVE_BYTES, disk.total // 10)
