"""A few processes for long or untrusted work, so that one that fails takes no table with it.

They are plain subprocesses, whose pipes gevent waits on. The pools of `multiprocessing` and of
the libraries over it write to theirs in a way that stops the whole worker.
"""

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
from itertools import count
from typing import IO, Any, ParamSpec, TypeVar, cast

import gevent
from gevent.lock import Semaphore

from paumajai.ledger.phrases import say
from paumajai.ledger.refusals import TooLarge, Unavailable

PROCESSES = 2
MEMORY_BYTES = 512 * 2**20
PROCESSOR_SECONDS = 30
WAIT_SECONDS = 20
SPARE_SECONDS = 5
NICENESS = 5

Arguments = ParamSpec("Arguments")
ResultT = TypeVar("ResultT")

log = logging.getLogger(__name__)
is_this_process = False
"""True in a process of the pool."""
_turns = Semaphore(PROCESSES)
_idle: dict["subprocess.Popen[bytes]", int] = {}
"""Each with the number of its last job."""
_jobs = count()


def in_pool(
    work: Callable[Arguments, ResultT], *args: Arguments.args, **kwargs: Arguments.kwargs
) -> ResultT:
    """Returns or raises what the function does. It, its arguments and its result are pickled.

    Work that passes a limit, or kills its process, is refused as `TooLarge`.
    """
    if is_this_process:
        return work(*args, **kwargs)
    if not _turns.acquire(timeout=WAIT_SECONDS):
        raise Unavailable(say("The server is busy. Try again shortly."), code="busy")
    try:
        succeeded, outcome = _run(partial(work, *args, **kwargs))
    except (EOFError, BrokenPipeError, pickle.UnpicklingError):
        log.warning("Work in the pool passed its limits, or its process was killed")
        cause = say("This takes more memory or time than the server allows.")
        raise TooLarge(cause, code="too_heavy") from None
    finally:
        _turns.release()
    if succeeded:
        return cast("ResultT", outcome)
    try:
        raise outcome
    finally:
        del outcome  # Its traceback holds this frame, and the cycle would keep a refused file.


def _run(job: Callable[[], object]) -> Any:
    process = _idle.popitem()[0] if _idle else _start()
    if process.poll() is not None:  # Something killed it while it was idle.
        _stop(process)
        process = _start()
    try:
        _send((job, PROCESSOR_SECONDS), cast("IO[bytes]", process.stdin))
        answer = pickle.load(cast("IO[bytes]", process.stdout))
    except BaseException:
        _stop(process)
        raise
    _idle[process] = next(_jobs)
    gevent.spawn_later(SPARE_SECONDS, _stop_if_spare, process, _idle[process])
    return answer


def _stop_if_spare(process: "subprocess.Popen[bytes]", last_job: int) -> None:
    """One is kept ready. Each holds about 90 MB, and takes a second to start."""
    if len(_idle) > 1 and _idle.get(process) == last_job:
        del _idle[process]
        _stop(process)


def _start() -> "subprocess.Popen[bytes]":
    return subprocess.Popen(
        [sys.executable, "-P", "-c", f"import {__name__} as pool; pool.serve()"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        # Ctrl-C is for the server; this ends with its pipe. In a session of its own, Linux could
        # give it a share of the processor whatever its niceness.
        process_group=0,
    )


def _stop(process: "subprocess.Popen[bytes]") -> None:
    with suppress(BrokenPipeError), process:
        process.kill()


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


def serve() -> None:
    global is_this_process  # noqa: PLW0603
    is_this_process = True
    os.nice(NICENESS)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    with suppress(ValueError):  # macOS has no such limit.
        resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_BYTES, MEMORY_BYTES))
    answers, sys.stdout = sys.stdout.buffer, sys.stderr
    with suppress(EOFError, BrokenPipeError, MemoryError):
        while True:
            _send(_outcome(*pickle.load(sys.stdin.buffer)), answers)
