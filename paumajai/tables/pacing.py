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

# Each thread has a loop of its own.
_queues: WeakKeyDictionary[object, deque[Event]] = WeakKeyDictionary()


def give_way() -> None:
    """Long tasks resume one at a time, so a request waits one turn however many there are."""
    queue, first = _queues.setdefault(gevent.get_hub(), deque()), Event()
    queue.append(first)
    try:
        if queue[0] is not first:
            first.wait()
        # `sleep(0)` would run other ready tasks but not look for new requests; a timer does both.
        gevent.sleep(1e-6)
    finally:
        queue.remove(first)
        if queue:
            queue[0].set()


def paced(items: Iterable[ItemT]) -> Iterator[ItemT]:
    """The same items, giving way whenever the caller has been busy with them for a turn."""
    turn_ends = time.perf_counter() + TURN_SECONDS
    for item in items:
        yield item
        if time.perf_counter() > turn_ends:
            give_way()
            turn_ends = time.perf_counter() + TURN_SECONDS
