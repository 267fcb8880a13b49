"""Runs the `*.test.js` of `node/` and of each game: browser modules that need no DOM."""

import subprocess
from pathlib import Path

import pytest

TESTS = Path(__file__).parent
FILES = sorted([*TESTS.glob("node/*.test.js"), *TESTS.glob("games/*/*.test.js")])


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.name)
def test_in_node(file):
    run = subprocess.run(["node", "--test", file], capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stdout + run.stderr
