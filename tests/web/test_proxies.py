from dataclasses import replace

import pytest


@pytest.mark.parametrize(
    ("proxies", "peer", "said", "scheme"),
    [
        (1, "10.0.0.1", "wss", "https"),
        (1, "10.0.0.1", "ws", "http"),
        (1, "10.0.0.1", "https", "https"),
        (None, "::ffff:127.0.0.1", "wss", "https"),
        (None, "10.0.0.1", "https", "http"),
        (0, "127.0.0.1", "https", "http"),
    ],
)
def test_a_link_is_to_a_page_whatever_scheme_a_proxy_names(
    new_app, config, proxies, peer, said, scheme
):
    client = new_app(replace(config, trusted_proxies=proxies)).test_client()
    reply = client.post(
        "/api/tables", headers={"X-Forwarded-Proto": said}, environ_base={"REMOTE_ADDR": peer}
    )
    assert reply.json["url"].startswith(f"{scheme}://localhost/t/")
