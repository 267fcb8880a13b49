"""HTTPS through real nginx, with the configuration in deploy/."""

import http.client
import json
from contextlib import closing
from urllib.request import HTTPSHandler

import pytest

from paumajai.web.http.rate_limits import PER_MINUTE
from tests.nginx import nginx
from tests.servers import Client, Server

BEHIND_A_PROXY = {"PAUMAJAI_TRUSTED_PROXIES": "1", "PAUMAJAI_RATE_LIMITS": "on"}


@pytest.fixture
def proxy(tmp_path):
    with (
        Server(tmp_path / "data", env=BEHIND_A_PROXY) as server,
        nginx(tmp_path / "nginx", server.port) as running,
    ):
        yield running


def test_a_table_is_scored_and_watched_over_https(proxy):
    host, friend = (Client(proxy.url, HTTPSHandler(context=proxy.trust)) for _ in range(2))
    view = host.post("/api/tables", headers={"Origin": proxy.url}).json
    assert view["url"] == f"{proxy.url}/t/{view['token']}"
    assert [cookie.secure for cookie in host.cookies] == [True]
    with friend.watch(view["token"], origin=proxy.url, sslopt={"context": proxy.trust}) as watcher:
        watcher.view(version=0)
        host.record(view, type="draw")
        assert watcher.view(version=1)["url"] == view["url"]


def test_each_phone_behind_the_proxy_has_its_own_rate_limit_whatever_it_claims(proxy):
    def try_import(source, claimed):
        address = proxy.url.removeprefix("https://")
        line = http.client.HTTPSConnection(address, source_address=(source, 0), context=proxy.trust)
        with closing(line):
            line.request("POST", "/api/import", json.dumps({}), {"X-Forwarded-For": claimed})
            return line.getresponse().status

    limit = PER_MINUTE["imports"]
    statuses = [try_import("127.0.0.2", f"127.0.1.{number}") for number in range(limit + 1)]
    assert statuses.index(429) == limit
    assert try_import("127.0.0.3", "127.0.0.2") != 429


def test_forwarded_headers_are_ignored_unless_a_proxy_is_configured(tmp_path):
    with Server(tmp_path, env={"PAUMAJAI_RATE_LIMITS": "on"}) as server:
        phone = Client(server.url)
        claims = {"X-Forwarded-Proto": "https", "X-Forwarded-Host": "elsewhere.test"}
        assert phone.post("/api/tables", headers=claims).json["url"].startswith(server.url)
        statuses = [
            phone.post("/api/import", headers={"X-Forwarded-For": f"127.0.1.{number}"}).status
            for number in range(PER_MINUTE["imports"] + 1)
        ]
        assert statuses[-1] == 429


def test_plain_http_is_sent_on_to_https(proxy):
    with closing(http.client.HTTPConnection("127.0.0.1", proxy.plain_port)) as browser:
        browser.request("GET", "/help")
        assert browser.getresponse().headers["Location"] == "https://mahjong.example.org/help"
