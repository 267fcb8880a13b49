"""Data written by every released version still opens, with the same figures."""

import json
from importlib.metadata import version
from pathlib import Path

import pytest

from tests.circles import CircleOnPhone
from tests.phones import Phone
from tests.releases.keep import book_figures, figures

WITH_A_BOOK = sorted(file.parent for file in Path(__file__).parent.glob("*/book.json"))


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


@pytest.mark.both_databases
@pytest.mark.parametrize("release", WITH_A_BOOK, ids=lambda folder: folder.name)
def test_an_old_key_leads_a_new_phone_to_the_same_account_book(old_database, release, phone):
    then, new_phone = json.loads((release / "book.json").read_bytes()), phone()
    assert new_phone.client.post("/api/keys/claim", json={"key": then["key"]}).status_code == 200
    circle = CircleOnPhone(new_phone, then["circle"])
    assert circle.view["role"] == "owner"
    assert book_figures(circle, map(new_phone.at, then["tables"])) == then["figures"]


def test_old_exports_import_with_the_same_totals(release, phone, expected):
    for name, then in expected["tables"].items():
        importer = phone()
        file = (release / f"{name}.json").read_bytes()
        table = importer.took(importer.client.post("/api/import", data=file))
        assert table.totals == then["totals"]
