"""What a host's table page fetches, cold: before it is live, and with every sheet."""

import re
from collections.abc import Iterable

from paumajai.web.assets.files import asset
from paumajai.web.assets.page_files import page_files
from tests.servers import Client, Server

WINS = {"paumajai": {"horses": 2}, "hongkong": {"faan": 5}}


def _measure(server: Server, game: str) -> list[float]:
    host = Client(server.url)
    view = host.open_table(game=game, name="星期五枱", players=["嫲嫲", "阿明", "Ken", "二家姐"])
    for hand in range(12):
        view = host.record(view, type="self_draw", winner=hand % 3, **WINS[game])
    page = f"/t/{view['token']}"
    felt, sheets = re.findall(r'href="([^"]+\.css)"', host.get(page).body.decode())
    files = page_files(f"games/{game}/main.js")
    live = [page, felt, asset("icons/icon.svg"), *map(asset, files.first)]
    ready = [*live, sheets, *map(asset, files.next)]
    every = [*ready, *(asset(path) for path in files.rest if "/counter/" not in path)]

    def kilobytes(paths: Iterable[str], encoding: str = "gzip") -> float:
        return sum(len(host.get(path, {"Accept-Encoding": encoding}).body) for path in paths) / 1024

    print(f"  {game}")
    stages = {"to go live": live, "ready to score": ready, "every sheet": every}
    for label, paths in stages.items():
        sizes = f"gzip {kilobytes(paths):5.1f}  brotli {kilobytes(paths, 'br'):5.1f}"
        print(f"    {label:18}{len(paths):4} files  {sizes}")
    return list(map(kilobytes, stages.values()))


def weigh(server: Server) -> None:
    print("The host's table page, cold, without the counter. Bodies, in KB of 1,024 bytes:")
    paumajai, hongkong = (_measure(server, game) for game in WINS)
    (live, _, whole), (their_live, _, their_whole) = paumajai, hongkong
    ratios = [their_live / live, their_whole / whole]
    targets = {
        "35 KB to go live": live <= 35,
        "80 KB with every sheet": whole <= 80,
        f"港式 within 10% ({ratios[0]:.2f} live, {ratios[1]:.2f} whole)": max(ratios) <= 1.1,
    }
    for target, met in targets.items():
        print(f"  target, {target}: {'met' if met else 'MISSED'}")
