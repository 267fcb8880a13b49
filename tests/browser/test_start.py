"""The start page: opening a table, presets, this phone's tables, pasted links and imports."""

import re

import pytest
from playwright.sync_api import Page, expect

from tests.servers import Client

TABLE = re.compile(r"/t/\w+$")


def tap(page: Page, name: str) -> None:
    page.get_by_role("button", name=name, exact=True).tap()


def open_form(page: Page) -> Page:
    page.goto("/")
    tap(page, "即刻開枱")
    return page


def start(page: Page) -> dict:
    tap(page, "開始")
    page.wait_for_url(TABLE)
    return page.request.get(page.url.replace("/t/", "/api/tables/")).json()


def test_two_taps_open_a_table_with_the_servers_defaults(new_phone, server) -> None:
    view = start(open_form(new_phone()))
    usual = Client(server.url).open_table()
    assert view["role"] == "host"
    assert (view["rules"], view["players"]) == (usual["rules"], usual["players"])


def test_everything_on_the_form_reaches_the_table(new_phone) -> None:
    page = open_form(new_phone())
    tap(page, "自訂")
    for label, typed in {"槓": ".5", "食糊": "２０蚊", "獎馬": "$1,000"}.items():
        page.get_by_label(label, exact=True).fill(typed)
    page.get_by_label("北家").fill("left out")
    tap(page, "3 人")
    page.get_by_label("南家").fill("𨋢仔")
    page.get_by_label("玩法名稱").fill("<b>x")
    for switch in ("包自摸", "一炮多響", "鬥地主（追）"):
        page.get_by_role("switch", name=switch).check()
    page.get_by_text("更多", exact=True).tap()
    tap(page, "12")
    view = start(page)
    assert view["name"] == "<b>x"
    assert [player["name"] for player in view["players"]] == ["東家", "𨋢仔", "西家"]
    assert view["rules"] == {
        "kong": 50, "win": 2000, "horse": 100_000, "max_horses": 12,
        "discarder_pays_all": True, "multi_win": True, "chase": True,
    }  # fmt: skip


def test_a_refusal_appears_beside_its_field_and_the_typing_stays(new_phone) -> None:
    page = open_form(new_phone())
    tap(page, "自訂")
    kong, south = page.get_by_label("槓", exact=True), page.get_by_label("南家")
    kong.fill("0.001")
    page.get_by_label("東家").fill("Ken")
    south.fill("ｋｅｎ")
    tap(page, "開始")
    expect(kong).to_have_accessible_description(re.compile("小數"))
    expect(kong).to_have_value("0.001")
    kong.fill("5")
    tap(page, "開始")
    expect(south).to_have_accessible_description(re.compile("Ken|ｋｅｎ"))
    expect(south).to_be_focused()
    expect(south).to_have_value("ｋｅｎ")
    south.fill("阿明")
    assert start(page)["rules"]["kong"] == 500


def test_with_no_signal_the_form_says_so_and_can_be_sent_again(new_phone) -> None:
    page = open_form(new_phone())
    page.get_by_label("玩法名稱").fill("地庫")
    page.context.set_offline(True)
    tap(page, "開始")
    expect(page.locator(".sheet-foot .error")).not_to_be_empty()
    page.context.set_offline(False)
    assert start(page)["name"] == "地庫"


def test_more_taps_while_the_table_is_on_its_way_open_no_second_one(new_phone) -> None:
    page = open_form(new_phone())
    opened = []
    page.on("request", lambda request: request.method == "POST" and opened.append(request.url))
    page.evaluate("""() => {
      const start = document.querySelector("dialog [type=submit]");
      start.click();
      setInterval(() => start.click(), 25);
    }""")
    page.wait_for_url(TABLE)
    assert len(opened) == 1


def test_a_preset_is_kept_applied_and_deleted(new_phone) -> None:
    page = open_form(new_phone())
    tap(page, "1/2")
    tap(page, "3 人")
    tap(page, "存做我嘅玩法")
    page.get_by_label("玩法名稱").fill("星期五枱")
    page.get_by_label("東家").fill("嫲嫲")
    page.get_by_role("switch", name="包自摸").check()
    tap(page, "存做我嘅玩法")

    tap(open_form(page), "星期五枱")
    view = start(page)
    assert (view["name"], view["players"][0]["name"], view["seats"]) == (
        "星期五枱",
        "嫲嫲",
        [0, 1, 2],
    )
    assert (view["rules"]["win"], view["rules"]["discarder_pays_all"]) == (200, True)

    tap(open_form(page), "刪除星期五枱")
    tap(page, "刪除")
    expect(open_form(page).locator(".presets li")).to_have_text(["1/2 · 3 人"])


