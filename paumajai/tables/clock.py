"""Times are kept as milliseconds since the epoch, and shown as ISO 8601 in a night's zone."""

import time
from datetime import UTC, datetime, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from paumajai.ledger.phrases import say
from paumajai.ledger.refusals import Invalid
from paumajai.ledger.setup import DEFAULT_TIME_ZONE

HONG_KONG = ZoneInfo(DEFAULT_TIME_ZONE)

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MILLISECOND = timedelta(milliseconds=1)
_zones = cache(available_timezones)


def now() -> int:
    return time.time_ns() // 1_000_000


def known_zone(name: str, field: str = "time_zone") -> str:
    if name != DEFAULT_TIME_ZONE and name not in _zones():
        unknown = say(
            "“{field}” must be the name of a time zone, such as {example}.",
            field=field,
            example=DEFAULT_TIME_ZONE,
        )
        raise Invalid(unknown, field=field)
    return name


def moment(at: int, zone: str = DEFAULT_TIME_ZONE) -> datetime:
    return (_EPOCH + at * _MILLISECOND).astimezone(ZoneInfo(zone))


def iso(at: int, zone: str = DEFAULT_TIME_ZONE) -> str:
    return moment(at, zone).isoformat(timespec="milliseconds")


def from_moment(when: datetime) -> int:
    return (when - _EPOCH) // _MILLISECOND
