import gc
import os
import signal
import subprocess
import sys
from contextlib import suppress

import pytest

from paumajai import pool
from paumajai.ledger.parsing import read_json
from paumajai.ledger.refusals import Malformed, TooLarge
from paumajai.pool import in_pool
from paumajai.translations import words_for


def test_work_runs_in_one_other_process_that_is_used_again():
    assert in_pool(os.getpid) == in_pool(os.getpid) != os.getpid()
    assert in_pool(sorted, [1, 3, 2], reverse=True) == [3, 2, 1]


def test_it_is_spared_ctrl_c_and_is_nicer_within_the_servers_session():
    assert in_pool(os.getpgrp) != os.getpgrp()
    assert in_pool(os.getsid, 0) == os.getsid(0)
    assert in_pool(os.nice, 0) == min(os.nice(0) + pool.NICENESS, 19)


def test_a_refusal_arrives_as_it_was_raised():
    with pytest.raises(Malformed) as refused:
        in_pool(read_json, b"{")
    assert refused.value.code == "malformed"
    assert "EOF" in words_for("en")(refused.value.phrase)


def test_a_refused_file_is_freed_with_no_garbage_collection():
    file = bytearray(b"{")
    holders = sys.getrefcount(file)
    gc.disable()
    try:
        with suppress(Malformed):
            in_pool(read_json, file)
        assert sys.getrefcount(file) == holders
    finally:
        gc.enable()


@pytest.mark.parametrize(
    "job",
    [(bytearray, pool.MEMORY_BYTES), (sum, range(10**15)), (signal.raise_signal, signal.SIGKILL)],
    ids=["memory", "time", "death"],
)
def test_work_past_a_limit_is_refused_and_the_next_is_done(job, monkeypatch):
    monkeypatch.setattr(pool, "PROCESSOR_SECONDS", 0.2)
    with pytest.raises(TooLarge):
        in_pool(*job)
    assert in_pool(abs, -1) == 1


def test_a_process_that_died_while_idle_costs_no_work():
    idle = in_pool(os.getpid)
    os.kill(idle, signal.SIGKILL)
    os.waitid(os.P_PID, idle, os.WEXITED | os.WNOWAIT)
    assert in_pool(os.getpid) != idle


def test_work_in_the_pool_starts_no_pool_of_its_own():
    assert in_pool(in_pool, os.getpid) == in_pool(os.getpid)


def test_under_gevent_other_tasks_go_on_meanwhile_and_then_one_process_stays():
    script = """
from gevent import monkey; monkey.patch_all()
import gevent
from paumajai import pool
from paumajai.pool import in_pool
pool.SPARE_SECONDS = 0.01
jobs = [gevent.spawn(in_pool, bytes.upper, b"a" * 2**22) for _ in range(3)]
gevent.sleep(0.001)
assert not any(job.ready() for job in jobs)
assert [job.get() for job in jobs] == [b"A" * 2**22] * 3
with gevent.Timeout(60):
    while len(pool._idle) != 1:
        gevent.sleep(0.01)
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, check=False)
    assert (done.returncode, done.stderr) == (0, b"")
