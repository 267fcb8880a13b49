"""A 台灣牌 night, from the form to the settle-up."""

from playwright.sync_api import expect

from tests.browser.start_page import open_form
from tests.games.taiwan.page import TaiwanPage


def test_a_night_of_pulls_partly_with_no_signal_is_corrected_and_settles(
    new_phone, assert_accessible
):
    host = TaiwanPage.open(new_phone(reduced_motion="reduce"), game="taiwan")
    viewer = host.on(new_phone(reduced_motion="reduce"))
    host.win(1, 16, discarder=2)
    assert host.taps == 5
    host.pick_win(1, 10, discarder=2)
    host.expect_note("底 5 + (10 番 + 莊 1) × 1 = 16 · 拉加 11")
    host.expect_preview("0 +27 −27 0")
    assert_accessible(host.page)
    host.confirm(leaving=0)
    viewer.expect_debts(2, "欠阿明 48 · 2 口")
    expect(viewer.page.locator("#centre > *")).to_have_text(["東圈南局", "連莊 1"])
    expect(viewer.page.locator("#latest")).to_have_text(
        "阿明食糊 10 番，Ken出銃（拉Ken 2 口加 11）"
    )

    host.expect_unsent(0)
    host.cut_signal()
    host.pick_win(1, 7)
    host.expect_preview("−15 +69 −39 −15")
    host.confirm(leaving=0)
    host.expect_debts(2, "欠阿明 87 · 3 口")
    expect(host.seat(2)).to_contain_text("可斬拉")
    host.tap(host.seat(3))
    expect(host.button("斬拉")).to_have_count(0)
    host.tap("槓、花、追")
    host.tap("一台草 收")
    host.expect_preview("−3 −3 −3 +9")
    host.confirm(leaving=0)
    host.tap(host.seat(2))
    host.tap("斬拉")
    host.confirm(leaving=0)
    host.expect_debts(2)
    host.pick_win(0, 12, discarder=1)
    host.expect_note("底 5 + (12 番 + 莊 5) × 1 = 22 · 踢半減 8")
    host.confirm(leaving=0)
    host.expect_unsent(4)
    host.expect_totals([12, 84, -90, -6])
    host.restore_signal()
    viewer.expect_totals([12, 84, -90, -6])
    viewer.expect_debts(1, "欠嫲嫲 22 · 1 口")
    painted = viewer.page.locator(".felt").text_content().split()
    still = viewer.page.context.browser.new_context(java_script_enabled=False).new_page()
    still.goto(viewer.page.url)
    assert "".join(still.locator(".felt").text_content().split()) == "".join(painted)
    still.context.close()

    host.open_scores()
    host.open_line("阿明食糊 10 番", hand=2)
    host.tap("改呢筆")
    host.type_faan(20)
    host.expect_preview("0 +37 −37 0")
    host.confirm()
    expect(host.line("阿明食糊 20 番")).to_contain_text("拉Ken 2 口加 11")
    host.close_sheet()
    viewer.expect_totals([12, 99, -105, -6])
    expect(viewer.page.locator("#latest")).to_contain_text("之後幾局嘅分都跟住變咗")

    host.tap(host.page.locator("#settle"))
    expect(host.sheet).to_contain_text("20 番")
    assert host.page.request.get(f"{host.api}/settlement").json()["nets"] == [
        1200,
        9900,
        -10500,
        -600,
    ]


def test_the_form_has_both_ways_to_play_and_a_discard_can_have_two_winners(new_phone):
    page = open_form(new_phone(reduced_motion="reduce"), "taiwan")
    form = TaiwanPage(page, "")
    page.get_by_role("button", name="台灣麻將").tap()
    expect(page.get_by_label("底", exact=True)).to_have_value("100")
    page.get_by_label("每台").fill("0")
    form.tap("開始")
    expect(page.get_by_role("alert").filter(has_text="要大過 0")).to_be_visible()
    page.get_by_label("每台").fill("２０")
    form.tap("開始")
    page.wait_for_url("**/t/*")
    host = TaiwanPage(page, page.url.rpartition("/")[2]).ready()
    expect(page.locator("#stakes")).to_have_text("100/20")

    host.pick_win(0, 44, discarder=1)
    host.tap("刪走一個字")
    host.tap("西家", "一炮多響")
    expect(host.button("確認")).to_be_disabled()
    host.type_faan(0, "西家幾多台")
    host.expect_preview("+200 −300 +100 0")
    host.confirm(leaving=0)
    expect(page.locator("#latest")).to_have_text("東家食糊 4 台、西家食糊 0 台，南家出銃")
    expect(page.locator(".badge.debt")).to_have_count(0)


def test_three_debts_cover_no_total_and_the_keys_stay_put(new_phone):
    page = new_phone(width=320, height=568)
    host = TaiwanPage.open(page, game="taiwan")
    wins = [{"winner": winner, "faan": 30} for winner in range(3)]
    for _ in range(3):
        host.post(type="discard_win", discarder=3, wins=wins)
    expect(host.seat(3)).to_contain_text("可斬拉")
    for width, height in [(320, 568), (740, 340), (390, 844)]:
        page.set_viewport_size({"width": width, "height": height})
        badge = host.seat(3).locator(".badge").last.bounding_box()
        assert badge["y"] + badge["height"] <= host.seat(3).locator(".name").bounding_box()["y"] + 1
        expect(page.locator("#settle")).to_be_in_viewport(ratio=0.99)

    host.tap(host.seat(0))
    key = host.button("7").bounding_box()
    expect(host.button("Ken", "一炮多響")).to_be_disabled()
    host.tap("阿明 出銃", "邊個出銃")
    expect(host.button("Ken", "一炮多響")).to_be_enabled()
    assert host.button("7").bounding_box() == key
