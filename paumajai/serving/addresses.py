"""The listening socket, and the addresses at which people can reach it."""

import errno
import ipaddress
import platform
import socket
import subprocess
from contextlib import suppress

import ifaddr
from click import ClickException

BACKLOG = 4096
UNSENT_BYTES = 64 * 1024
SILENT_SECONDS = 30
# Bridges and tunnels have addresses too, but no phone on the Wi-Fi can reach those.
VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "tun", "utun", "bridge")
# WSL puts a private address on the loopback adapter, for DNS.
LOOPBACK_ADAPTERS = ("lo", "lo0")


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    ipv4_too = host == "::" and socket.has_dualstack_ipv6()
    try:
        listener = socket.create_server(
            (host, port), family=family, backlog=BACKLOG, dualstack_ipv6=ipv4_too
        )
    except OSError as error:
        raise ClickException(_why_not_listening(error, host, port)) from error
    # Connections inherit this. With the kernel's own megabytes of unsent data, a slow reader would
    # show no progress for minutes. Some builds of Python, and some kernels, lack the option.
    with suppress(AttributeError, OSError):
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NOTSENT_LOWAT, UNSENT_BYTES)
    # A connection joins the queue only when it speaks, so hundreds that were opened in silence
    # cannot all be read at once. Only Linux has the option.
    with suppress(AttributeError, OSError):
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_DEFER_ACCEPT, SILENT_SECONDS)
    return listener


def _why_not_listening(error: OSError, host: str, port: int) -> str:
    if error.errno == errno.EADDRINUSE:
        return f"Port {port} is in use. Stop the program that has it, or choose another --port."
    if error.errno == errno.EACCES:
        return f"This user may not listen on port {port}. Choose a --port above 1023."
    return f"Cannot listen on {host}: {error.strerror}. --host takes an address of this machine."


def local_url(host: str, port: int) -> str:
    """The address for a browser on this machine, given the address that the socket is bound to."""
    return _url("localhost" if ipaddress.ip_address(host).is_unspecified else host, port)


def network_url(host: str, port: int) -> str | None:
    """The address for other devices, or None if they cannot reach the socket."""
    bound = ipaddress.ip_address(host)
    if bound.is_loopback or _is_behind_wsl_nat():
        return None
    if not bound.is_unspecified:
        return _url(host, port)
    address = _interface_address(4) or _interface_address(bound.version)
    return _url(address, port) if address else None


def why_phones_cannot_reach(host: str) -> str | None:
    """For a socket with no `network_url`. None if the operator chose that."""
    if ipaddress.ip_address(host).is_loopback:
        return None
    if _is_behind_wsl_nat():
        return (
            "WSL's own network is hidden from phones. Use a tunnel, or set networkingMode=mirrored"
            " in .wslconfig and let the port through the Hyper-V firewall."
        )
    return "It has no address on a network. Join the Wi-Fi and start it again, or use a tunnel."


def _is_behind_wsl_nat() -> bool:
    """WSL 1, whose kernel says `Microsoft`, shares the network of Windows."""
    if "microsoft" not in platform.release():
        return False
    try:
        mode = subprocess.check_output(["wslinfo", "--networking-mode"], text=True, timeout=5)
    except (OSError, subprocess.SubprocessError):
        return True  # Too old to have another mode.
    return mode.strip() not in ("mirrored", "bridged")


def _interface_address(version: int) -> str | None:
    addresses = [
        ipaddress.ip_address(ip.ip if isinstance(ip.ip, str) else ip.ip[0])
        for adapter in ifaddr.get_adapters()
        if not adapter.nice_name.startswith(VIRTUAL_ADAPTERS)
        and adapter.nice_name.partition(":")[0] not in LOOPBACK_ADAPTERS
        for ip in adapter.ips
    ]
    reachable = [
        address
        for address in addresses
        if address.version == version and not (address.is_loopback or address.is_link_local)
    ]
    home_network_first = sorted(reachable, key=lambda address: not address.is_private)
    return str(home_network_first[0]) if reachable else None


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
