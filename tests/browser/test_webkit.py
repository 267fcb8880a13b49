"""A night in Safari's engine, as host and then as viewer."""

from tests.browser.webkit import webkit_phone
from tests.servers import Client, wait_for

TOTALS = ".seat .total"


def test_a_night_in_webkit(own_server, tmp_path) -> None:
    with webkit_phone(tmp_path) as phone:
        phone.driver.get(own_server.url)
        phone.tap_on("#open")
        phone.type_into(".seat-names input", "Ken")
        phone.tap("開始")
        phone.expect(".seat bdi", ["Ken", "南家", "西家", "北家"])
        api = f"/api/tables/{phone.driver.current_url.rpartition('/')[2]}"
        other = Client(own_server.url)

        phone.tap_on('[data-player="0"]')
        phone.tap("2", "確認")
        phone.tap_on('[data-player="3"]')
        phone.tap("槓", "暗槓", "確認")
        phone.expect(TOTALS, ["+160", "−80", "−80", "0"])
        phone.tap_on("#undo")
        phone.expect(TOTALS, ["+180", "−60", "−60", "−60"])
        phone.tap_on("#redo")
        phone.expect(TOTALS, ["+160", "−80", "−80", "0"])
        wait_for(lambda: other.get(api).json["players"][0]["total"] == 16000, "the entries to land")

        own_server.kill()
        phone.tap_on('[data-player="1"]')
        phone.tap("西家出銃", "確認")
        phone.expect(TOTALS, ["+160", "−60", "−100", "0"])
        own_server.start()
        wait_for(lambda: other.get(api).json["hand"] == 3, "the unsent entry to land")
        phone.driver.refresh()

        phone.tap_on("#menu")
        phone.tap("交出記分（換機碼）")
        [code] = wait_for(lambda: phone.texts(".code"), "a code")
        view = other.post(f"{api}/handoff/claim", {"code": code}).json
        other.record(view, type="self_draw", winner=3, horses=0)
        phone.expect(TOTALS, ["+140", "−80", "−120", "+60"])

        phone.tap_on("#settle")
        phone.expect(
            ".standings li b", ["Ken", "+140", "北家", "+60", "南家", "−80", "西家", "−120"]
        )
        phone.driver.get(own_server.url)
        phone.expect(".kept-badge", ["只睇"])
