"""A table stored by a released version still asks for the same transfers, unless on a tab."""

import json
from pathlib import Path

import pytest

from tests.releases.keep import asked

FOLDER = Path(__file__).parent
# Release 0.1.0 kept no table's transfers. These are what it asks for, as [from, to, amount]: in
# its database, where a circle has settled a part, and after importing each export.
IN_FIRST_DATABASE = {
    "paumajai": [[1, 3, 12700], [2, 4, 12450], [1, 4, 700]],
    "paodekuai": [],
    "online": [[1, 0, 1300], [2, 0, 1000]],
}
IN_FIRST_EXPORTS = {
    "paumajai": [[1, 3, 12700], [2, 4, 11650], [1, 0, 10400], [1, 4, 1500]],
    "paodekuai": [[1, 0, 2600], [2, 0, 800]],
    "online": [[1, 0, 1300], [2, 0, 1000]],
}
IN_DATABASE = {"0.1.0": IN_FIRST_DATABASE} | {
    file.parent.name: json.loads(file.read_bytes()) for file in FOLDER.glob("*/transfers.json")
}


@pytest.mark.both_databases
def test_an_old_databases_tables_settle_up_as_they_did(old_database, release, expected, phone):
    reader = phone()
    now = {name: asked(reader.at(table["token"])) for name, table in expected["tables"].items()}
    on_the_tab = {name: [] for name in ("paumajai", "paodekuai", "evening") if name in now}
    assert now == IN_DATABASE[release.name] | on_the_tab  # Its circle asks for those instead.


@pytest.mark.parametrize("name", IN_FIRST_EXPORTS)
def test_the_first_releases_exports_settle_up_as_they_did(name, phone):
    importer = phone()
    file = (FOLDER / "0.1.0" / f"{name}.json").read_bytes()
    table = importer.took(importer.client.post("/api/import", data=file))
    assert asked(table) == IN_FIRST_EXPORTS[name]
