import re

import pytest
from flask import Flask

from paumajai.translations import LANGUAGES
from paumajai.web.pages.help import TABS, TOPICS


def figures(app: Flask, topic: str = "examples") -> list[str]:
    page = app.test_client().get(f"/help/{topic}").text
    rows = re.findall(r"<dl.*?</dl>", page, re.DOTALL)
    return [" ".join(re.findall(r">([^<>]+)</dd>", row)) for row in rows]


@pytest.mark.parametrize("topic", TOPICS)
def test_every_topic_reads_differently_in_each_language(app: Flask, topic: str) -> None:
    replies = [app.test_client().get(f"/help/{topic}?lang={code}") for code in LANGUAGES]
    assert {reply.status_code for reply in replies} == {200}
    assert len({reply.text.partition("<main")[2].partition("</main>")[0] for reply in replies}) == 3


def test_the_examples_show_the_figures_that_players_know(app: Flask) -> None:
    assert set(figures(app)) >= {
        "+180 −60 −60 −60",  # a self-draw with two horses
        "0 +20 −20 0",  # a win on a discard
        "+60 +60 −120 0",  # two winners, and the discarder pays for all
        "−30 +30 0",  # an exposed kong at three seats
        "+130 −60 −100 +30",  # the short night
        "+960 −320 −320 −320",  # a horse, ×2 and ×4
        "+600 −200 −200 −200",  # the same under a cap of 200
        "−30 +10 +10 +10",  # 跟莊
    }
    assert set(figures(app, "hongkong")) >= {"+24 −8 −8 −8", "+16 −16 0 0", "+16 −8 −4 −4"}


@pytest.mark.parametrize(("topic", "rulings"), [("rules", 4), ("hongkong", 3)])
def test_the_rules_mark_each_ruling(app: Flask, topic: str, rulings: int) -> None:
    assert app.test_client().get(f"/help/{topic}").text.count('class="ruling"') == rulings


def test_a_language_in_the_address_is_kept_by_every_link_within_the_help(app: Flask) -> None:
    for topic in TOPICS:
        page = app.test_client().get(f"/help/{topic}?lang=en").text
        links = re.findall(r'<a [^>]*href="(/(?:help[^"]*|\?[^"]*)?)"', page)
        assert len(links) > len(TABS)
        assert all(link.endswith("?lang=en") for link in links)


@pytest.mark.parametrize("path", ["/help/layout", "/t/no-such-table", "/nowhere"])
def test_an_error_page_is_in_cantonese_and_offers_a_way_on(app: Flask, path: str) -> None:
    reply = app.test_client().get(path, headers={"Accept-Language": "en"})
    assert reply.status_code == 404
    assert 'href="/">返去首頁</a>' in reply.text


def test_in_english_each_term_of_the_card_game_follows_its_meaning(app: Flask) -> None:
    page = app.test_client().get("/help/paodekuai?lang=en").text
    content = page.partition("<main")[2].partition("</main>")[0]
    assert "In this example, ♥10 doubles (红桃10扎鸟) is off." in content
    assert not re.findall(r"[\u4e00-\u9fff]+", re.sub(r"\([^()]*\)", "", content))
