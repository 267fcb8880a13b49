import gevent
from gevent import socket

from paumajai import pacing


def test_long_work_resumes_only_once_everything_that_is_ready_has_run(monkeypatch):
    monkeypatch.setattr(pacing, "LONGEST_PAUSE_SECONDS", 60)
    order = []
    near, far = socket.socketpair()

    def answer_twice():
        for _ in range(2):
            socket.wait_read(far.fileno())
            order.append(far.recv(1))

    with near, far:
        reader = gevent.spawn(answer_twice)
        near.send(b"ab")
        pacing.give_way()
        order.append("long work")
        reader.join()
    assert order == [b"a", b"b", "long work"]


def test_long_work_ends_on_a_worker_that_is_never_idle():
    near, far = socket.socketpair()

    def stay_busy():
        while True:
            socket.wait_read(far.fileno())

    with near, far, gevent.Timeout(30):
        near.send(b"a")
        busy = gevent.spawn(stay_busy)
        pacing.give_way()
        assert not busy.dead
        busy.kill()
