import platform
import select
import socket
import sys

import ifaddr
import pytest

from paumajai.serving.addresses import listen, local_url, network_url, why_phones_cannot_reach
from paumajai.serving.banner import print_banner


@pytest.fixture
def adapters(monkeypatch):
    def plug_in(**addresses):
        found = [
            ifaddr.Adapter(name, name, [ifaddr.IP(address, 24, name)])
            for name, address in addresses.items()
        ]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
        monkeypatch.setattr(platform, "release", lambda: "6.1.0")

    return plug_in


def test_phones_are_given_the_address_on_the_wifi(adapters):
    adapters(lo="127.0.0.1", docker0="172.17.0.1", eth0="169.254.3.4", wlan0="192.168.1.20")
    assert network_url("0.0.0.0", 8000) == "http://192.168.1.20:8000"
    assert local_url("0.0.0.0", 8000) == "http://localhost:8000"


def test_phones_are_given_no_address_that_they_cannot_reach(adapters):
    adapters(lo="127.0.0.1", wlan0="192.168.1.20")
    assert network_url("127.0.0.1", 8000) is None
    adapters(lo="127.0.0.1")
    assert network_url("0.0.0.0", 8000) is None


@pytest.mark.parametrize(
    ("mode", "url"), [("mirrored", "http://192.168.1.20:8000"), ("nat", None), (None, None)]
)
def test_under_wsl_phones_get_the_wifi_address_or_the_reason_for_none(
    adapters, monkeypatch, tmp_path, mode, url
):
    adapters(lo="10.255.255.254", eth0="192.168.1.20" if url else "172.28.4.2")
    monkeypatch.setattr(platform, "release", lambda: "5.15.153.1-microsoft-standard-WSL2")
    monkeypatch.setenv("PATH", str(tmp_path))
    if mode:
        (tmp_path / "wslinfo").write_text(f"#!/bin/sh\necho {mode}\n")
        (tmp_path / "wslinfo").chmod(0o700)
    assert network_url("0.0.0.0", 8000) == url
    assert url or "networkingMode=mirrored" in why_phones_cannot_reach("0.0.0.0")


def test_every_ipv6_address_means_every_ipv4_address_too(adapters):
    with listen("::", 0) as listener:
        socket.create_connection(("127.0.0.1", listener.getsockname()[1])).close()
    adapters(wlan0="192.168.1.20")
    assert network_url("::", 8000) == "http://192.168.1.20:8000"


def test_an_ipv6_address_is_bracketed():
    assert local_url("::1", 8000) == "http://[::1]:8000"


def test_a_qr_code_is_printed_only_when_phones_can_reach_the_server(capsys):
    print_banner("http://localhost:8000", "http://192.168.1.20:8000")
    assert "█▀▀▀▀▀█" in capsys.readouterr().out  # the top of a finder square
    print_banner("http://127.0.0.1:8000", None)
    assert "█" not in capsys.readouterr().out


def test_on_linux_a_connection_is_accepted_only_once_it_speaks():
    with (
        listen("127.0.0.1", 0) as listener,
        socket.create_connection(listener.getsockname()) as line,
    ):
        is_waiting = bool(select.select([listener], [], [], 0.1)[0])
        assert is_waiting == (sys.platform != "linux")
        line.send(b"G")
        assert select.select([listener], [], [], 30)[0]


@pytest.mark.parametrize("option", ["TCP_NOTSENT_LOWAT", "TCP_DEFER_ACCEPT"])
def test_it_listens_on_a_python_that_lacks_a_socket_option(monkeypatch, option):
    monkeypatch.delattr(socket, option, raising=False)
    with listen("127.0.0.1", 0) as listener:
        socket.create_connection(listener.getsockname()).close()
