import ifaddr
import pytest

from paumajai.serving.addresses import local_url, network_url
from paumajai.serving.banner import print_banner


@pytest.fixture
def adapters(monkeypatch):
    def plug_in(**addresses):
        found = [
            ifaddr.Adapter(name, name, [ifaddr.IP(address, 24, name)])
            for name, address in addresses.items()
        ]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)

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


def test_an_ipv6_address_is_bracketed():
    assert local_url("::1", 8000) == "http://[::1]:8000"


def test_a_qr_code_is_printed_only_when_phones_can_reach_the_server(capsys):
    print_banner("http://localhost:8000", "http://192.168.1.20:8000")
    assert "█▀▀▀▀▀█" in capsys.readouterr().out  # the top of a finder square
    print_banner("http://127.0.0.1:8000", None)
    assert "█" not in capsys.readouterr().out
