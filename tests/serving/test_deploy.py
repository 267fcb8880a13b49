"""The files in deploy/, as far as they can be tried without running systemd."""

import configparser
import json
import os
import shlex
import subprocess
import time
from pathlib import Path

import pytest
import yaml

from paumajai.config import LONGEST_TRANSFER_SECONDS
from tests.caddy import CADDYFILE
from tests.servers import COMMAND, clean_environment

DEPLOY = Path(__file__).parents[2] / "deploy"
INSTALLED = "/opt/paumajai/bin/paumajai"
SERVICES = ["paumajai.service", "paumajai-backup.service"]


def analyze(*arguments):
    outcome = subprocess.run(
        ["systemd-analyze", *arguments], capture_output=True, text=True, check=False
    )
    return outcome.returncode, outcome.stderr


def test_systemd_accepts_the_units_without_a_remark(tmp_path):
    units = [tmp_path / name for name in (*SERVICES, "paumajai-backup.timer")]
    for unit in units:  # It looks for the program too.
        unit.write_text((DEPLOY / unit.name).read_text().replace(INSTALLED, str(COMMAND)))
    status, remarks = analyze("verify", *units)
    assert (status, [line for line in remarks.splitlines() if "paumajai" in line]) == (0, [])


@pytest.mark.parametrize("name", SERVICES)
def test_systemd_rates_a_service_as_little_exposed(name):
    assert analyze("security", "--offline=true", "--threshold=20", DEPLOY / name)[0] == 0  # of 100


def test_caddy_drops_a_stalled_client_but_no_transfer_that_the_app_allows():
    adapted = json.loads(subprocess.check_output(["caddy", "adapt", "--config", CADDYFILE]))
    (server,) = adapted["apps"]["http"]["servers"].values()
    headers, writing, reading = (
        server[f"{step}_timeout"] / 1e9 for step in ("read_header", "write", "read")
    )
    assert 0 < headers < LONGEST_TRANSFER_SECONDS < writing < reading


def test_the_nightly_backup_keeps_the_last_fourteen_and_touches_no_other_file(
    table, command, tmp_path
):
    unit = configparser.ConfigParser()
    unit.read(DEPLOY / "paumajai-backup.service")
    line = unit["Service"]["ExecStart"].replace("/var/lib", str(tmp_path))
    (folder := tmp_path / "paumajai-backups").mkdir()
    older = [folder / f"paumajai-2020-01-{day}T053000Z.sqlite3" for day in range(10, 30)]
    for file in (*older, folder / "paumajai-before-the-upgrade.sqlite3"):
        file.touch()

    assert "Backed up 1 table" in command(*shlex.split(line)[1:]).output

    *kept, newest, other = sorted(folder.iterdir())
    assert (kept, other.name) == (older[-13:], "paumajai-before-the-upgrade.sqlite3")
    nowhere = f"sqlite:///{tmp_path}/nowhere"
    assert command(*shlex.split(line)[1:], database_url=nowhere).exit_code == 1
    assert len(list(folder.iterdir())) == 15  # A failed backup drops no old one.
    assert "Restored 1 table" in command("restore", newest, database_url=nowhere).output


def test_the_container_recipe_backs_up_at_half_past_five_in_hong_kong(table, config, tmp_path):
    service = yaml.safe_load((DEPLOY / "compose.yaml").read_text())["services"]["backup"]
    line = service["command"].replace(" /backup-", f" {DEPLOY}/backup-")
    line = line.replace(" /backups", f" {tmp_path}/backups")
    # In its place, `sleep` notes how long it was asked for, and fails on the second night.
    (sleep := tmp_path / "sleep").write_text('#!/bin/sh\nset -C\necho "$1" >"$0.seconds"\n')
    sleep.chmod(0o755)
    path = os.pathsep.join(map(str, (tmp_path, COMMAND.parent, os.environ["PATH"])))
    env = clean_environment(PATH=path, PAUMAJAI_DATABASE_URL=config.database_url)

    started = int(time.time())
    ran = subprocess.run(shlex.split(line), env=env, capture_output=True, text=True, check=False)

    assert ran.stdout.count("Backed up 1 table") == len(list(tmp_path.glob("backups/*"))) == 1
    seconds = int((tmp_path / "sleep.seconds").read_text())
    wakings = (time.gmtime(now + seconds) for now in range(started, int(time.time()) + 1))
    assert (21, 30, 0) in [moment[3:6] for moment in wakings]
