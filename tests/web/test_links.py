from urllib.parse import urlsplit

import pytest

ENDINGS = ["。", ".", ")", "/", "（今晚）", "tonight", "/。", "%20see%20you", "，一齊玩/好唔好"]


@pytest.fixture
def links(table):
    table.record(type="draw")
    result = table.post("/result").json
    circle = table.phone.client.post("/api/circles", json={}).json
    published = [urlsplit(result[key]).path for key in ("url", "image_url")]
    return [f"/t/{table.token}", f"/c/{circle['token']}", *published]


def test_a_link_opens_whatever_is_stuck_to_its_end(links, phone):
    client = phone().client
    for link in links:
        for ending in ENDINGS:
            reply = client.get(f"{link}{ending}?lang=en", follow_redirects=True)
            assert (reply.status_code, reply.request.path.rstrip("/")) == (200, link), ending
            assert reply.request.args["lang"] == "en"


def test_a_link_that_is_cut_short_or_wrong_still_opens_nothing(links, phone):
    client = phone().client
    for link in links[:3]:
        for wrong in (link[:-1], f"{link[:-1]}。", f"{link[:-4]}0000。"):
            assert client.get(wrong, follow_redirects=True).status_code == 404
