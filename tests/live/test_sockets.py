from concurrent.futures import ThreadPoolExecutor

import pytest
import websocket

from tests.servers import Client, Server, wait_for


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    quick_beat = {"paumajai.web.api.live.BEAT_SECONDS": 0.2}
    with Server(tmp_path_factory.mktemp("sockets"), constants=quick_beat) as running:
        yield running
        assert "Traceback" not in running.log


@pytest.fixture
def host(server):
    return Client(server.url)


@pytest.fixture
def view(host):
    return host.open_table()


@pytest.fixture
def friend(server, view):
    device = Client(server.url)
    device.get(f"/t/{view['token']}")
    return device


def test_a_late_viewer_catches_up_and_then_sees_versions_in_order(host, view, friend):
    view = host.record(view, type="draw")
    with friend.watch(view["token"]) as watcher:
        versions = [watcher.view(role="viewer")["version"]]
        for _ in range(20):
            view = host.record(view, type="draw")
        while versions[-1] < 21:
            versions.append(watcher.view()["version"])
    assert versions[0] == 1
    assert versions == sorted(set(versions))


def test_both_phones_change_role_live(host, view, friend):
    path = f"/api/tables/{view['token']}/handoff"
    with host.watch(view["token"]) as old, friend.watch(view["token"]) as new:
        assert (old.view()["role"], new.view()["role"]) == ("host", "viewer")
        friend.post(f"{path}/claim", {"code": host.post(path).json["code"]})
        assert (old.view()["role"], new.view()["role"]) == ("viewer", "host")


def test_of_many_claims_at_once_one_wins(server, host, view):
    path = f"/api/tables/{view['token']}/handoff"
    claim = {"code": host.post(path).json["code"]}
    with ThreadPoolExecutor(8) as pool:
        statuses = pool.map(
            lambda _: Client(server.url).post(f"{path}/claim", claim).status, range(8)
        )
    assert sorted(statuses) == [200] + [403] * 7


@pytest.mark.parametrize(("method", "suffix"), [("POST", "/rotate"), ("DELETE", "")])
def test_sockets_close_when_the_link_dies_and_never_learn_the_new_one(
    host, view, friend, method, suffix
):
    with friend.watch(view["token"]) as watcher:
        watcher.view()
        host.request(method, f"/api/tables/{view['token']}{suffix}")
        messages = [message for message in iter(watcher.message, None) if message["type"] != "beat"]
    assert messages == [{"type": "gone"}]


def test_a_socket_is_refused_to_another_site_and_for_an_unknown_table(host, view):
    for token, options, status in (
        (view["token"], {"origin": "https://other.test"}, 403),
        ("A" * 22, {}, 404),
    ):
        with pytest.raises(websocket.WebSocketBadStatusException) as refused:
            host.watch(token, **options)
        assert refused.value.status_code == status


def test_an_offer_of_compression_is_declined(host, view):
    with host.watch(
        view["token"], header=["Sec-WebSocket-Extensions: permessage-deflate"]
    ) as watcher:
        assert "sec-websocket-extensions" not in watcher.connection.getheaders()


def test_a_quiet_table_sends_a_heartbeat(host, view):
    with host.watch(view["token"]) as watcher:
        watcher.view()
        assert watcher.message() == {"type": "beat"}


def test_nothing_said_on_a_socket_counts_and_a_flood_ends_it(host, view):
    def is_cut_off():
        try:
            watcher.connection.send("x" * 1000)
        except (OSError, websocket.WebSocketException):
            return True
        return False

    with host.watch(view["token"]) as watcher:
        watcher.connection.send('{"type": "draw", "id": "a", "base": 0}')
        host.record(view, type="close")
        assert watcher.view(version=1)["hand"] == 1
        wait_for(is_cut_off, "the flood to be cut off")
