"""Long work shares its worker with every other table, so it must give way."""

import time
from collections import deque
from collections.abc import Iterable, Iterator
from typing import TypeVar
from weakref import WeakKeyDictionary

import gevent
from gevent.event import Event

ItemT = TypeVar("ItemT")

TURN_SECONDS = 0.002
SECONDS_BETWEEN_WRITES = 0.002
LONGEST_PAUSE_SECONDS = 0.02
"""So that long work still ends on a worker that is never idle."""

# Each thread has a loop of its own.
_queues: WeakKeyDictionary[object, deque[Event]] = WeakKeyDictionary()


def give_way() -> None:
    """Long tasks resume one at a time, once nothing else is ready: a request waits one turn."""
    queue, first = _queues.setdefault(gevent.get_hub(), deque()), Event()
    queue.append(first)
    try:
        if queue[0] is not first:
            first.wait()
        with gevent.Timeout(LONGEST_PAUSE_SECONDS, False):  # type: ignore[arg-type]
            gevent.idle()
    finally:
        queue.remove(first)
        if queue:
            queue[0].set()


def pause_between_writes() -> None:
    """SQLite has one write lock, which another process can take only while this one sleeps."""
    time.sleep(SECONDS_BETWEEN_WRITES)
    give_way()


def paced(items: Iterable[ItemT]) -> Iterator[ItemT]:
    """The same items, giving way whenever the caller has been busy with them for a turn."""
    turn_ends = time.perf_counter() + TURN_SECONDS
    for item in items:
        yield item
        if time.perf_counter() > turn_ends:
            give_way()
            turn_ends = time.perf_counter() + TURN_SECONDS
