"""What `paumajai serve` prints once it is listening."""

import sys

import click
from qrcode.main import QRCode


def print_banner(local_url: str, phone_url: str | None) -> None:
    click.echo(f"paumajai is serving at {local_url}")
    if phone_url is None:
        click.echo("Only this machine can reach it.")
        return
    click.echo(f"On a phone, open {phone_url}")
    if (sys.stdout.encoding or "").lower().startswith("utf"):
        code = QRCode(border=2)
        code.add_data(phone_url)
        # On a terminal this fixes the colours, since a dark one would invert the code.
        code.print_ascii(tty=sys.stdout.isatty())
