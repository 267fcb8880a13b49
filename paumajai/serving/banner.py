"""What `paumajai serve` prints once it is listening."""

import sys

import click
from qrcode.main import QRCode

# Indexed by (upper module is dark, lower module is dark): one character holds two rows.
HALF_BLOCKS = {(False, False): " ", (True, False): "▀", (False, True): "▄", (True, True): "█"}


def print_banner(local_url: str, phone_url: str | None) -> None:
    click.echo(f"paumajai is serving at {local_url}")
    if phone_url is None:
        click.echo("Only this machine can reach it.")
        return
    click.echo(f"On a phone, open {phone_url}")
    if (sys.stdout.encoding or "").lower().startswith("utf"):
        for line in qr_lines(phone_url):
            # Fixed colours, because a dark terminal would invert the code.
            click.secho(line, fg="black", bg="bright_white")


def qr_lines(url: str) -> list[str]:
    code = QRCode(border=2)
    code.add_data(url)
    rows = code.get_matrix()
    rows.append([False] * len(rows))  # A code's height is odd.
    return [
        "".join(HALF_BLOCKS[pair] for pair in zip(upper, lower, strict=True))
        for upper, lower in zip(rows[::2], rows[1::2], strict=True)
    ]
