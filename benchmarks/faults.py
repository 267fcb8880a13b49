"""The long fault run: `python -m benchmarks.faults`. It exits with an error if anything is lost."""

import tempfile
import time
from contextlib import nullcontext
from pathlib import Path

import click

from tests.faults.storm import weather_a_storm
from tests.postgres import Postgres


@click.command()
@click.option("--database", type=click.Choice(["postgresql", "sqlite"]), default="postgresql")
@click.option("--faults", default=200, show_default=True)
@click.option("--each", default=2, show_default=True, help="Tables of each game.")
@click.option("--seed", default=1, show_default=True)
def main(database: str, faults: int, each: int, seed: int) -> None:
    started = time.monotonic()
    with (
        tempfile.TemporaryDirectory() as folder,
        Postgres() if database == "postgresql" else nullcontext() as postgres,
    ):
        tally = weather_a_storm(Path(folder), postgres, faults=faults, each=each, seed=seed)
    for name, count in sorted(tally.items()):
        click.echo(f"{count:8,} {name}")
    click.echo(f"Nothing was lost or counted twice, in {time.monotonic() - started:.0f} s.")


if __name__ == "__main__":
    main()
