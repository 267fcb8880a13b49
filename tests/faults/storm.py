"""Two servers on one database, broken again and again while tables are scored and watched.

The seed fixes the faults and their order. Where in a request each one lands is up to the machine.
"""

import os
import signal
import threading
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, suppress
from pathlib import Path
from random import Random

from paumajai.games.catalog import GAMES
from paumajai.games.protocol import Game
from tests.faults.nights import Night, OnlineNight, ScoredNight
from tests.postgres import Postgres
from tests.servers import Server, run_command, wait_for


def weather_a_storm(
    folder: Path, postgres: Postgres | None, *, faults: int, each: int, seed: int
) -> Counter[str]:
    """Raises AssertionError if anything was lost. Returns a count of what happened.

    `each` is how many tables every game has.
    """
    chance = Random(seed)
    env = {"PAUMAJAI_DATABASE_URL": postgres.new_database()} if postgres else {}
    tally: Counter[str] = Counter()
    calm = threading.Event()
    with ExitStack() as stack:
        servers = [stack.enter_context(Server(folder, workers=2, env=env)) for _ in range(2)]
        nights = [_open(game, [s.url for s in servers], chance) for game in GAMES * each]
        viewers = [viewer for night in nights for viewer in night.viewers]
        pool = stack.enter_context(ThreadPoolExecutor(len(nights) + len(viewers)))
        stack.callback(calm.set)
        for viewer in viewers:
            stack.callback(viewer.leave)
        watching = [pool.submit(viewer.watch) for viewer in viewers]
        playing = [pool.submit(_play, night, calm) for night in nights]

        kinds = _kinds_of_fault(postgres)
        order = list(kinds) * faults
        for name in chance.sample(order[:faults], faults):
            _wait_for_progress(nights, watching + playing)
            kinds[name](chance.choice(servers), chance)
            tally[name] += 1
        _wait_for_progress(nights, watching + playing)

        calm.set()
        for future in playing:
            future.result()
        for night in nights:
            night.verify()
        _raise_any_failure(watching)
        checked = run_command("check", "--data", folder, env=env)
        assert checked.returncode == 0, checked.stdout
        for server in servers:
            assert "Traceback" not in server.log, server.log
            assert not any(night.view["token"] in server.log for night in nights)
    return sum((night.tally for night in nights), tally)


def _open(game: Game, urls: list[str], chance: Random) -> Night:
    return (OnlineNight if game.online else ScoredNight)(urls, chance, game.name)


def _play(night: Night, calm: threading.Event) -> None:
    while not calm.wait(0.1):
        night.step()


def _wait_for_progress(nights: list[Night], futures: list[Future[None]]) -> None:
    """Each fault then strikes a system that is really at work."""
    scored = [night for night in nights if isinstance(night, ScoredNight)]
    before = [len(night.acknowledged) for night in scored]

    def every_table_has_moved() -> bool:
        _raise_any_failure(futures)
        return all(len(n.acknowledged) > count + 1 for n, count in zip(scored, before, strict=True))

    wait_for(every_table_has_moved, "scoring to resume")


def _raise_any_failure(futures: list[Future[None]]) -> None:
    for future in futures:
        if future.done():
            future.result()


def _kinds_of_fault(postgres: Postgres | None) -> dict[str, Callable[[Server, Random], None]]:
    def kill_worker(server: Server, chance: Random) -> None:
        with suppress(ProcessLookupError):
            os.kill(chance.choice(wait_for(server.worker_pids, "a worker")), signal.SIGKILL)

    def kill_server(server: Server, _: Random) -> None:
        server.kill()
        server.start()

    def bounce_database(end: Callable[[], None], chance: Random) -> None:
        end()
        time.sleep(chance.random())  # The length of the outage.
        postgres.start()

    kinds = {
        "workers killed": kill_worker,
        "servers killed": kill_server,
        "servers restarted": lambda server, _: server.restart(),
    }
    if postgres:
        kinds["PostgreSQL crashes"] = lambda _, chance: bounce_database(postgres.crash, chance)
        kinds["PostgreSQL restarts"] = lambda _, chance: bounce_database(postgres.stop, chance)
    return kinds
