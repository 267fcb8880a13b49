"""What stepping through a long night costs, in each game, on a real server.

Run from the repository's root: python -m benchmarks.steps [--game NAME]
"""

import statistics
import tempfile
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial
from importlib import import_module
from pathlib import Path
from random import Random
from typing import Any

import click
from pydantic import ValidationError

from paumajai.games.protocol import Start
from paumajai.ledger.refusals import Refusal
from tests.games.nights import SCORE_TABLES
from tests.servers import Client, Server

Json = dict[str, Any]

LONGEST, LONG, MIDDLING, SHORT = 20_000, 15_000, 2_000, 150
DIFFERENT_ENTRIES = 200
PAIRS = 150
HEADINGS = (
    "Game",
    f"An entry and an undo, at {LONG:,} against {SHORT}",
    f"Correcting the first of {LONGEST:,}, ms",
    f"Of {MIDDLING:,}, ms",
    "Importing mostly corrections, against a plain log",
)


def scoring_entries(name: str, view: Json) -> list[Json]:
    """Those of the game's samples that a default table takes, in any state."""
    game, chance = SCORE_TABLES[name], Random(1)
    samples, setup = import_module(f"tests.games.{name}.samples"), game.set_up(Start(game=name))
    found: list[Json] = []
    while len(found) < DIFFERENT_ENTRIES:
        for entry in samples.events(chance, partial(chance.choice, setup.seats), view):
            with suppress(Refusal, ValidationError):
                if game.apply(setup, game.events.validate_python(entry), 1)[1]:
                    found.append(entry)
    return found


def mostly_corrections(entries: Iterable[Json]) -> Iterator[Json]:
    """Nine rows in ten insert before, or amend, any earlier entry."""
    chance, standing = Random(2), list[int]()
    for seq, event in enumerate(entries, start=1):
        if seq % 10 == 1:
            yield event
        elif seq % 2:
            yield {"type": "insert", "before": chance.choice(standing), "event": event}
        else:
            yield {"type": "amend", "target": chance.choice(standing), "event": event}
            continue
        standing.append(seq)


class Bench:
    def __init__(self, host: Client, game: str) -> None:
        self.host = host
        view = host.open_table(game=game)
        self.empty = host.get(f"/api/tables/{view['token']}/export.json").json
        self.pool = scoring_entries(game, view)
        # One that the state cannot forbid, and that moves points.
        self.entry = next(
            entry for entry in self.pool if self._moves_points(host.open_table(game=game), entry)
        )

    def _moves_points(self, view: Json, entry: Json) -> bool:
        body = {"id": "1", "base": 0, **entry}
        reply = self.host.post(f"/api/tables/{view['token']}/events", body)
        return reply.status == 201 and any(reply.json["recent"][-1]["deltas"])

    def plain(self, count: int) -> list[Json]:
        return Random(count).choices(self.pool, k=count)

    def imported(self, events: Iterable[Json]) -> tuple[Json, float]:
        at = self.empty["opened_at"]
        rows = [
            {"seq": seq, "id": f"entry-{seq}", "at": at, "event": event}
            for seq, event in enumerate(events, start=1)
        ]
        started = time.perf_counter()
        reply = self.host.post("/api/import", {**self.empty, "version": len(rows), "events": rows})
        assert reply.status == 201, reply.json
        return reply.json, time.perf_counter() - started

    def long_against_short(self) -> float:
        """The two tables take turns, so that a busy moment slows both."""
        views = [self.imported(self.plain(count))[0] for count in (LONG, SHORT)]
        times: list[list[float]] = [[], []]
        for _ in range(PAIRS):
            for index, view in enumerate(views):
                started = time.perf_counter()
                views[index] = self.host.record(self.host.record(view, **self.entry), type="undo")
                times[index].append(time.perf_counter() - started)
        return statistics.median(times[0]) / statistics.median(times[1])

    def first_corrected(self, view: Json) -> float:
        times = []
        for event in (self.entry, None) * 3:
            started = time.perf_counter()
            view = self.host.record(view, type="amend", target=1, event=event)
            times.append(time.perf_counter() - started)
        return statistics.median(times) * 1000

    def figures(self) -> list[str]:
        middling, _ = self.imported(self.plain(MIDDLING))
        longest, plain = self.imported(self.plain(LONGEST))
        _, corrections = self.imported(mostly_corrections(self.plain(LONGEST)))
        return [
            f"{self.long_against_short():.2f}×",
            f"{self.first_corrected(longest):.0f}",
            f"{self.first_corrected(middling):.0f}",
            f"{corrections / plain:.2f}× ({corrections:.1f} s, {plain:.1f} s)",
        ]


@click.command(help=__doc__)
@click.option("--game", "games", multiple=True, type=click.Choice(list(SCORE_TABLES)))
def main(games: tuple[str, ...]) -> None:
    print(f"| {' | '.join(HEADINGS)} |\n{'|---' * len(HEADINGS)}|")
    for game in games or SCORE_TABLES:
        with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server:
            print(f"| {game} | {' | '.join(Bench(Client(server.url), game).figures())} |")


if __name__ == "__main__":
    main()
