"""An organiser brings in an old spreadsheet, and has the last word on it."""

from playwright.sync_api import expect

from tests.browser.circle_page import CirclePage
from tests.browser.settling import tap


def test_a_file_is_read_as_the_organiser_says_then_corrected_and_taken_back(
    new_phone, assert_accessible
):
    circle = CirclePage.with_nights(new_phone())
    sheet = circle.sheet
    old = "日期,小红,Ken,Rent\n7/3,10,-4,-6\n14/3,5,-5,\n".encode("gb18030")
    circle.open("匯入舊戰績")
    sheet.locator("[type=file]").set_input_files({"name": "a.csv", "mimeType": "", "buffer": old})
    expect(sheet).to_contain_text("邊個睇落啱？")
    sheet.get_by_role("button", name="小红").press("Enter")
    sheet.get_by_role("combobox").select_option("2025")
    expect(sheet).to_contain_text("加埋係 +6")
    tap(sheet.get_by_role("group", name="D1 Rent"), "一個人")
    expect(sheet).to_contain_text("3 個人")
    circle.tap("關閉")
    circle.open("匯入舊戰績")
    expect(sheet).to_contain_text("3 個人")
    circle.tap("匯入 2 晚")
    first = ("小红", "+15"), ("Rent", "−6"), ("Ken", "−9")
    circle.expect_standings(*first)

    circle.open("匯入舊戰績")
    sheet.get_by_role("textbox").fill("日期\t小红\tKen\n2025-03-14\t50\t-50")
    circle.tap("預覽")
    expect(sheet).to_contain_text("輸贏唔同")
    assert_accessible(circle.page)
    circle.tap("匯入 1 晚")
    expect(sheet).to_contain_text("請先揀")
    circle.tap("用檔案嘅", "匯入 1 晚")
    circle.expect_standings(("小红", "+60"), ("Rent", "−6"), ("Ken", "−54"))

    circle.open("匯入舊戰績")
    tap(sheet.get_by_role("listitem").first, "撤回")
    expect(sheet).to_contain_text("撤回呢次匯入嘅 1 晚")
    circle.tap("撤回")
    expect(sheet.get_by_role("listitem")).to_have_count(1)
    circle.tap("關閉")
    circle.expect_standings(*first)
