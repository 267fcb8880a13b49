"""English needs no Chinese to be followed, and simplified Chinese has no traditional characters."""

import gc
import re
from collections.abc import Iterable

import pytest
from flask import Flask
from jinja2 import Environment, nodes

from paumajai.games.catalog import GAMES
from paumajai.ledger.phrases import Spellings
from paumajai.web.pages.help import TOPICS
from tests.translations.catalogues import entries
from tests.translations.characters import CHINESE, STUMBLES, texts_of
from tests.translations.sources import ROOT, SCRIPT_CALL, SCRIPT_COMMENT
from tests.translations.test_catalogues import expect_none, uses

each_language = pytest.mark.parametrize("language", STUMBLES)
ADVICE = {
    "en": "say it in English; the Chinese may follow in brackets",
    "zh-Hans": "use simplified characters",
}
# The voice speaks Cantonese in every language.
SPOKEN_SCRIPT = re.compile(r"(calls|words|announce|voice)\.js$")
QUOTED = re.compile(r'"[^"\n]*"|`[^`]*`')


def expect_readable(language: str, texts: Iterable[tuple[str, str]]) -> None:
    placed = list(texts)
    assert placed
    expect_none(
        f"{place}: {' '.join(found)} in “{text.strip()}”: {ADVICE[language]}"
        for place, text in placed
        if (found := STUMBLES[language](text))
    )


def test_english_strings_need_no_chinese() -> None:
    expect_readable("en", ((use.place, form) for _, use in uses() for form in use.forms))


def test_simplified_translations_are_simplified() -> None:
    expect_readable("zh-Hans", ((entry.place, entry.translation) for entry in entries("zh-Hans")))


@each_language
def test_names_that_are_spelled_in_python_suit_each_reader(language: str) -> None:
    # The catalog has loaded every game, so these are all the constants, wherever they are kept.
    names = [each for each in gc.get_objects() if type(each) is Spellings]
    expect_readable(language, ((repr(name), name.spelled(language)) for name in names))


@each_language
def test_pages_suit_each_reader(app: Flask, language: str) -> None:
    client = app.test_client()
    client.set_cookie("language", language)
    paths = [rule.rule for rule in app.url_map.iter_rules() if not rule.arguments]
    paths += [f"/help/{topic}" for topic in TOPICS]
    for game in GAMES:
        opened = client.post("/api/tables", json={"game": game.name, "mode": game.mode})
        paths.append(f"/t/{opened.json['token']}")
    replies = [(path, client.get(path)) for path in paths if not path.startswith("/api/")]
    pages = [(path, reply.text) for path, reply in replies if reply.mimetype == "text/html"]
    assert len(pages) > len(TOPICS) + len(GAMES)
    expect_readable(language, ((path, text) for path, page in pages for text in texts_of(page)))


def test_no_template_shows_chinese_to_every_reader() -> None:
    def written(source: str) -> list[str]:
        tree = Environment().parse(source)
        return texts_of("".join(part.data for part in tree.find_all(nodes.TemplateData)))

    expect_none(
        f"{file.relative_to(ROOT)}: put “{text.strip()}” in English, inside _()"
        for file in (ROOT / "templates").rglob("*.html")
        for text in written(file.read_text("utf-8"))
        if CHINESE.search(text)
    )


def test_no_script_shows_chinese_to_every_reader() -> None:
    expect_none(
        f"{file.relative_to(ROOT)}: put {text} in English, inside t(), or if spoken in calls.js"
        for file in (ROOT / "static").rglob("*.js")
        if not SPOKEN_SCRIPT.search(file.name)
        for text in QUOTED.findall(
            SCRIPT_CALL.sub("", SCRIPT_COMMENT.sub("", file.read_text("utf-8")))
        )
        if CHINESE.search(text)
    )


@pytest.mark.parametrize(
    ("language", "page", "expected"),
    [
        ("en", "<p>Bomb (炸弹)</p>", []),
        ("en", "<p>南 round</p><p>(炸弹)</p><p>炸弹 (bomb)</p>", ["南", "炸弹", "炸弹"]),
        ("en", '<b lang="zh-HK"><b>跑</b>馬</b><img alt="莊">', ["莊"]),
        ("zh-Hans", "<p>对对和，然后</p>", []),
        ("zh-Hans", "<p>對和，然後嘅</p>", ["對", "後", "嘅"]),
    ],
)
def test_stumbles_are_found(language: str, page: str, expected: list[str]) -> None:
    assert [found for text in texts_of(page) for found in STUMBLES[language](text)] == expected
