"""Whole evenings that run through a circle and its tables, on several phones."""

from datetime import date, timedelta

from playwright.sync_api import expect

from tests.browser.circle_page import CirclePage
from tests.browser.night_page import NightPage
from tests.browser.settling import tap

CAME = ["嫲嫲", "阿明", "Ken", "May", "肥強"]


def two_years_of_fridays():
    """As copied from Excel. Each week 嫲嫲 wins 30, 阿明 loses 20, and May or 肥強 loses 10."""
    rows = ["星期五雀友會", "\t".join(["日期", *CAME, "總數"])]
    for week in range(104):
        day = date(2024, 1, 5) + timedelta(weeks=week)
        others = ["-10", "-"] if week % 2 else ["", "(10)"]
        rows.append(
            "\t".join([f"{day.day}/{day.month}/{day.year}", "+30", "-20", "0", *others, "0"])
        )
    return "\r\n".join(rows)


def test_from_the_old_spreadsheet_through_tonight_to_one_amount_on_a_members_phone(new_phone):
    organiser = new_phone()
    circle = CirclePage.with_nights(organiser)
    circle.open("匯入舊戰績")
    circle.sheet.get_by_role("textbox").fill(two_years_of_fridays())
    circle.tap("預覽")
    expect(circle.sheet).to_contain_text("搵到 104 晚")
    expect(circle.sheet).to_contain_text("欄唔係任何人嘅輸贏，冇計入去")
    circle.tap("匯入 104 晚")
    expect(organiser.locator("#settle-up .transfer")).to_have_count(0)
    circle.open("各人收數方法")
    circle.tap("嫲嫲 未填")
    circle.type("轉數快 9123 4567")
    expect(circle.sheet).to_contain_text("轉數快 9123 4567")
    circle.tap("關閉")
    member = circle.on(new_phone(permissions=["clipboard-read", "clipboard-write"]))
    member.follow("阿明")

    circle.open("今晚開枱")
    expect(circle.sheet).to_contain_text("可以入嚟睇")
    circle.tap(*CAME, "下一步：5 個人", "開始")
    table = NightPage(organiser, "no table yet").moved().ready()
    table.expect_seated(*CAME[:4])
    member.come_back()
    member.follow("入枱睇")
    expect(member.page).to_have_url(organiser.url)

    table.post(type="self_draw", winner=0, horses=0)  # 嫲嫲 +60; 阿明, Ken and May −20
    table.expect_totals([60, -20, -20, -20])
    table.substitute(3, returner="肥強")
    table.post(type="self_draw", winner=0, horses=0)  # 嫲嫲 +60; 阿明, Ken and 肥強 −20
    table.expect_totals([120, -40, -40, -20])
    organiser.locator("#settle").click()
    for what, amount in (("房租", "200"), ("食飯", "500")):  # 140 each
        tap(organiser.locator("dialog.settle"), "＋ 使費（房租、食飯）")
        circle.tap(what)
        tap(circle.sheet.get_by_role("group", name="邊個先付"), "嫲嫲")
        circle.sheet.get_by_label("一共幾多").fill(amount)
        circle.tap("儲存")
        table.expect_sheets(1)
        expect(organiser.locator("dialog.settle")).to_contain_text(f"{what}，嫲嫲先付")
    circle.follow("記落雀友會「星期五雀友」")
    expect(circle.box("阿明")).to_be_visible()

    member.page.go_back()
    member.come_back()
    line = member.page.locator("#own-line")
    expect(line.locator(".own-sum")).to_have_text(["你畀 嫲嫲 180"])
    expect(member.page.locator(".tonight")).to_have_count(0)
    tap(line, "複製收數方法")
    member.expect_told("複製")
    assert member.page.evaluate("navigator.clipboard.readText()") == "轉數快 9123 4567"
    member.follow("2024")
    expect(member.page.locator("#standings .mine .figure")).to_have_text("−1,040")
    member.follow("你嘅明細同戰績")
    expect(member.page.locator("header")).to_contain_text("要畀 180")
    expect(member.page.locator("#record")).to_contain_text("−2,1202024年1月5日起")