def test_a_table_is_listed_until_it_is_taken_off(new_phone) -> None:
    page = open_form(new_phone())
    page.get_by_label("玩法名稱").fill("<b>星期五")
    token = start(page)["token"]
    page.goto("/")
    row = page.get_by_role("link", name=re.compile("<b>星期五.*主家"))
    expect(row).to_have_attribute("href", f"/t/{token}")
    tap(page, "喺清單移除<b>星期五")
    tap(page, "移除")
    expect(page.locator("#kept")).to_be_hidden()
    assert page.request.get(f"/api/tables/{token}").ok


def test_damaged_storage_does_not_stop_a_table_opening(new_phone) -> None:
    page = new_phone()
    page.add_init_script("""
      localStorage["paumajai:tables"] = "{";
      localStorage["paumajai:presets:paumajai"] = '{"format": 1, "value": [null, {}]}';""")
    assert start(open_form(page))["role"] == "host"


def paste(page: Page, text: str) -> None:
    page.goto("/")
    page.locator("#link").fill(text)
    tap(page, "入枱")


def test_a_link_is_found_however_it_was_pasted(new_phone, server) -> None:
    host = Client(server.url)
    token = host.open_table()["token"]
    link = f"{server.url}/t/{token}"
    page = new_phone()
    for pasted in (
        f"[25/12 21:03] 阿明: 星期五枱 即時睇分\n{link} come now",
        f"\u200e　「{link}」。",
        f"{link[:-9]} {link[-9:]}?lang=en",
        "".join(chr(ord(letter) + 0xFEE0) for letter in link),
        f"http://another-name.test/t/{token}",
        f" {token} ",
    ):
        paste(page, pasted)
        page.wait_for_url(link)
    result = host.post(f"/api/tables/{token}/result").json["url"]
    paste(page, result)
    page.wait_for_url(result)


@pytest.mark.parametrize(
    ("pasted", "reason"),
    [
        ("今晚打牌？", "搵唔到完整嘅連結"),
        ("https://another.test/t/cutShort", "搵唔到完整嘅連結"),
        (f"https://another.test/t/{'a' * 22}", "https://another.test"),
    ],
)
def test_a_paste_that_leads_nowhere_says_why(new_phone, pasted: str, reason: str) -> None:
    page = new_phone()
    paste(page, pasted)
    expect(page.locator("#link-error")).to_contain_text(reason)
    expect(page.locator("#link")).to_have_value(pasted)


def test_a_damaged_export_is_refused_and_a_resaved_one_opens(new_phone, server) -> None:
    host = Client(server.url)
    view = host.record(host.open_table(name="舊枱"), type="self_draw", winner=0, horses=2)
    export = host.get(f"/api/tables/{view['token']}/export.json").body
    page = new_phone()
    page.goto("/")

    def choose(content: bytes) -> None:
        with page.expect_file_chooser() as chooser:
            tap(page, "匯入備份檔")
        chooser.value.set_files({"name": "night.json", "mimeType": "text/plain", "buffer": content})

    choose(export[:-20])
    expect(page.locator("#import-error")).to_contain_text("JSON")
    choose(export.decode().encode("utf-16"))
    expect(page.locator(".seat .total")).to_have_text(["+180", "−60", "−60", "−60"])


def test_a_phone_set_to_english_starts_in_cantonese_and_remembers_a_switch(new_phone) -> None:
    page = new_phone(locale="en-HK")
    page.goto("/")
    expect(page.locator("#open")).to_have_text("即刻開枱")
    page.get_by_role("link", name="English").tap()
    expect(page.locator("#open")).to_have_text("Open a table now")
    page.goto("/help/rules")
    page.get_by_role("link", name="简体中文").tap()
    expect(page.locator("h1")).to_have_text("跑马仔怎么算分")
