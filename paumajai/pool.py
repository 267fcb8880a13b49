"""A few processes for long or untrusted work, so that one that fails takes no table with it.

They are plain subprocesses, whose pipes gevent waits on. The pools of `multiprocessing` and of
the libraries over it write to theirs in a way that stops the whole worker.
"""

import atexit
import logging
import os
import pickle
import resource
import signal
import subprocess
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import IO, Any, ParamSpec, TypeVar, cast

from gevent.lock import Semaphore

from paumajai.ledger.phrases import say
from paumajai.ledger.refusals import TooLarge, Unavailable

PROCESSES = 2
MEMORY_BYTES = 512 * 2**20
PROCESSOR_SECONDS = 30
WAIT_SECONDS = 20
NICENESS = 5

Arguments = ParamSpec("Arguments")
ResultT = TypeVar("ResultT")

log = logging.getLogger(__name__)


def in_pool(
    work: Callable[Arguments, ResultT], *args: Arguments.args, **kwargs: Arguments.kwargs
) -> ResultT:
    """Returns or raises what the function does. It, its arguments and its result are pickled.

    Work that passes a limit, or kills its process, is refused as `TooLarge`.
    """
    if not _turns.acquire(timeout=WAIT_SECONDS):
        raise Unavailable(say("The server is busy. Try again shortly."), code="busy")
    process = _idle.pop()
    try:
        succeeded, outcome = process.run(partial(work, *args, **kwargs))
    finally:
        _idle.append(process)
        _turns.release()
    if not succeeded:
        raise outcome
    return cast("ResultT", outcome)


class _Process:
    """Started when it is first needed, and again after it has died."""

    def __init__(self) -> None:
        self._child: subprocess.Popen[bytes] | None = None
        atexit.register(self._stop)

    def run(self, job: Callable[[], object]) -> Any:
        if self._child is None or self._child.poll() is not None:
            self._stop()
            self._child = subprocess.Popen(
                [sys.executable, "-P", "-m", __name__],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                start_new_session=True,  # Ctrl-C is for the server. This ends with its pipe.
            )
        try:
            _send((job, PROCESSOR_SECONDS), cast("IO[bytes]", self._child.stdin))
            return pickle.load(cast("IO[bytes]", self._child.stdout))
        except (EOFError, BrokenPipeError, pickle.UnpicklingError):
            self._stop()
            log.warning("Work in the pool passed its limits, or its process was killed")
            cause = say("This takes more memory or time than the server allows.")
            raise TooLarge(cause, code="too_heavy") from None
        except BaseException:
            self._stop()  # Its answer would be taken for that of the next job.
            raise

    def _stop(self) -> None:
        child, self._child = self._child, None
        if child:
            with suppress(BrokenPipeError), child:
                child.kill()


_idle = [_Process() for _ in range(PROCESSES)]
_turns = Semaphore(PROCESSES)


def _send(value: object, pipe: IO[bytes]) -> None:
    pickle.dump(value, pipe)
    pipe.flush()


def _outcome(job: Callable[[], object], seconds: float) -> tuple[bool, object]:
    signal.setitimer(signal.ITIMER_PROF, seconds)  # Its signal kills, even inside native code.
    try:
        return True, job()
    except MemoryError:
        raise
    except Exception as error:  # noqa: BLE001 (the caller raises it)
        error.add_note(traceback.format_exc())
        return False, error


def _serve() -> None:
    os.nice(NICENESS)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    with suppress(ValueError):  # macOS has no such limit.
        resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_BYTES, MEMORY_BYTES))
    answers, sys.stdout = sys.stdout.buffer, sys.stderr
    with suppress(EOFError, BrokenPipeError, MemoryError):
        while True:
            _send(_outcome(*pickle.load(sys.stdin.buffer)), answers)


if __name__ == "__main__":
    _serve()
