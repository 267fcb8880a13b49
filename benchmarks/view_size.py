"""Weighs the host's view after 60 wins against release 0.2.0's, which it takes from git.

Run from the repository's root: python -m benchmarks.view_size
"""

import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from tests.servers import Client, Server

ROOT = Path(__file__).resolve().parents[1]
RELEASE = "c3a12e7"
PLAYERS = ["嫲嫲", "阿明", "Ken", "二家姐"]
WINS: dict[str, dict[str, Any]] = {
    "paumajai": {"type": "self_draw", "horses": 2},
    "hongkong": {"type": "self_draw", "faan": 5},
}


def earlier_release(folder: Path) -> Path:
    """A command that serves it."""
    folder.mkdir()
    archive = subprocess.run(["git", "archive", RELEASE], cwd=ROOT, capture_output=True, check=True)
    subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
    command = folder / "serve"
    command.write_text(f"#!{sys.executable}\nfrom paumajai.cli import main\nmain()\n")
    command.chmod(0o755)
    return command


def view_bytes(server: Server, game: str) -> int:
    host = Client(server.url)
    view = host.open_table(game=game, name="星期五枱", players=PLAYERS)
    for hand in range(60):
        view = host.record(view, winner=hand % 4, **WINS[game])
    return len(host.get(f"/api/tables/{view['token']}").body)


def main() -> None:
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        command = earlier_release(folder / "release")
        with Server(folder / "old", command=command) as old, Server(folder / "new") as new:
            for game in WINS:
                before, now = view_bytes(old, game), view_bytes(new, game)
                print(f"{game}: {now:,} bytes, against {before:,} at 0.2.0: {now / before:.2f}×")


if __name__ == "__main__":
    main()
