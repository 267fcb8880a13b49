"""The page holds no rule: what it shows for an unsent entry is what the server then decides."""

import json
import random
import re
import subprocess
from pathlib import Path

import pytest

from paumajai.games.hongkong.patterns import as_data
from paumajai.games.paodekuai.bonuses import BONUSES
from paumajai.translations import browser_translations

PRICER = Path(__file__).parents[1] / "node" / "price-entries.js"
AMOUNTS = [0, 10, 20, 50, 1000, 2000, 123_456, 100_000_000]
# The page may wrap a right-to-left name more than once, which reads the same.
ISOLATES = re.compile("[\u2068\u2069]")
NAMES = ["", "علي", "{name}", "阿明"]


def switches(chance, *names):
    return {name: chance.random() < 0.6 for name in names}


def maybe(chance, **fields):
    return fields if chance.random() < 0.5 else {}


def paumajai_table(chance):
    rules = {stake: chance.choice(AMOUNTS) for stake in ("kong", "win", "horse")}
    rules |= switches(chance, "discarder_pays_all", "multi_win", "chase", "horses_on_discard")
    rules |= {
        "max_horses": chance.choice([0, 4, 12]),
        "cap": chance.choice([None, None, *AMOUNTS[::3]]),
        "kong_shares": {kind: chance.randrange(10) for kind in ("exposed", "added", "concealed")},
        "multipliers": [
            {"name": f"牌{number}", "times": chance.randint(2, 16)}
            for number in range(chance.choice([0, 3, 8]))
        ],
    }
    return {"players": NAMES[: chance.choice([3, 4])], "rules": rules}


def paumajai_entry(chance, player, view):
    ticked = maybe(chance, multipliers=chance.choices(range(4), k=chance.randrange(3)))
    horses, amount = chance.choice([0, 0, 1, 2, 5, 12]), chance.choice(AMOUNTS)
    winners = [player() for _ in range(chance.choice([1, 1, 2]))]
    kong = chance.choice(["exposed", "added", "concealed"])
    chase = chance.choice(["chase", "chased", "landlord", "landlorded"])
    other = chance.choice([None, player()])
    return [
        {"type": "self_draw", "winner": player(), "horses": horses, "payer": other, **ticked},
        {"type": "discard_win", "winners": winners, "discarder": player()}
        | maybe(chance, horses=horses)
        | ticked,
        {"type": "kong", "player": player(), "kind": kong, "discarder": other},
        {"type": "chase", "player": player(), "kind": chase, "target": other, "amount": amount},
        {"type": "false_win", "player": player()} | maybe(chance, amount=amount),
        {"type": "draw"},
    ]


def hongkong_table(chance):
    most = chance.choice([3, 8, 13])
    rules = switches(chance, "draw_keeps_dealer", "multi_win") | {
        "base": chance.choice([0, 2, 50, 200]),
        "rise": chance.choice(["half", "full"]),
        "portions": chance.choice([None, chance.choices(AMOUNTS, k=most + 1)]),
        "min_faan": chance.choice([0, 1, 3]),
        "max_faan": most,
        "discarder_pays": chance.choice(["all", "half", "half"]),
    }
    return {"players": NAMES, "rules": rules}


def hongkong_entry(chance, player, view):
    def win(*more):
        patterns = chance.sample(["dragon", "dragon", "half_flush", *more], chance.randrange(4))
        return {"winner": player(), "faan": chance.randrange(16)} | maybe(chance, patterns=patterns)

    wins = [win() for _ in range(chance.choice([1, 1, 2, 3]))]
    discard = {"type": "discard_win", "discarder": player(), "wins": wins}
    return [
        {"type": "self_draw", **win("self_draw")} | maybe(chance, payer=player()),
        discard,
        discard | {"liable": chance.random() < 0.5},
        {"type": "false_win", "player": player(), "amount": chance.choice(AMOUNTS)},
        {"type": "draw"},
    ]


def paodekuai_table(chance):
    rules = switches(chance, "bird") | {"bonus": chance.choice([1000, 2000])}
    if rules["bird"]:
        rules |= switches(chance, "bird_doubles_bonuses")
    return {"players": NAMES[: chance.choice([2, 3, 4])], "rules": rules}


