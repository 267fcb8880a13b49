import pytest

from tests.phones import refusal


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (b"{", (400, "malformed")),
        (b"\xff\xfe", (400, "malformed")),
        (b'{"name": "\\ud800"}', (400, "malformed")),
        (b'{"rules": {"win": NaN}}', (400, "malformed")),
        (b"[" * 5000, (400, "too_deep")),
        (b"[]", (422, "invalid")),
        (b"null", (422, "invalid")),
        (b'{"rules": {"win": 1e999}}', (422, "invalid")),
        (b'{"game": "chess"}', (422, "invalid")),
        (b'{"mode": "online"}', (422, "invalid")),
        (b'{"seats": [0, 1, 2]}', (422, "invalid")),
    ],
)
def test_a_body_that_is_no_request_is_refused(phone, body, expected):
    assert refusal(phone().client.post("/api/tables", data=body)) == expected


@pytest.mark.parametrize("token", ["x", "A" * 22, "%00", "𨋢" * 22])
def test_an_unknown_table_is_json_for_programs_and_a_page_for_people(phone, token):
    client = phone().client
    assert refusal(client.get(f"/api/tables/{token}")) == (404, "not_found")
    page = client.get(f"/t/{token}", headers={"Accept-Language": "en-HK"})
    assert page.status_code == 404
    assert "搵唔到張枱" in page.text
    assert 'href="/"' in page.text


def test_a_wrong_method_lists_the_right_ones(table):
    reply = table.get("/events")
    assert (*refusal(reply), "POST" in reply.headers["Allow"]) == (405, "wrong_method", True)


@pytest.mark.parametrize(
    ("language", "message"),
    [
        ("yue", "冇嘢可以重做。"),
        ("en", "There is nothing to redo."),
        ("zh-Hans", "没有可以重做的操作。"),
    ],
)
def test_an_error_is_in_the_language_that_the_phone_chose(table, language, message):
    table.phone.client.get(f"/language/{language}")
    assert table.send(type="redo").json["error"]["message"] == message
