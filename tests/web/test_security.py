from dataclasses import replace

import pytest

from paumajai.store.schema import SCHEMA
from tests.phones import Phone, refusal


def stored(app):
    with app.extensions["paumajai"].store.database.engine.connect() as connection:
        return [connection.execute(table.select()).all() for table in SCHEMA.sorted_tables]


@pytest.mark.parametrize(("site", "secure"), [("http://a.test", False), ("https://a.test", True)])
def test_the_device_cookie_is_lasting_private_and_stored_only_as_a_hash(app, site, secure):
    client = app.test_client()
    client.post(f"{site}/api/tables", json={})
    cookie = client.get_cookie("device", domain="a.test")
    assert (cookie.http_only, cookie.same_site, cookie.secure) == (True, "Lax", secure)
    assert cookie.max_age == 400 * 24 * 3600
    assert cookie.value not in str(stored(app))


def test_the_table_page_gives_a_cookie_and_renews_it(table, phone):
    client = phone().client
    first, second = (client.get(f"/t/{table.token}").headers["Set-Cookie"] for _ in "12")
    assert first.split(";")[0] == second.split(";")[0]


def test_no_get_changes_anything_stored(app, table, phone):
    table.record(type="draw")
    before = stored(app)
    for suffix in ("", "/history", "/settlement", "/export.json", "/export.csv", "/qr.svg"):
        assert phone().at(table.token).get(suffix).status_code == 200
    assert phone().client.get(f"/t/{table.token}").status_code == 200
    assert stored(app) == before


@pytest.mark.parametrize("origin", ["https://other.test", "null", "http://localhost:81"])
def test_a_write_from_another_site_is_refused_and_leaves_the_cookie_alone(table, origin):
    event = {"type": "draw", "id": "a", "base": 0}
    reply = table.post("/events", event, headers={"Origin": origin})
    assert refusal(reply) == (403, "foreign_origin")
    assert "Set-Cookie" not in reply.headers
    assert table.post("/events", event, headers={"Origin": "http://localhost"}).status_code == 201


def test_a_secret_link_stays_out_of_referrers_search_engines_and_caches(table):
    for path in (f"/t/{table.token}", table.path):
        headers = table.phone.client.get(path).headers
        assert headers["Referrer-Policy"] == "same-origin"
        assert "noindex" in headers["X-Robots-Tag"]
        assert "no-store" in headers["Cache-Control"]


def test_pages_allow_no_inline_script_and_no_other_origin(table):
    policy = table.phone.client.get(f"/t/{table.token}").headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'self';")
    assert "unsafe" not in policy


def test_links_use_the_public_address(config, new_app):
    table = Phone(new_app(replace(config, public_url="https://score.test"))).open()
    assert table.view["url"] == f"https://score.test/t/{table.token}"
    assert table.post("/result").json["image_url"].startswith("https://score.test/r/")


@pytest.mark.parametrize("target", ["//other.test", "/\\other.test", "https://other.test", "/\t/x"])
def test_the_language_switch_leads_only_to_this_site(phone, target):
    assert phone().client.get("/language/en", query_string={"next": target}).location == "/"
