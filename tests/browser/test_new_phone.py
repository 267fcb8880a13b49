"""Moving to a new phone, from the offer on a new circle to a correction of last month's night."""

import json
import re
from datetime import UTC, datetime, timedelta

from playwright.sync_api import Page, expect

from tests.browser.circle_page import CirclePage, lose_the_reply
from tests.browser.night_page import NightPage

PRESET = {"label": "星期五枱", "name": "", "players": ["嫲嫲", "阿明", "Ken"], "fields": {}}
ON_THE_OLD_PHONE = {
    "presets:paumajai": [PRESET],
    "whose-phone": {"name": "嫲嫲", "spellings": [], "tables": []},
}


def tap(page: Page, name: str) -> None:
    sheet = page.locator("dialog[open]")
    place = sheet if sheet.count() else page.locator("main")
    place.locator("a, button").filter(has_text=re.compile(f"^{name}$")).tap()


def expect_step(page: Page, title: str) -> None:
    expect(page.locator("#step h2")).to_have_text(title)


def last_months_night(phone: Page) -> NightPage:
    played = NightPage.create(phone)
    played.post(type="self_draw", winner=0, horses=0)
    played.post(type="close")
    file = phone.request.get(f"{played.api}/export.json").json()
    phone.request.delete(played.api)
    then = (datetime.now(UTC) - timedelta(days=35)).isoformat()
    file |= {"opened_at": then, "events": [row | {"at": then} for row in file["events"]]}
    return NightPage(phone, phone.request.post("/api/import", data=file).json()["token"])


def test_an_organiser_moves_to_a_new_browser_and_corrects_last_months_night(
    new_phone, assert_accessible
):
    old, new = new_phone(), new_phone(width=320, height=640)
    night = last_months_night(old)
    friends_table = NightPage.create(new_phone(), name="隔離枱")
    friends_table.on(old)
    circle = CirclePage.with_nights(old, night)
    circle_url = old.url
    for key, value in ON_THE_OLD_PHONE.items():
        stored = json.dumps({"format": 1, "value": value})
        old.evaluate("([key, text]) => { localStorage[key] = text }", [f"paumajai:{key}", stored])

    tap(old, "留條後備連結")
    expect_step(old, "帶埋你啲枱同雀友會過去")
    assert_accessible(old)
    tap(old, "整我嘅連結")
    expect(old.locator(".warning")).to_contain_text("千祈唔好放上群組")
    replaced = old.locator(".key-link").text_content()
    old.goto("/")
    tap(old, "換新電話")
    tap(old, "整過條新連結")
    expect(old.locator("dialog[open]")).to_contain_text("即刻失效")
    tap(old, "整過條新連結")
    link = old.locator(".key-link").text_content()
    assert old.locator(".key-qr").evaluate("image => image.decode().then(() => image.width)")
    assert_accessible(old)

    new.goto(replaced)
    tap(new, "搬去呢部電話")
    expect_step(new, "冇搬到任何嘢")
    assert_accessible(new)
    tap(new, "去首頁")
    new.locator("#link").fill(f"我條連結：{link}。")  # As into an installed app.
    new.locator("#link").press("Enter")
    expect_step(new, "全部搬去呢部電話？")
    new.get_by_role("link", name="大字").tap()
    expect(new.locator("html")).to_have_attribute("data-text-size", "150")
    expect_step(new, "全部搬去呢部電話？")
    assert_accessible(new)
    assert night.stored()["role"] == "host"
    new.route("**/api/keys/claim*", lose_the_reply, times=1)
    tap(new, "搬去呢部電話")
    expect(new.locator("#step")).to_contain_text("1 張枱，同埋 1 個雀友會")
    expect(new.get_by_role("button", name="整我嘅連結")).to_be_visible()
    assert "#" not in new.url
    assert_accessible(new)
    expect_step(old, "另一部電話接手咗")

    tap(new, "去首頁")
    expect(new.locator("main")).to_contain_text("隔離枱")
    for key, value in ON_THE_OLD_PHONE.items():
        assert json.loads(new.evaluate("key => localStorage[key]", f"paumajai:{key}")) == {
            "format": 1,
            "value": value,
        }
    new.locator(f'a[href="/t/{night.token}"]').tap()
    moved = NightPage(new, night.token).ready()
    moved.open_scores()
    moved.open_line("嫲嫲自摸", hand=1)
    moved.tap("改呢筆")
    moved.tap("阿明")
    moved.confirm()
    moved.expect_sheet_totals("−20 +60 −20 −20")

    for phone, role in ((new, "搞手"), (old, "只睇")):
        phone.goto(circle_url)
        expect(phone.locator(".circle-role")).to_have_text(role)
    circle.expect_standings(("阿明", "+60"), ("嫲嫲", "−20"), ("Ken", "−20"), ("二家姐", "−20"))
    assert night.stored()["role"] == "viewer"
