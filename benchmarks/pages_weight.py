"""What a host's table page fetches, cold: before it is live, and with every sheet."""

from collections.abc import Callable, Iterable
from typing import NamedTuple
from urllib.parse import urlsplit

from playwright.sync_api import Page

from paumajai.web.assets.files import asset, static_tree
from tests.servers import Client, Server

WINS = {"paumajai": {"horses": 2}, "hongkong": {"faan": 5}}


class Weight(NamedTuple):
    scripts: int
    live: float
    ready: float
    whole: float
    paths: set[str]


def _measure(phone: Callable[[Client], Page], server: Server, game: str) -> Weight:
    host = Client(server.url)
    view = host.open_table(game=game, name="星期五枱", players=["嫲嫲", "阿明", "Ken", "二家姐"])
    for hand in range(12):
        view = host.record(view, type="self_draw", winner=hand % 3, **WINS[game])
    page = phone(host)
    # Stops the timer on which a page that is slow to go live asks for its sheets anyway.
    page.clock.install(time=0)
    page.clock.pause_at(1)
    requested: list[str] = []
    page.on("request", lambda request: requested.append(urlsplit(request.url).path))
    page.goto(f"/t/{view['token']}")
    page.wait_for_selector("#status[data-status=live]")
    later = page.locator("#later").evaluate("({ dataset }) => [dataset.href, dataset.src]")
    page.clock.resume()
    page.wait_for_selector("body.ready")
    page.context.close()

    files = [path for path in requested if not path.startswith("/api/")]
    # A headless browser has no tab to fetch an icon for.
    first = {*files[: min(map(files.index, later))], asset("icons/icon.svg")}
    sheets = static_tree().needs(f"games/{game}/main.js")
    every = {*first, *files, *map(asset, sheets)}
    every = {path for path in every if "/counter/" not in path}

    def kilobytes(paths: Iterable[str], encoding: str = "gzip") -> float:
        return sum(len(host.get(path, {"Accept-Encoding": encoding}).body) for path in paths) / 1024

    print(f"  {game}")
    stages = {"before it is live": first, "ready to score": {*first, *files}, "every sheet": every}
    for label, paths in stages.items():
        sizes = f"gzip {kilobytes(paths):5.1f}  brotli {kilobytes(paths, 'br'):5.1f}"
        print(f"    {label:18}{len(paths):4} files  {sizes}")
    scripts = sum(path.endswith(".js") for path in first)
    return Weight(scripts, *map(kilobytes, stages.values()), every)


def weigh(phone: Callable[[Client], Page], server: Server) -> None:
    print("The host's table page, cold, without the counter. Bodies, in KB of 1,024 bytes:")
    paumajai, hongkong = (_measure(phone, server, game) for game in WINS)
    ratios = [hongkong.live / paumajai.live, hongkong.whole / paumajai.whole]
    targets = {
        f"at most 20 scripts before it is live ({paumajai.scripts})": paumajai.scripts <= 20,
        "35 KB before it is live": paumajai.live <= 35,
        "80 KB with every sheet": paumajai.whole <= 80,
        f"港式 within 10% ({ratios[0]:.2f} live, {ratios[1]:.2f} whole)": max(ratios) <= 1.1,
        "跑馬仔 loads nothing of 港式": not any("hongkong" in path for path in paumajai.paths),
    }
    for target, met in targets.items():
        print(f"  target, {target}: {'met' if met else 'MISSED'}")
