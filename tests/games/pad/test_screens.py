from playwright.sync_api import expect

from tests.browser.settling import STICKING_OUT
from tests.browser.start_page import open_form
from tests.games.pad.page import PadPage


def test_ten_play_at_320_px_by_results_and_by_chips_with_a_viewer(new_phone, assert_accessible):
    page = open_form(new_phone(width=320, height=568), "pad")
    form = PadPage(page, "no table yet")
    form.sheet.get_by_label("玩咩").fill("啤牌")
    form.tap("10 人")
    form.sheet.get_by_label("玩家3", exact=True).fill("W" * 20)
    form.sheet.get_by_label("每分計幾多").fill("0.5")
    form.tap("開始")
    page.wait_for_url("**/t/*")
    host = PadPage(page, page.url.rpartition("/")[2]).ready()
    viewer = host.on(new_phone(width=320, height=568))
    expect(viewer.page.locator("h1")).to_have_text("啤牌")

    host.type_losses(0, {1: "２０", 2: "2,000,000", 3: "+8", 4: "1.5", 5: 6, 6: 0, 7: 0, 8: 0})
    expect(host.sheet.get_by_text("要入整數")).to_be_visible()
    host.box(4).fill("2")
    host.button("確認").dispatch_event("click")
    expect(host.box(0)).to_be_focused()
    host.box(9).fill("-20")
    host.tap("贏", "玩家10贏定輸")
    expect(host.box(9)).to_have_value("20")
    expect(host.box(0)).to_have_attribute("placeholder", "2,000,000")
    assert_accessible(page)
    host.confirm(leaving=0)
    viewer.expect_totals([1_000_000, -10, -1_000_000, 4, -1, -3, 0, 0, 0, 10])
    for total in viewer.page.locator(".seat .total").all():
        expect(total).to_be_in_viewport(ratio=1)
    assert viewer.page.locator(".felt").evaluate(STICKING_OUT) == []
    assert_accessible(viewer.page)

    host.cut_signal()
    host.tap(host.seat(1))
    host.tap("籌碼")
    host.box(0, "買入").fill("100")
    host.box(9, "買入").fill("300")
    for player, left in enumerate([100, 390, *[100] * 7, 0]):
        host.box(player, "剩低").fill(str(left))
    host.expect_note("共買入 1,200，仲差 10。")
    expect(host.button("確認")).to_be_disabled()
    host.box(1, "剩低").fill("400")
    host.confirm(leaving=0)
    host.expect_unsent(1)
    host.restore_signal()
    viewer.expect_totals([1_000_000, 140, -1_000_000, 4, -1, -3, 0, 0, 0, -140])

    host.open_scores()
    host.open_line("玩家2 +300", hand=2)
    host.tap(host.sheet.locator(".button.primary"))
    host.box(9).fill("200")
    host.expect_note("輸贏要啱數：贏嘅多過輸嘅 100。")
    host.box(1).clear()
    host.confirm()
    host.close_sheet()
    viewer.expect_totals([1_000_000, 90, -1_000_000, 4, -1, -3, 0, 0, 0, -90])

    host.type_losses(4, {5: 30})
    host.expect_note("仲差 30 未有人贏。最後一格會自己計。")
    expect(host.button("確認")).to_be_disabled()
    host.box(4).fill("30")
    host.expect_note("啱數，空格當 0。")
    host.confirm(leaving=0)
    viewer.expect_totals([1_000_000, 90, -1_000_000, 4, 14, -18, 0, 0, 0, -90])

    host.menu("設定")
    host.sheet.get_by_label("玩咩").fill("十三張")
    host.confirm(leaving=0)
    expect(viewer.page).to_have_title("十三張")
    host.post(type="reseat", seats=[0, 1, 2])
    expect(viewer.page.locator(".felt:not(.listed) .seat.near")).to_contain_text("玩家1")
