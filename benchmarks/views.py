"""Weighs the host's view against release 1's, which it takes from git."""

import subprocess
import sys
import tempfile
from pathlib import Path

from tests.servers import Client, Server

ROOT = Path(__file__).resolve().parents[1]
RELEASE_1 = "1dd0dbb"
PLAYERS = ["嫲嫲", "阿明", "Ken", "二家姐"]
MULTIPLIERS = ["對對糊", "無鬼", "槓上開花", "七對", "清一色", "混一色", "海底撈月", "十三么"]
SWITCHES = {"multi_win": True, "chase": True}


def verdict(met: bool) -> str:
    return "met" if met else "MISSED"


def release_1(folder: Path) -> Path:
    """A command that serves it."""
    folder.mkdir()
    archive = subprocess.run(
        ["git", "archive", RELEASE_1], cwd=ROOT, capture_output=True, check=True
    )
    subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
    command = folder / "serve"
    command.write_text(f"#!{sys.executable}\nfrom paumajai.cli import main\nmain()\n")
    command.chmod(0o755)
    return command


def view_bytes(server: Server, rules: dict[str, object], **ticked: list[int]) -> int:
    """After 60 wins, so that the undo history is full."""
    host = Client(server.url)
    view = host.open_table(name="星期五枱", players=PLAYERS, rules={"max_horses": 12, **rules})
    for hand in range(60):
        view = host.record(view, type="self_draw", winner=hand % 4, horses=hand % 13, **ticked)
    return len(host.get(f"/api/tables/{view['token']}").body)


def compare_views(old: Server, new: Server) -> None:
    multipliers = {"multipliers": [{"name": name, "times": 2} for name in MULTIPLIERS]}
    print("The host's view with 12 horses, in bytes; now with eight multipliers, all on every win:")
    for label, rules in (("switches off", {}), ("一炮多響 and 追 on", SWITCHES)):
        before = view_bytes(old, rules)
        now = view_bytes(new, rules | multipliers, multipliers=list(range(8)))
        met = verdict(now <= 2 * before)
        print(f"  {label}: {before:,} at release 1, {now:,} now, {now / before:.2f}× (2×: {met})")


def main() -> None:
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        command = release_1(folder / "release")
        with Server(folder / "old", command=command) as old, Server(folder / "new") as new:
            compare_views(old, new)


if __name__ == "__main__":
    main()
