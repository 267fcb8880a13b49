"""Run `python -m tests.keep_release` at each release, and commit the folder that it makes.

Released files in `tests/releases/` never change, `keep.py` among them. This runs it, then adds
newer kinds of data and every table's transfers.
"""

import json
import tempfile
from importlib.metadata import version
from pathlib import Path

from paumajai.config import Config, sqlite_url
from paumajai.store.backups import back_up
from paumajai.web.app import create_app
from tests.circles import CircleOnPhone, open_circle
from tests.phones import Phone
from tests.releases.keep import figures, keep, scored

OWN_PRICES = {
    "multipliers": [{"name": "對對糊", "times": 2}],
    "cap": 7000,
    "horses_on_discard": True,
}
EVENING = [
    {"type": "self_draw", "winner": 0, "horses": 1, "multipliers": [0]},
    {"type": "discard_win", "winners": [1], "discarder": 2, "horses": 1},
    {"type": "substitute", "seat": 2, "player": 4},
    {"type": "move_substitute", "target": 3, "before": 2},
    {"type": "adjustment", "label": "買馬", "payers": [2], "payees": [0, 3], "amount": 500},
    {"type": "join", "name": "علي"},
    {"type": "draw_seats"},
    {"type": "close"},
    {"type": "expense", "label": "房", "payer": 1, "amount": 500,
     "shares": [{"player": 0, "weight": 1}]},
    {"type": "cancel_expense", "target": 9},
    {"type": "expense", "label": "食飯", "payer": 5, "amount": 10000,
     "shares": [{"player": 0, "weight": 2}, {"player": 4, "weight": 1}]},
]  # fmt: skip
HONGKONG = [
    {"type": "self_draw", "winner": 0, "faan": 4, "patterns": ["self_draw", "all_pungs"]},
    {"type": "discard_win", "discarder": 0, "wins": [{"winner": 2, "faan": 13}]},
    {"type": "false_win", "player": 3, "amount": 6400},
    {"type": "dealer", "player": 3, "round": 1},
]


def asked(table):
    transfers = table.get("/settlement").json["transfers"]
    return [[due["from"], due["to"], due["amount"]] for due in transfers]


def write_json(file, value):
    file.write_text(json.dumps(value, ensure_ascii=False, indent=1) + "\n", encoding="utf-8")


def keep_all(folder, scratch):
    keep(folder, scratch)
    expected = json.loads((folder / "expected.json").read_bytes())
    config = Config(scratch, sqlite_url(scratch / "database"), rate_limits=False)
    app = create_app(config)
    host = Phone(app)
    host.client.set_cookie("device", expected["device"])

    names = ["阿明", "Ken", "𨋢仔", "Amy"]
    tables = {name: host.at(then["token"]) for name, then in expected["tables"].items()}
    tables["hongkong"] = scored(host, HONGKONG, players=names, game="hongkong")
    tables["evening"] = scored(
        host, EVENING, players=names, resting=["嫲嫲"], rules=OWN_PRICES, time_zone="Europe/London"
    )
    circle = CircleOnPhone(host, expected["circle"]["token"])
    circle.add(tables["evening"])
    host.client.post(f"{circle.path}/import", data="日期,阿明,Ken\n2025-03-07,10,-10\n".encode())
    circle.record(type="note", person=circle.id_of("Ken"), note="FPS")
    circle.record(circle.view["transfers"][0], type="payment")
    open_circle(Phone(app), tables["hongkong"])  # Not agreed.

    expected["circle"] |= {"totals": circle.totals, "transfers": circle.transfers}
    expected["tables"] = {name: {"token": it.token, **figures(it)} for name, it in tables.items()}
    write_json(folder / "expected.json", expected)
    write_json(folder / "transfers.json", {name: asked(it) for name, it in tables.items()})
    for name, table in tables.items():
        (folder / f"{name}.json").write_bytes(table.get("/export.json").data)
    (folder / "paumajai.sqlite3").unlink()
    back_up(config.database_url, folder / "paumajai.sqlite3")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        keep_all(Path(__file__).with_name("releases") / version("paumajai"), Path(temporary))
