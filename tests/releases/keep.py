"""Run `python -m tests.releases.keep` at each release, and commit the folder that it makes.

It holds a small database, exports and the figures that this version shows for them. Every later
version must show the same, so a folder that has been released is never made again or changed.
"""

import json
import tempfile
from importlib.metadata import version
from pathlib import Path
from urllib.parse import urlsplit

from paumajai.config import Config, sqlite_url
from paumajai.store.backups import back_up
from paumajai.store.migrate import migrate
from paumajai.web.app import create_app
from tests.circles import finished, home_of, open_circle, played
from tests.games.nights import SCORE_TABLES, play
from tests.phones import Phone

MAHJONG = [
    {"type": "self_draw", "winner": 0, "horses": 2},
    {"type": "kong", "player": 1, "kind": "exposed", "discarder": 2},
    {"type": "kong", "player": 2, "kind": "added"},
    {"type": "kong", "player": 3, "kind": "concealed"},
    {"type": "discard_win", "winners": [1, 3], "discarder": 0},
    {"type": "chase", "player": 2, "kind": "landlorded", "target": None, "amount": 550},
    {"type": "draw"},
    {"type": "settings", "name": "年初二", "rules": {"win": 3050, "discarder_pays_all": True}},
    {"type": "false_win", "player": 1, "amount": 4000},
    {"type": "undo"},
    {"type": "redo"},
    {"type": "substitute", "seat": 2, "name": "🀄阿婆👵🏻"},
    {"type": "reseat", "seats": [1, 0, 4, 3]},
    {"type": "dealer", "player": 4},
    {"type": "rename", "player": 3, "name": "二家姐"},
    {"type": "self_draw", "winner": 4, "horses": 1, "payer": 0},
    {"type": "amend", "target": 1, "event": {"type": "self_draw", "winner": 0, "horses": 3}},
    {"type": "amend", "target": 3, "event": None},
    {"type": "insert", "before": 5, "event": {"type": "kong", "player": 0, "kind": "added"}},
    {"type": "close"},
    {"type": "reopen"},
    {"type": "discard_win", "winners": [3], "discarder": 1},
    {"type": "close"},
    {"type": "note", "player": 4, "note": "PayMe"},
    {"type": "payment", "from": 1, "to": 4, "amount": 2000},
    {"type": "payment", "from": 2, "to": 3, "amount": 1000},
    {"type": "cancel_payment", "target": 26},
]
CARDS = [
    {"type": "bomb", "player": 0, "size": 3},
    {"type": "hand", "cards_left": [0, 10, 3], "bird": 1},
    {"type": "hand", "cards_left": [4, 0, 1], "bonuses": [[], ["all_red"], []]},
    {"type": "bomb", "player": 2, "size": 3},
    {"type": "abandon"},
]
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


def figures(table):
    view = table.view
    return {
        "hand": view["hand"],
        "closed": view["closed"],
        "totals": [player["total"] for player in view["players"]],
        "deltas": [str(entry["deltas"]) for entry in table.history if any(entry["deltas"])],
    }


def scored(host, events, **options):
    table = host.open(**options)
    for event in events:
        table.record(event)
    return table


def dealt(app, host):
    """A finished hand of 跑得快 online, and another in mid-play."""
    table = host.open(game="paodekuai", mode="online", players=["", "", ""])
    seats = [table, *(Phone(app).at(table.token) for _ in range(2))]
    for seat, name in zip(seats[1:], ["Ken", "𨋢仔"], strict=True):
        seat.post("/seats", {"name": name})

    def play():
        seat = seats[table.view["play"]["turn"]]
        seat.record(type="play", cards=seat.view["play"]["legal"][0])

    table.record(type="deal")
    while table.view["play"]["phase"] == "playing":
        play()
    table.record(type="deal")
    play()
    return table


def circle_of(host, tables):
    circle = open_circle(host, tables["paumajai"], tables["paodekuai"], name="雀友")
    circle.record(circle.view["transfers"][0], type="payment")
    circle.add(tables["evening"])
    host.client.post(f"{circle.path}/import", data="日期,阿明,Ken\n2025-03-07,10,-10\n".encode())
    circle.record(type="note", person=circle.id_of("Ken"), note="FPS")
    circle.record(circle.view["transfers"][0], type="payment")
    return circle


