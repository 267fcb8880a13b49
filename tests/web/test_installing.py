from io import BytesIO

from flask import Flask
from PIL import Image


def test_the_manifest_names_the_app_in_the_readers_language(app: Flask) -> None:
    client = app.test_client()
    assert 'href="/manifest.webmanifest?lang=zh-Hans"' in client.get("/?lang=zh-Hans").text
    assert client.get("/manifest.webmanifest?lang=zh-Hans").json["name"] == "跑马仔"
    assert client.get("/manifest.webmanifest").json["name"] == "跑馬仔"


def test_each_icon_has_the_size_it_claims_and_the_maskable_one_is_opaque(app: Flask) -> None:
    client = app.test_client()
    drawn = {}
    for icon in client.get("/manifest.webmanifest").json["icons"]:
        reply = client.get(icon["src"])
        assert reply.mimetype == icon["type"]
        if icon["type"] == "image/png":
            image = drawn[icon["purpose"]] = Image.open(BytesIO(reply.data)).convert("RGBA")
            assert f"{image.width}x{image.height}" == icon["sizes"]
    assert drawn["maskable"].getchannel("A").getextrema() == (255, 255)


def test_the_service_worker_is_checked_for_changes_every_time(app: Flask) -> None:
    reply = app.test_client().get("/service-worker.js")
    assert (reply.mimetype, reply.headers["Cache-Control"]) == ("text/javascript", "no-cache")
