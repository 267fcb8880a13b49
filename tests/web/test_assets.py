import gzip
import posixpath
import re

import brotli
import pytest
from flask import Flask

from paumajai.games.catalog import GAMES
from paumajai.web.assets.files import asset, static_tree

SCRIPT = "js/open/table-form.js"


def test_a_file_is_cached_for_good_under_its_version(app: Flask) -> None:
    reply = app.test_client().get(asset(SCRIPT))
    assert reply.mimetype == "text/javascript"
    assert reply.cache_control.immutable
    assert "Set-Cookie" not in reply.headers


def test_another_version_is_not_served(app: Flask) -> None:
    assert app.test_client().get(f"/static/0123456789/{SCRIPT}").status_code == 404


@pytest.mark.parametrize("path", ["js/absent.js", "js", "../pyproject.toml"])
def test_only_the_static_files_are_served(app: Flask, path: str) -> None:
    reply = app.test_client().get(f"/static/{static_tree().version}/{path}")
    assert reply.status_code == 404
    assert not reply.cache_control.immutable


def test_every_file_that_a_script_or_stylesheet_names_exists() -> None:
    files = static_tree().files
    named = {
        posixpath.normpath(f"{path}/../{name}")
        for path, content in files.items()
        if path.endswith((".js", ".css"))
        for name in re.findall(r'"(\.\.?/[\w./-]+)"', content.decode())
    }
    assert named
    assert named - files.keys() == set()


@pytest.mark.parametrize("path", ["/", asset(SCRIPT)], ids=["page", "file"])
@pytest.mark.parametrize(
    ("offered", "chosen"),
    [
        ("gzip, deflate, br, zstd", "br"),
        ("gzip, deflate", "gzip"),
        ("br;q=0, gzip", "gzip"),
        ("zstd", None),
        ("", None),
    ],
)
def test_text_is_compressed_as_the_client_allows(
    app: Flask, path: str, offered: str, chosen: str | None
) -> None:
    client = app.test_client(use_cookies=False)
    reply = client.get(path, headers={"Accept-Encoding": offered})
    unpack = {"br": brotli.decompress, "gzip": gzip.decompress, None: bytes}[chosen]
    assert reply.content_encoding == chosen
    assert reply.content_length == len(reply.data)
    assert unpack(reply.data) == client.get(path).data
    assert "Accept-Encoding" in reply.vary


def test_api_answers_are_compressed_too(app: Flask) -> None:
    reply = app.test_client().post("/api/tables", json={}, headers={"Accept-Encoding": "br"})
    assert b'"token"' in brotli.decompress(reply.data)


@pytest.mark.parametrize("path", ["/robots.txt", asset("icons/icon-192.png")], ids=["tiny", "png"])
def test_what_would_not_shrink_is_left_alone(app: Flask, path: str) -> None:
    reply = app.test_client().get(path, headers={"Accept-Encoding": "br"})
    assert (reply.status_code, reply.content_encoding) == (200, None)


@pytest.mark.parametrize("game", GAMES, ids=lambda game: f"{game.name}-{game.mode}")
def test_a_table_page_preloads_its_sheets_and_names_every_script_once(app: Flask, game) -> None:
    client = app.test_client()
    token = client.post("/api/tables", json={"game": game.name, "mode": game.mode}).json["token"]
    page = client.get(f"/t/{token}").text
    assert asset("js/core/sheet.js") in re.findall(r'"modulepreload" href="([^"]+)"', page)
    named = re.findall(r'(?:href|src)="/static/\w+/([^"]+\.js)"', page)
    assert len(named) == len(set(named))
    for path in named:
        for name in re.findall(r'"(\.\.?/[\w./-]+\.js)"', static_tree().files[path].decode()):
            assert posixpath.normpath(f"{path}/../{name}") in named


def test_a_chosen_text_size_is_painted_by_the_server(app: Flask) -> None:
    client = app.test_client()
    assert client.get("/text-size/200?next=//elsewhere").location == "/"
    assert 'data-text-size="200"' in client.get("/offline").text
    assert client.get("/text-size/900").status_code == 404
