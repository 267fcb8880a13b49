"""A translation is no use to a page that does not carry its catalogue."""

import json
import re
from itertools import chain

import pytest
from flask import Flask
from flask.testing import FlaskClient

from paumajai.games.catalog import GAMES, PROFILES
from paumajai.web.assets.page_files import page_files
from tests.translations.catalogues import area_of_script, entries
from tests.translations.sources import ROOT, script_uses


def catalogues_lacking(client: FlaskClient, path: str) -> set[str]:
    page = client.get(path).text
    loaded = re.findall(r'(?:href|src)="/static/\w+/([^"]+\.js)"', page)
    assert loaded
    for profile in PROFILES.values() if 'id="games"' in page else ():
        loaded += chain(*page_files(profile.form_script))
    loaded = {ROOT / "static" / path for path in loaded}
    carried = json.loads(re.search(r'id="words">(.*?)</script>', page, re.DOTALL)[1])
    translated = {(entry.area, entry.forms) for entry in entries("yue")}
    return {
        area_of_script(use.file)
        for use in script_uses()
        if use.file in loaded
        and (area_of_script(use.file), use.forms) in translated
        and use.forms[0] not in carried
    }


def test_the_start_page_carries_the_words_of_its_scripts(app: Flask) -> None:
    lacking = catalogues_lacking(app.test_client(), "/")
    assert not lacking, "Name each module in a block of templates/start.html"


@pytest.mark.parametrize(("game", "mode"), [(game.name, game.mode) for game in GAMES])
def test_a_table_page_carries_the_words_of_its_scripts(app: Flask, game: str, mode: str) -> None:
    client = app.test_client()
    token = client.post("/api/tables", json={"game": game, "mode": mode}).json["token"]
    assert not catalogues_lacking(client, f"/t/{token}")
