"""People at an online table, through Flask's test client."""

from paumajai.games.paodekuai.online.events import Dealt

NAMES = ["阿明", "Kenneth", "肥仔", "Zoë"]
AVATARS = ["🐯", "🦊", "🐼", "🐸"]
BOMB_FIRST = [
    ["5S", "5H", "5C", "6S", "7S", "8S", "9S", "10S", "JS", "QS"],
    ["6H", "6C", "7H", "8H", "9H", "10H", "JH", "QH", "KH", "AH"],
    ["7C", "8C", "9C", "10C", "JC", "QC", "KS", "KC", "AS", "AC"],
]
MANY_TRICKS = [
    ["5S", "5H", "6S", "8S", "8H", "9S", "JS", "JH", "QS", "AS"],
    ["5C", "7S", "7H", "8C", "10S", "10H", "JC", "KS", "KH", "AH"],
    ["6H", "6C", "7C", "9H", "9C", "10C", "QH", "QC", "KC", "AC"],
]


def open_online(phone, seats=3, **rules):
    players = [NAMES[0]] + [""] * (seats - 1)
    return phone().open(
        game="paodekuai", mode="online", players=players, avatar=AVATARS[0], rules=rules
    )


def seated(phone, seats=3, **rules):
    """One table on each player's phone, the host's first."""
    tables = [open_online(phone, seats, **rules)]
    for name, avatar in zip(NAMES[1:seats], AVATARS[1:], strict=False):
        tables.append(phone().at(tables[0].token))
        assert tables[-1].post("/seats", {"name": name, "avatar": avatar}).status_code == 201
    return tables


def deal_known_cards(app, table, hands=BOMB_FIRST):
    tables = app.extensions["paumajai"].tables
    assert tables.append(tables.load(table.token), Dealt(type="deal", hands=hands, leader=None))


def play_one(tables):
    table = tables[tables[0].view["play"]["turn"]]
    play = table.view["play"]
    return table.record(type="play", cards=play["legal"][play["hints"][0]])


def play_hand(tables):
    view = tables[0].record(type="deal")
    while view["play"]["phase"] == "playing":
        view = play_one(tables)
    return view


def names(view):
    return [player["name"] for player in view["players"]]


def seat_code(table, seat):
    return table.post(f"/seats/{seat}/code").json["code"]


def claim_seat(table, code):
    return table.post("/seats/claim", {"code": code})
