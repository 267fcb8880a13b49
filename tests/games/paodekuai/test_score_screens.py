"""The 跑得快 score table, for friends with real cards."""

from playwright.sync_api import expect

from tests.games.paodekuai.page import ScorePage


def test_a_hand_is_itemised_with_only_bonuses_that_fit_and_is_corrected_at_its_own_stakes(
    new_phone,
):
    host = ScorePage.start(new_phone(), bird=False)
    host.pick_hand([0, 1, 10])
    host.pick_bonus("嫲嫲", "全红")
    expect(host.button("全黑 有全红就冇")).to_be_disabled()
    host.pick_bonus("阿明", "全黑")
    host.expect_preview("+30 +10 −40")
    lines = host.sheet.locator(".itemised > li").last.locator("li")
    expect(lines).to_have_text(["春天−20", "嫲嫲 · 全红−10", "阿明 · 全黑−10"])
    host.confirm(leaving=0)
    host.expect_totals([30, 10, -40])

    host.menu("設定")
    host.tap("20", "名堂分")
    host.confirm(leaving=0)
    expect(host.page.locator("#stakes")).to_have_text("名堂 20")
    host.open_scores()
    host.open_line("出晒", hand=1)
    host.tap(host.sheet.locator(".button.primary"))
    host.expect_preview("+30 +10 −40")
    host.tap("7", "Ken剩幾多張")
    host.confirm()
    host.expect_totals([17, 10, -27])


def test_every_kind_of_entry_is_made_with_no_signal_and_lands_once(new_phone):
    host = ScorePage.start(new_phone())
    host.cut_signal()
    host.bomb(2)
    host.tap(host.page.locator("#middle"))
    host.confirm(leaving=0)
    expect(host.page.locator("#hand")).to_have_text("2")

    host.pick_hand([3, 0, 10])
    host.button("確認").dispatch_event("click")
    expect(host.button("嫲嫲", "♥10")).to_be_focused()
    host.tap("Ken", "♥10")
    host.confirm(leaving=0)
    host.expect_totals([-8, 38, -30])

    host.tap(host.seat(0))
    host.tap("更多")
    host.tap("Ken", "邊個畀")
    host.tap("嫲嫲", "畀邊個")
    host.sheet.get_by_label("每人幾多").fill("5")
    host.confirm(leaving=0)
    host.expect_totals([-3, 38, -35])
    host.restore_signal()
    host.expect_unsent(0)
    assert [player["total"] for player in host.stored()["players"]] == [-300, 3800, -3500]
