"""A night over HTTPS, through real Caddy and the Caddyfile that hosts are given."""

import pytest

from tests.browser.table_page import KEPT_OFFLINE, TablePage
from tests.caddy import caddy
from tests.servers import Server, wait_for


@pytest.mark.service_worker
def test_a_night_with_an_offline_reload(new_phone, tmp_path):
    with (
        Server(tmp_path / "data", env={"PAUMAJAI_TRUSTED_PROXIES": "1"}) as server,
        caddy(tmp_path / "caddy", server.port) as proxy,
    ):
        host = TablePage.open(new_phone(proxy.url, ignore_https_errors=True))
        viewer = host.on(new_phone(proxy.url, ignore_https_errors=True))
        assert host.stored()["url"] == host.page.url == f"{proxy.url}/t/{host.token}"
        assert all(cookie["secure"] for cookie in host.page.context.cookies())
        host.record(type="self_draw", winner=0, horses=2)
        viewer.expect_totals([180, -60, -60, -60])
        wait_for(lambda: host.page.evaluate(KEPT_OFFLINE), "the offline copy")

        server.kill()  # An emulated outage alone can miss the service worker's requests.
        host.cut_signal()
        host.page.reload()
        host.ready().record(type="kong", player=1, kind="concealed")
        host.expect_unsent(1)

        host.restore_signal()
        host.page.reload()  # Now Caddy answers, with a 502.
        host.expect_totals([160, 0, -80, -80])
        host.expect_unsent(1)

        server.start()
        viewer.expect_totals([160, 0, -80, -80])
        host.expect_unsent(0)
        host.hand_over_to(viewer)
        viewer.record(type="kong", player=3, kind="added")
        host.expect_totals([150, -10, -90, -50])
        assert viewer.stored()["version"] == 3

    log = (tmp_path / "caddy/log").read_text()
    assert "connection refused" in log
    assert host.token not in log + server.log
