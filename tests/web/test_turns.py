import gevent
import pytest

from paumajai.web.http.turns import heavy


def is_big(token):
    return token.startswith("big")


@pytest.mark.parametrize(
    ("crowd", "other"),
    [
        ([("big", "10.0.0.1")] * 9, ("small", "10.0.0.1")),
        ([(f"big{n}", "10.0.0.1") for n in range(9)], ("small", "10.0.0.2")),
    ],
    ids=["one link", "one address"],
)
def test_a_crowd_of_heavy_reads_goes_one_at_a_time_and_lets_others_by(app, crowd, other):
    begun, ended, beside = [], [], []

    @app.get("/heavy/<token>")
    @heavy
    def read(token):
        begun.append(token)
        gevent.sleep(0.001)
        beside.append(sum(map(is_big, begun)) - sum(map(is_big, ended)))
        ended.append(token)
        return ""

    def ask(token, address):
        app.test_client().get(f"/heavy/{token}", environ_base={"REMOTE_ADDR": address})

    gevent.joinall([gevent.spawn(ask, *each) for each in (*crowd, other)], raise_error=True)
    assert len(ended) == 10
    assert begun.index("small") <= 2
    assert max(beside) == 1
