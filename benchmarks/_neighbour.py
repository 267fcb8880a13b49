"""An ordinary table on the same worker, which shows whether other work holds it up."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from tests.servers import Client

SECONDS_BETWEEN_ENTRIES = 0.02


@contextmanager
def another_table(url: str, waits: list[float]) -> Iterator[None]:
    """Records entries meanwhile, and notes how many seconds each took."""
    host = Client(url)
    done = threading.Event()

    def score(view: dict) -> None:
        while not done.wait(SECONDS_BETWEEN_ENTRIES):
            started = time.perf_counter()
            view = host.record(view, type="draw")
            waits.append(time.perf_counter() - started)

    scoring = threading.Thread(target=score, args=[host.open_table()])
    scoring.start()
    try:
        yield
    finally:
        done.set()
        scoring.join()