def account_book(app, host):
    """A circle with every kind of line, and tables that are on its tab in every way."""
    night, lost = finished(host, ("Ann", "Bob", 10000)), played(host, ("Cat", "Dan", 7000))
    gone = finished(host, ("Dan", "Ann", 2500))
    night.record(type="expense", label="宵夜", payer=2, amount=9900, unit=100, shares="winners")
    night.record({"from": 0, "to": 1}, type="payment", amount=500, date="2026-12-31", note="cash")
    circle = open_circle(host, night, lost, gone, name="記數")
    host.client.delete(gone.path)

    friend = Phone(app)
    forked = friend.at(lost.token).post("/fork", {"announce": True, "anyone_scores": True})
    copy = friend.took(forked)
    assert lost.post("/follow", {"table": copy.token}).status_code == 204
    host.at(copy.token).record(type="close", by=1)

    ann, bob = circle.id_of("Ann"), circle.id_of("Bob")
    circle.record(type="settings", treasurer=bob)
    circle.pay("Ann", "Bob", 50000, date="2026-12-31", note="FPS")
    circle.pay("Cat", "Dan", 1000, forgiven=True)
    shares = [{"player": ann, "weight": 1}, {"player": bob, "weight": 2}]
    circle.record(type="expense", label="團年飯", payer=ann, amount=10000, unit=100, shares=shares)
    circle.record({"from": "2026-12-01", "to": "2027-02-28"}, type="season", name="冬")
    claim = {"id": "claim", "from": bob, "to": ann, "amount": 300}
    assert circle.post("/claims", claim).status_code == 201
    return circle, [night, lost, copy]


def book_figures(circle, tables):
    view = circle.view
    return {
        "balances": circle.balances,
        "transfers": list(map(list, circle.transfers)),
        "statements": {
            name: [[line["kind"], line["amount"]] for line in circle.statement(name)]
            for name in circle.totals
        },
        "claims": [claim["amount"] for claim in view["claims"]],
        "seasons": [[each["name"], each["from"], each["to"]] for each in view["seasons"]],
        "tables": [
            {
                "home": list(home_of(table)),
                "nets": table.get("/settlement").json["nets"],
                "moved": table.view["moved_to"] is not None,
                "by": [line["by"] for line in table.history],
            }
            for table in tables
        ],
    }


def write_json(file, value):
    file.write_text(json.dumps(value, ensure_ascii=False, indent=1) + "\n", encoding="utf-8")


def keep(folder: Path, scratch: Path) -> None:
    config = Config(scratch, sqlite_url(scratch / "database"), rate_limits=False)
    migrate(config.database_url)
    app = create_app(config)
    host = Phone(app)
    names = ["阿明", "Ken", "𨋢仔", "Amy"]
    abroad = {"resting": ["嫲嫲"], "rules": OWN_PRICES, "time_zone": "Europe/London"}
    tables = {
        "paumajai": scored(host, MAHJONG, players=names, rules={"multi_win": True, "chase": True}),
        "paodekuai": scored(host, CARDS, players=names[:3], game="paodekuai"),
        "online": dealt(app, host),
        "hongkong": scored(host, HONGKONG, players=names, game="hongkong"),
        "evening": scored(host, EVENING, players=names, **abroad),
    }
    tables |= {f"random-{game}": play(host, game, "kept", "yue", 60)[0] for game in SCORE_TABLES}
    circle = circle_of(host, tables)
    open_circle(Phone(app), tables["hongkong"])  # Not agreed.
    expected = {
        "device": host.client.get_cookie("device").value,
        "result": urlsplit(tables["paumajai"].post("/result").json["url"]).path,
        "circle": {"token": circle.token, "totals": circle.totals, "transfers": circle.transfers},
        "tables": {name: {"token": it.token, **figures(it)} for name, it in tables.items()},
    }
    book, on_its_tab = account_book(app, host)
    kept_book = {
        "circle": book.token,
        "tables": [table.token for table in on_its_tab],
        "figures": book_figures(book, on_its_tab),
        "key": host.client.post("/api/keys").json["key"],
    }
    folder.mkdir()
    write_json(folder / "book.json", kept_book)
    write_json(folder / "expected.json", expected)
    write_json(folder / "transfers.json", {name: asked(it) for name, it in tables.items()})
    for name, table in tables.items():
        (folder / f"{name}.json").write_bytes(table.get("/export.json").data)
    back_up(config.database_url, folder / "paumajai.sqlite3")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        keep(Path(__file__).with_name(version("paumajai")), Path(temporary))
