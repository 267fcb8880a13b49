import re
from html import unescape
from io import BytesIO
from urllib.parse import urlsplit

import pytest
from PIL import Image
from werkzeug.http import parse_options_header

from paumajai.translations import LANGUAGES
from tests.share.reports import FRIENDS

NOTE = "chan_tai_man@example.com"


@pytest.fixture
def night(phone):
    table = phone().open(name="星期五枱", players=FRIENDS)
    table.record(type="self_draw", winner=0, horses=2)
    return table


@pytest.fixture
def stranger(phone):
    return phone().client


def publish(table):
    """The paths of the page and of the picture."""
    links = table.post("/result").json
    return urlsplit(links["url"]).path, urlsplit(links["image_url"]).path


def meta(html, name):
    return unescape(re.search(rf'property="{name}" content="([^"]*)"', html)[1])


def test_the_link_preview_has_the_result_and_an_absolute_picture(night, stranger):
    page, picture = publish(night)
    html = stranger.get(f"{page}?lang=en").text
    assert meta(html, "og:title") == "星期五枱 · 嫲嫲 wins the most"
    assert meta(html, "og:description") == "嫲嫲 +180 · 阿明 −60 · Ken −60 · 二家姐 −60"
    assert re.fullmatch(rf"http://[^/]+{picture}\?lang=en", meta(html, "og:image"))
    reply = stranger.get(picture)
    assert reply.mimetype == "image/png"
    assert Image.open(BytesIO(reply.data)).width == 1080


def test_a_secret_links_preview_has_a_picture_but_no_name_or_score(night, stranger):
    head = stranger.get(f"/t/{night.token}").text.split("</head>")[0]
    assert not any(word in head for word in ("星期五枱", "嫲嫲", "+180"))
    picture = urlsplit(meta(head, "og:image"))
    assert picture.geturl().startswith("http://")
    reply = stranger.get(picture.path)
    assert reply.mimetype == "image/png"
    assert len(reply.data) < 300_000


def test_nothing_public_holds_a_note_or_leads_to_the_table(night, stranger):
    _, picture_before_the_note = publish(night)
    night.record(type="note", player=0, note=NOTE)
    page, picture = publish(night)
    seen_by_the_host = night.phone.client.get(page)
    for secret in (NOTE, night.token, "/t/", "/api/"):
        assert secret not in seen_by_the_host.text + str(seen_by_the_host.headers)
    assert stranger.get(picture).data == stranger.get(picture_before_the_note).data
    assert stranger.get(page.replace("/r/", "/t/")).status_code == 404
    assert stranger.get(f"/r/{night.token}").status_code == 404


def test_a_result_sends_people_to_an_agreed_circle_without_naming_it(night, stranger):
    client = night.phone.client
    circle = client.post("/api/circles", json={"name": "老友記"}).json
    add = {"id": "a", "base": circle["version"], "type": "add_night", "table": night.token}
    assert client.post(f"/api/circles/{circle['token']}/events", json=add).status_code == 201
    settlement = night.get("/settlement").json
    assert "記落雀友會「老友記」" in settlement["text"].splitlines()[0]
    assert settlement["transfers"] == []
    page, picture = publish(night)
    html = stranger.get(page).text
    assert "記落雀友會，喺嗰度找數" in html
    assert "老友記" not in html
    assert stranger.get(picture).status_code == 200


def test_a_result_stays_as_it_was_published(night, stranger):
    links = publish(night)
    before = [stranger.get(link).data for link in links]
    night.record(type="self_draw", winner=1, horses=4)
    night.record(type="rename", player=0, name="婆婆")
    assert [stranger.get(link).data for link in links] == before
    assert "婆婆" in stranger.get(publish(night)[0]).text


def test_the_picture_follows_the_language(night, stranger):
    _, picture = publish(night)
    assert len({stranger.get(f"{picture}?lang={code}").data for code in LANGUAGES}) == 3


def test_a_picture_already_drawn_goes_with_its_table(night, stranger):
    links = publish(night)
    for reply in map(stranger.get, links):
        assert (reply.status_code, reply.headers["Cache-Control"]) == (200, "private, no-store")
    assert night.phone.client.delete(night.path).status_code == 204
    assert [stranger.get(link).status_code for link in links] == [404, 404]


@pytest.mark.parametrize(
    ("name", "stem"),
    [
        ("🀄阿婆👵🏻", "阿婆"),
        ("𨋢仔", "𨋢仔"),
        ('<b>x"/../;', "b-x"),
        ("🀄", "paumajai"),
        ("", "跑馬仔"),
    ],
)
def test_the_picture_downloads_whatever_the_table_is_called(phone, stranger, name, stem):
    disposition = stranger.get(publish(phone().open(name=name))[1]).headers["Content-Disposition"]
    assert disposition.isascii()
    assert re.fullmatch(
        rf"{stem}-[\d-]{{10}}\.png", parse_options_header(disposition)[1]["filename"]
    )


def test_names_stay_text_on_the_page(phone, stranger):
    names = ["<i>x", '"><i>', "{{7*7}}", "=1+1"]
    table = phone().open(name='"><i>枱', players=names)
    table.record(type="self_draw", winner=0, horses=0)
    html = stranger.get(publish(table)[0]).text
    assert "<i>" not in html
    assert all(name in unescape(html) for name in [*names, '"><i>枱'])


def test_a_table_with_no_entry_has_a_result_too(phone, stranger):
    page, picture = publish(phone().open())
    html = stranger.get(page).text
    assert "全部打和" in html
    assert "<polyline" not in html
    assert stranger.get(picture).status_code == 200
