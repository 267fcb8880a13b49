"""A game is its own folders and one line in the catalog."""

import re
from dataclasses import replace
from pathlib import Path

import pytest

from paumajai.games import catalog
from paumajai.games.catalog import COUNTS, PROFILES
from paumajai.ledger.phrases import say
from paumajai.translations import LANGUAGES, words_for

ROOT = Path(__file__).parents[2]
HOMES = ("paumajai/games", "static/games", "templates/games")
# The app is named after its first game, so these two words are the app's as well.
PACKAGE = "paumajai"
APP = say("Paumajai")
ALLOWED = {
    ("paumajai/games/catalog.py", f'"{name}",') for name in PROFILES
} | {("paumajai/games/protocol.py", f'game: str = "{PACKAGE}"')}  # fmt: skip

each_game = pytest.mark.parametrize("profile", PROFILES.values(), ids=PROFILES)


def spellings(*phrases):
    return {words_for(language)(phrase) for phrase in phrases for language in LANGUAGES}


def naming(folder):
    """What counts as naming the game, or the family of games, in this folder."""
    patterns = [rf"games[./]{folder}\b"]
    if profile := PROFILES.get(folder):
        words = {folder, *spellings(profile.label, profile.title)} - {PACKAGE, *spellings(APP)}
        patterns += (rf"(?<![a-z]){re.escape(word)}(?![a-z])" for word in words)
        patterns.append(rf"""(game|\bname)\W+["']{folder}["']""")
    return re.compile("|".join(patterns), re.IGNORECASE)


def sources():
    """Each file, with the game's or family's folder that it is in, if any."""
    for top in ("paumajai", "static", "templates"):
        for file in (ROOT / top).rglob("*"):
            if file.suffix in (".py", ".js", ".css", ".html"):
                path = file.relative_to(ROOT)
                within = path.parts[1] == "games" and len(path.parts) > 3
                yield path.as_posix(), path.parts[2] if within else None


def test_a_game_is_named_only_in_its_own_folders():
    files = list(sources())
    patterns = {folder: naming(folder) for _, folder in files if folder}
    assert patterns.keys() > PROFILES.keys()
    found = [
        f"{path}:{number} names {folder}: {line.strip()}"
        for path, own in files
        for number, line in enumerate((ROOT / path).read_text("utf-8").splitlines(), 1)
        for folder, pattern in patterns.items()
        if own is None or (own != folder and folder in PROFILES)
        if pattern.search(line) and (path, line.strip()) not in ALLOWED
    ]
    assert not found, "\n".join(found)


def test_no_shared_column_reply_or_template_is_named_after_what_a_game_counts():
    counted = re.compile(rf"\b({'|'.join(COUNTS)})\b(?! [a-z])")
    shared = (path for path, own in sources() if own is None)
    assert [path for path in shared if counted.search((ROOT / path).read_text("utf-8"))] == []


@pytest.mark.parametrize(
    ("line", "folder", "names_it"),
    [
        ('if game.name == "paumajai":', "paumajai", True),
        ("from paumajai.games.paumajai import rules", "paumajai", True),
        ("from paumajai.games.catalog import GAMES", "paumajai", False),
        ("<title>跑馬仔</title>", "paumajai", False),
        ("HONGKONG_ROUNDS = 4", "hongkong", True),
        ("# As in 港式.", "hongkong", True),
        ('import "../../games/mahjong/seats.js";', "mahjong", True),
    ],
)
def test_the_check_tells_a_games_name_from_the_apps(line, folder, names_it):
    assert bool(naming(folder).search(line)) is names_it


@each_game
def test_a_game_has_each_of_its_folders(profile):
    name = profile.name
    assert PROFILES[name] is profile
    wanted = [
        *(f"{home}/{name}" for home in HOMES),
        f"static/{profile.form_script}",
        f"templates/games/{name}/table.html",
        *(f"templates/{template}" for template in profile.help_templates.values()),
        f"tests/games/{name}",
        f"docs/games/{name}.md",
    ]
    assert [path for path in wanted if not (ROOT / path).exists()] == []


@each_game
def test_what_a_circle_counts_is_counted_and_means_the_same_in_every_game(profile):
    for key, count in profile.counts.items():
        assert all(key in game.count_labels for game in profile.modes)
        assert list(map(spellings, count)) == list(map(spellings, COUNTS[key]))


@each_game
def test_the_start_page_and_the_help_offer_a_game(profile, phone):
    client = phone().client
    assert profile.form_script in client.get("/").text
    assert f'href="/help/{next(iter(profile.help_templates))}"' in client.get("/help").text


def test_a_table_that_names_its_own_game_goes_by_that_name(monkeypatch):
    name, profile = next(iter(PROFILES.items()))
    assert catalog.kind_of(name, {"title": "Poker"}) == name
    monkeypatch.setitem(PROFILES, name, replace(profile, title_rule="title"))
    assert catalog.title_of(catalog.kind_of(name, {"title": "Poker: 2"})) == "Poker: 2"
    assert catalog.title_of(catalog.kind_of(name, {"title": ""})) == profile.title
    assert catalog.title_of(catalog.kind_of("", {})) == ""
