from tests.browser.table_page import TablePage
from tests.servers import Server


def test_two_servers_on_one_postgresql_carry_a_night_while_one_is_killed(
    new_phone, empty_postgres, tmp_path
):
    env = {"PAUMAJAI_DATABASE_URL": empty_postgres}
    with Server(tmp_path / "1", env=env) as first, Server(tmp_path / "2", env=env) as second:
        host = TablePage.open(new_phone(first.url))
        viewer = host.on(new_phone(second.url))
        host.record(type="self_draw", winner=0, horses=2)
        viewer.expect_totals([180, -60, -60, -60])
        host.expect_unsent(0)

        first.kill()
        host.record(type="kong", player=1, kind="concealed")
        host.record(type="discard_win", winners=[2], discarder=0)
        host.expect_unsent(2)
        viewer.expect_status("live")
        viewer.expect_totals([180, -60, -60, -60])

        first.start()
        viewer.expect_totals([140, 0, -60, -80])
        host.expect_unsent(0)
        host.expect_status("live")

        host.hand_over_to(viewer)
        viewer.record(type="kong", player=3, kind="added")
        host.expect_totals([130, -10, -70, -50])
        assert host.stored()["version"] == 4
