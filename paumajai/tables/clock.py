"""Times are kept as milliseconds since the epoch and shown as ISO 8601."""

import time
from datetime import UTC, datetime, timedelta, timezone

# Hong Kong has kept no summer time since 1979, so this needs no time-zone database.
HONG_KONG = timezone(timedelta(hours=8))

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MILLISECOND = timedelta(milliseconds=1)


def now() -> int:
    return time.time_ns() // 1_000_000


def moment(at: int) -> datetime:
    return (_EPOCH + at * _MILLISECOND).astimezone(HONG_KONG)


def iso(at: int) -> str:
    return moment(at).isoformat(timespec="milliseconds")


def from_moment(when: datetime) -> int:
    return (when - _EPOCH) // _MILLISECOND
