"""The `paumajai` command. Commands import what they need when run: see `paumajai.serving`."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

from paumajai.config import Config, postgres_url

if TYPE_CHECKING:
    from paumajai.store.store import Store

data_option = click.option(
    "--data",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="The data folder.  [default: this user's application data folder]",
)


@click.group()
@click.version_option(package_name="paumajai")
def main() -> None:
    """A live score keeper for mahjong and card games."""


@main.command()
@click.option(
    "--host", default="0.0.0.0", show_default=True, help="127.0.0.1 keeps other machines out."
)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8000,
    envvar="PORT",
    show_default=True,
    show_envvar=True,
)
@data_option
@click.option("--workers", type=click.IntRange(1, 64), default=1, show_default=True)
def serve(host: str, port: int, data: Path | None, workers: int) -> None:
    """Migrate the database and serve the app."""
    from paumajai.serving import server

    server.serve(Config.from_environment(data), host, port, workers)


@main.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.option(
    "--keep",
    type=click.IntRange(min=1),
    metavar="N",
    help="FILE is a folder: add a dated backup to it, and keep only the newest N.",
)
@data_option
def backup(file: Path, keep: int | None, data: Path | None) -> None:
    """Copy the whole database into a new FILE. The server can keep running."""
    from paumajai.store import backups

    if keep:
        file = backups.dated_file(file)
    count = backups.back_up(_database_url(data), file)
    if keep:
        backups.drop_older(file, keep)
    click.echo(f"Backed up {_tables(count)} to {file}. It holds their secret links.")


@main.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@data_option
def restore(file: Path, data: Path | None) -> None:
    """Fill an empty database from a backup FILE."""
    from paumajai.store import backups

    count = backups.restore(file, _database_url(data))
    click.echo(f"Restored {_tables(count)}.")


@main.command()
@click.argument("url")
@data_option
def move_to_postgres(url: str, data: Path | None) -> None:
    """Copy a stopped SQLite installation into the empty PostgreSQL database at URL."""
    from paumajai.store import backups

    target = postgres_url(url)
    if target is None:
        raise click.UsageError("URL must look like postgresql://USER:PASSWORD@HOST/NAME.")
    count = backups.move(Config.from_environment(data).database_url, target)
    click.echo(f"Moved {_tables(count)}. The SQLite file is kept, and marked as moved.")
    click.echo("Now set PAUMAJAI_DATABASE_URL to that URL and start the server.")


@main.command()
@data_option
def check(data: Path | None) -> None:
    """Replay every table's log and report damage. The server can keep running."""
    from paumajai.upkeep.checkup import Checkup

    faults = 0
    with _store(data) as store:
        checkup = Checkup(store)
        for damage in checkup.damage():
            faults += 1
            click.echo(damage)
    entries = "1 entry" if checkup.entries == 1 else f"{checkup.entries:,} entries"
    checked = f"{_tables(checkup.tables)} with {entries}"
    if faults:
        raise click.ClickException(f"Checked {checked}, and found damage: {faults} above.")
    click.echo(f"Checked {checked}: no damage.")


@main.command()
@data_option
def stats(data: Path | None) -> None:
    """Count what is stored and how much is in use. The server can keep running."""
    from paumajai.upkeep.statistics import figures

    with _store(data) as store:
        for label, figure in figures(store):
            click.echo(f"{label + ':':<28}{figure:>12}")


@main.command()
@click.argument("link")
@data_option
def delete(link: str, data: Path | None) -> None:
    """Delete the table, circle or result page at LINK, for good. The server can keep running."""
    from paumajai.upkeep import removal

    token = removal.token_in(link)
    if token is None:
        raise click.UsageError("LINK must be a whole link to a table, a circle or a result.")
    with _store(data) as store:
        deleted = removal.delete(store, token)
    if deleted is None:
        raise click.ClickException("Nothing is at that link, so nothing was deleted.")
    click.echo(f"Deleted {deleted}.")


@contextmanager
def _store(data: Path | None) -> Iterator["Store"]:
    from paumajai.store import migrate
    from paumajai.store.store import Store

    database_url = _database_url(data)
    migrate.require_current_schema(database_url)
    with migrate.opened(database_url) as database:
        yield Store(database.engine)


def _database_url(data: Path | None) -> str:
    from paumajai.store import migrate

    config = Config.from_environment(data)
    file = migrate.sqlite_file(config.database_url)
    if data and (file is None or file.parent != config.data_dir):
        shown = migrate.shown(config.database_url)
        click.echo(f"--data is ignored, because PAUMAJAI_DATABASE_URL names {shown}.", err=True)
    return config.database_url


def _tables(count: int) -> str:
    return "1 table" if count == 1 else f"{count:,} tables"
