"""Data written by every released version still opens, with the same figures."""

from importlib.metadata import version
from pathlib import Path

import pytest

from tests.circles import CircleOnPhone
from tests.phones import Phone
from tests.releases.keep import figures


def test_this_version_has_left_its_data_for_later_ones():
    assert (Path(__file__).with_name(version("paumajai")) / "expected.json").exists()


@pytest.mark.both_databases
def test_an_old_database_opens_with_the_same_figures(old_database, app, command, expected):
    host = Phone(app)
    host.client.set_cookie("device", expected["device"])
    for then in expected["tables"].values():
        table = host.at(then["token"])
        assert {"token": table.token, **figures(table)} == then
        assert table.view["role"] == "host"
    circle = CircleOnPhone(host, expected["circle"]["token"])
    assert circle.totals == expected["circle"]["totals"]
    assert list(map(list, circle.transfers)) == expected["circle"]["transfers"]
    assert "二家姐" in host.client.get(expected["result"]).text
    assert "no damage" in command("check").output


def test_old_exports_import_with_the_same_totals(release, phone, expected):
    for name, then in expected["tables"].items():
        importer = phone()
        file = (release / f"{name}.json").read_bytes()
        table = importer.took(importer.client.post("/api/import", data=file))
        assert table.totals == then["totals"]
