"""The `paumajai` command. Commands import what they need when run: see `paumajai.serving`."""

from pathlib import Path

import click

from paumajai.config import Config

data_option = click.option(
    "--data",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="The data folder.  [default: this user's application data folder]",
)


@click.group()
@click.version_option(package_name="paumajai")
def main() -> None:
    """A live score keeper for 跑馬仔 mahjong and 四川跑得快."""


@main.command()
@click.option(
    "--host", default="0.0.0.0", show_default=True, help="127.0.0.1 keeps other machines out."
)
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True)
@data_option
@click.option("--workers", type=click.IntRange(1, 64), default=1, show_default=True)
def serve(host: str, port: int, data: Path | None, workers: int) -> None:
    """Migrate the database and serve the app."""
    from paumajai.serving import server

    server.serve(Config.from_environment(data), host, port, workers)
