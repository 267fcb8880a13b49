"""HTTPS through real Caddy and real nginx, with the files in deploy/, and through a tunnel."""

import http.client
from contextlib import closing
from dataclasses import replace
from urllib.parse import urlsplit
from urllib.request import HTTPSHandler

import pytest

from paumajai.web.http.rate_limits import PER_MINUTE
from tests.caddy import caddy
from tests.nginx import nginx
from tests.servers import Client, Server, free_port, wait_for

BEHIND_A_PROXY = {"PAUMAJAI_TRUSTED_PROXIES": "1", "PAUMAJAI_RATE_LIMITS": "on"}
FEW_IMPORTS = {"paumajai.web.http.rate_limits.PER_MINUTE": PER_MINUTE | {"imports": 2}}


@pytest.fixture(scope="module", params=[caddy, nginx])
def proxy(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("proxy")
    with (
        Server(folder / "data", env=BEHIND_A_PROXY, constants=FEW_IMPORTS) as server,
        request.param(folder / "proxy", server.port) as running,
    ):
        yield running


def test_a_table_is_scored_and_watched_over_https(proxy):
    host, friend = (Client(proxy.url, HTTPSHandler(context=proxy.trust)) for _ in range(2))
    reply = host.post("/api/tables", headers={"Origin": proxy.url})
    view = reply.json
    assert view["url"] == f"{proxy.url}/t/{view['token']}"
    assert [cookie.secure for cookie in host.cookies] == [True]
    assert "max-age" in reply.headers["Strict-Transport-Security"]
    with friend.watch(view["token"], origin=proxy.url, sslopt={"context": proxy.trust}) as watcher:
        watcher.view(version=0)
        host.record(view, type="draw")
        assert watcher.view(version=1)["url"] == view["url"]


def test_each_phone_behind_the_proxy_has_its_own_rate_limit_whatever_it_claims(proxy):
    def try_import(source, claimed):
        address = proxy.url.removeprefix("https://")
        line = http.client.HTTPSConnection(address, source_address=(source, 0), context=proxy.trust)
        with closing(line):
            line.request("POST", "/api/import", "{}", {"X-Forwarded-For": claimed})
            return line.getresponse().status

    assert [try_import("127.0.0.2", f"127.0.1.{number}") for number in range(3)] == [422, 422, 429]
    assert try_import("127.0.0.3", "127.0.0.2") == 422


def test_the_proxy_itself_refuses_long_headers(proxy):
    """The server would take these, so it never spends time on longer ones."""
    headers = {f"X-{number}": "a" * 4000 for number in range(12)}
    line = http.client.HTTPSConnection(proxy.url.removeprefix("https://"), context=proxy.trust)
    with closing(line):
        line.request("GET", "/healthz", headers=headers)
        assert line.getresponse().status in (400, 431)  # nginx, Caddy


def test_plain_http_is_sent_on_to_https(proxy):
    with closing(http.client.HTTPConnection("127.0.0.1", proxy.plain_port)) as browser:
        browser.request("GET", "/help", headers={"Host": urlsplit(proxy.url).hostname})
        location = urlsplit(browser.getresponse().headers["Location"])
    assert (location.scheme, location.path) == ("https", "/help")


def test_caddy_logs_a_failure_without_its_secret_link(tmp_path):
    token = "SecretSecretSecret1234"
    with caddy(tmp_path / "caddy", upstream_port=free_port()) as proxy:
        phone = Client(proxy.url, HTTPSHandler(context=proxy.trust))
        assert phone.get(f"/t/{token}", {"Referer": f"{proxy.url}/t/{token}"}).status == 502
        log = tmp_path / "caddy/log"
        wait_for(lambda: "connection refused" in log.read_text(), "the failure to be logged")
    assert token not in log.read_text()


@pytest.mark.parametrize(
    ("proxies", "peer", "scheme"),
    [
        (None, "127.0.0.1", "https"),
        (None, "::1", "https"),
        (None, "::ffff:127.0.0.1", "https"),
        (None, "192.0.2.7", "http"),
        (0, "127.0.0.1", "http"),
        (1, "192.0.2.7", "https"),
    ],
)
def test_a_tunnel_on_this_machine_needs_no_setting(config, new_app, proxies, peer, scheme):
    reply = (
        new_app(replace(config, trusted_proxies=proxies))
        .test_client()
        .post(
            "http://night.test/api/tables",
            headers={"X-Forwarded-Proto": "https", "X-Forwarded-Host": "elsewhere.test"},
            environ_base={"REMOTE_ADDR": peer},
        )
    )
    assert reply.json["url"].startswith(f"{scheme}://night.test/t/")
    assert ("Secure" in reply.headers["Set-Cookie"]) == (scheme == "https")