def paodekuai_entry(chance, player, view):
    seats = len(view["seats"])
    left = [chance.randrange(11) for _ in range(seats)]
    left[chance.randrange(seats)] = chance.choice([0, 0, 0, 0, 1])
    bonuses = [chance.choices(BONUSES[:7], k=chance.choice([0, 0, 1, 2])) for _ in range(seats)]
    bird = maybe(chance, bird=player()) if view["rules"]["bird"] else {}
    hand = {"type": "hand", "cards_left": left, **bird}
    return [
        hand,
        hand | {"bonuses": bonuses},
        {"type": "bomb", "player": player(), "size": chance.choice([3, 4])},
        {"type": "abandon"},
    ]


GAMES = {
    "paumajai": (paumajai_table, paumajai_entry),
    "hongkong": (hongkong_table, hongkong_entry),
    "paodekuai": (paodekuai_table, paodekuai_entry),
}


def any_entry(chance, game, view):
    """Often an impossible one, which both sides must refuse."""

    def player():
        return chance.randrange(len(view["players"]))

    adjustment = {
        "type": "adjustment",
        "label": chance.choice(["", "跟莊"]),
        "payers": [player()],
        "payees": [player() for _ in range(chance.choice([0, 1, 1, 2]))],
        "amount": chance.choice(AMOUNTS),
    }
    return chance.choice([adjustment, *GAMES[game][1](chance, player, view)])


def play(host, chance, game, language):
    """Each entry, with the view before it and the one after, or None if it was refused."""
    for _ in range(6):
        table = host.open(game=game, **GAMES[game][0](chance))
        if chance.random() < 0.5:
            table.record(type="substitute", seat=1, name="Newcomer")
        view = table.get(f"?lang={language}").json
        for number in range(30):
            entry = any_entry(chance, game, view)
            body = {"id": str(number), "base": view["version"], **entry}
            reply = table.post(f"/events?lang={language}", body)
            assert reply.status_code in (201, 422)
            after = reply.json if reply.status_code == 201 else None
            yield view, entry, after
            view = after or view


def on_the_page(game, language, asked):
    question = {
        "game": game,
        "language": language,
        "words": browser_translations(language),
        "patterns": as_data(),
        "asked": asked,
    }
    run = subprocess.run(
        ["node", PRICER], input=json.dumps(question), capture_output=True, text=True, check=False
    )
    assert run.returncode == 0, run.stderr
    return json.loads(run.stdout)


@pytest.mark.parametrize("language", ["yue", "en", "zh-Hans"])
@pytest.mark.parametrize("game", GAMES)
def test_node_and_python_agree_on_random_entries(phone, game, language):
    played = list(play(phone(), random.Random(game + language), game, language))
    guesses = on_the_page(game, language, [(view, entry) for view, entry, _ in played])
    for (view, entry, after), guess in zip(played, guesses, strict=True):
        assert (guess is None) == (after is None), (entry, view["rules"])
        if guess:
            row = after["recent"][-1]
            assert guess["deltas"] == row["deltas"], entry
            assert ISOLATES.sub("", guess["text"]) == ISOLATES.sub("", row["text"]), entry
            assert guess["hand"] == after["hand"], entry
            assert guess["marks"].items() <= after.items(), entry
            assert re.fullmatch(r"((?!undefined|NaN|null).)+", guess["call"]), entry
    assert 25 < guesses.count(None) < len(guesses) - 60


def test_the_voice_calls_multipliers_patterns_and_adjustments(phone):
    players = ["", "阿明", "Ken", ""]
    own = phone().open(players=players, rules={"multipliers": [{"name": "無鬼", "times": 2}]})
    view = own.get("?lang=en").json
    asked = [
        (view, {"type": "self_draw", "winner": 0, "horses": 2, "multipliers": [0]}),
        (
            view,
            {"type": "adjustment", "label": "跟莊", "payers": [0], "payees": [1, 2], "amount": 50},
        ),
    ]
    assert [guess["call"] for guess in on_the_page("paumajai", "en", asked)] == [
        "東家自摸，獎馬二，無鬼",
        "跟莊，東家畀阿明、Ken每人0.5分",
    ]
    view = phone().open(game="hongkong", players=players).get("?lang=en").json
    win = {"winner": 1, "faan": 10, "patterns": ["full_flush", "all_pungs"]}
    (guess,) = on_the_page(
        "hongkong", "en", [(view, {"type": "discard_win", "discarder": 3, "wins": [win]})]
    )
    assert guess["call"] == "阿明食糊，清一色，對對糊，十番，爆棚，北家出銃"
