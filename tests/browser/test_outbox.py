"""The outbox needs no DOM, so `tests/node/outbox/` runs it in Node against a real server."""

import os
import subprocess
from pathlib import Path

import pytest

FOLDER = Path(__file__).parents[1] / "node" / "outbox"


@pytest.mark.parametrize("name", ["stories", "model", "scorers"])
def test_the_outbox_in_node(server, name):
    run = subprocess.run(
        ["node", FOLDER / f"{name}.test.js"],
        env=os.environ | {"SERVER_URL": server.url},
        capture_output=True,
        text=True,
        check=False,
    )
    assert run.returncode == 0, run.stdout + run.stderr
