"""A 港式 night, from the form to the settle-up."""

from playwright.sync_api import expect

from tests.browser.night_page import NightPage
from tests.browser.start_page import open_form
from tests.browser.table_page import NAMES
from tests.games.hongkong.page import HongkongPage

FULL_FLUSH_OF_PUNGS = "11133355577799"


def test_a_night_runs_from_the_east_round_into_the_south_and_settles(new_phone, assert_accessible):
    host = HongkongPage.open(new_phone(height=664), game="hongkong")
    viewer = host.on(new_phone(reduced_motion="reduce"))
    viewer.expect_deal("東圈東局", "第 1 局", "東南西北")

    with host.page.expect_response("**/faces.svg"):
        host.win(0, faan=4)
    assert host.taps == 4
    viewer.expect_deal("東圈東局", "冧莊 1", "東南西北")
    viewer.expect_totals([24, -8, -8, -8])

    host.begin_win(1, discarder=2)
    host.tap("幫我計番")
    host.tap("入牌")
    for number in FULL_FLUSH_OF_PUNGS:
        host.button(f"{number}萬").press("Enter")
    expect(host.button("竹")).to_be_in_viewport(ratio=1)
    host.tap("就計 11 番")
    expect(host.sheet.locator(".preview b")).to_have_text(["0", "+128", "−128", "0"])
    assert_accessible(host.page)
    host.confirm()
    expect(viewer.page.locator("#latest")).to_have_text(
        "阿明食糊 11 番（無花、對對糊、清一色），Ken出銃"
    )
    viewer.expect_deal("東圈南局", "第 3 局", "北東南西")

    host.expect_unsent(0)
    host.cut_signal()
    host.undo()
    host.expect_deal("東圈東局", "冧莊 1", "東南西北")
    host.redo()
    host.win(2, faan=3, discarder=0)
    host.tap(host.seat(3))
    host.tap("幫我計番")
    expect(host.sheet.locator("[name=heavenly]")).to_have_count(0)
    host.sheet.locator("[name=half_flush]").check()
    host.tap("就計 3 番")
    host.tap(host.option("邊個出銃", "自摸"))
    expect(host.sheet.locator(".entry-note")).to_contain_text("未計自摸")
    expect(host.button("確認")).to_be_disabled()
    host.tap("幫我計番")
    host.tap("就計 4 番")
    host.confirm()
    host.expect_deal("東圈北局", "第 5 局", "南西北東")
    host.begin_win(1)
    host.tap("幫我計番")
    own_wind = host.sheet.locator("[data-pattern=seat_wind] [role=img]")
    expect(own_wind).to_have_accessible_name("西、西、西")
    host.tap("關閉")
    host.tap("關閉")
    host.win(0, faan=3, discarder=1)
    host.expect_deal("南圈東局", "第 6 局", "東南西北")
    host.expect_totals([16, 104, -136, 16])
    viewer.expect_deal("東圈南局", "第 3 局", "北東南西")
    host.restore_signal()
    viewer.expect_deal("南圈東局", "第 6 局", "東南西北")
    viewer.expect_totals([16, 104, -136, 16])

    records = NightPage(host.page, host.token)
    records.open_scores()
    records.open_line("嫲嫲自摸", hand=1)
    records.tap("改呢筆")
    host.tap(host.option("幾多番", 5))
    host.confirm()
    viewer.expect_totals([28, 100, -140, 12])
    viewer.tap(viewer.page.locator("#centre"))
    expect(viewer.sheet.locator("tbody tr").nth(1).locator("th, b")).to_have_text(["4", "16", "24"])
    expect(viewer.button("改莊家或者圈風")).to_have_count(0)

    host.visit()
    host.tap(host.page.locator("#settle"))
    expect(host.sheet).to_contain_text("11 番（無花、對對糊、清一色）")
    transfers = host.page.request.get(f"{host.api}/settlement").json()["transfers"]
    assert {(one["from"], one["to"], one["amount"]) for one in transfers} == {
        (2, 0, 2800),
        (2, 1, 10000),
        (2, 3, 1200),
    }


def test_the_form_shows_its_table_and_rare_entries_lead_past_the_north_round(new_phone):
    page = open_form(new_phone(), "hongkong")
    form = HongkongPage(page, "")
    for label in ("五一", "辣辣上", "半銃"):
        form.tap(label)
    page.get_by_label("爆棚").select_option("5")
    figures = page.locator(".points-table tbody :is(th, b)")
    expect(figures).to_have_text(["3", "16", "24", "4", "32", "48", "5+", "64", "96"])
    form.tap("自訂")
    page.get_by_label("5 番每份").fill("0.25")
    form.tap("開始")
    expect(page.get_by_role("alert").filter(has_text="一半")).to_be_visible()
    page.get_by_label("5 番每份").fill("２０")
    expect(figures.last).to_have_text("60")
    page.get_by_text("枱規").tap()
    page.get_by_role("switch", name="一炮多響").check()
    form.tap("開始")
    page.wait_for_url("**/t/*")
    host = HongkongPage(page, page.url.rpartition("/")[2]).ready()
    for player, name in enumerate(NAMES[:3]):
        host.post(type="rename", player=player, name=name)
    expect(host.seat(2).locator("bdi")).to_have_text("Ken")
    expect(host.seat(3).locator(".name i, .badge")).to_have_text(["門風北"])

    preview = page.locator(".preview b")
    host.begin_win(0, discarder=1)
    host.tap(host.option("幾多番", 5))
    host.tap(host.option("幾多番", 13))
    expect(preview).to_have_text(["+40", "−20", "−10", "−10"])
    page.get_by_role("switch", name="包").check()
    expect(preview).to_have_text(["+40", "−40", "0", "0"])
    host.tap("Ken", "一炮多響")
    expect(host.button("確認")).to_be_disabled()
    host.tap(host.option("Ken幾多番", 3))
    expect(preview).to_have_text(["+40", "−56", "+16", "0"])
    for label in ("更多", "包自摸", "阿明"):
        host.tap(label)
    expect(preview).to_have_text(["+60", "−60", "0", "0"])
    for label in ("詐糊", "爆棚 2 份"):
        host.tap(label)
    host.confirm()
    host.expect_totals([-120, 40, 40, 40])

    host.tap(page.locator("#centre"))
    for label in ("改莊家或者圈風", "北家", "北圈"):
        host.tap(label)
    host.confirm()
    expect(page.locator("#centre b")).to_have_text("北圈北局")
    host.win(0, faan=3)
    expect(host.button("收皮")).to_be_visible()
    host.tap("執位")
    expect(page.locator("#latest")).to_contain_text("執位")
    assert [row["event"]["type"] for row in host.stored()["recent"][-2:]] == [
        "self_draw",
        "draw_seats",
    ]


def test_ticks_follow_the_winds_and_a_corrected_winner_is_counted_again(new_phone):
    host = HongkongPage.open(new_phone(), game="hongkong", rules={"flowers": False})
    page, counted = host.page, host.page.locator(".counted")

    def box(key):
        return host.sheet.locator(f"[name={key}]")

    host.begin_win(0, discarder=2)
    host.tap("幫我計番")
    box("small_winds").check()
    expect(host.button("就計 9 番")).to_be_visible()
    box("dragon").check()
    expect(host.button("×2")).to_be_disabled()
    box("dragon").uncheck()
    box("small_winds").uncheck()
    box("seat_wind").check()
    box("all_pungs").check()
    expect(box("robbing_kong")).to_be_disabled()
    page.go_back()
    host.tap("幫我計番")
    expect(counted).to_have_text("門風 1、圈風 1、對對糊 3")
    host.tap("就計 5 番")
    host.confirm()

    records = NightPage(page, host.token)
    records.open_scores()
    records.open_line("嫲嫲食糊", hand=1)
    records.tap("改呢筆")
    host.tap("阿明", "邊個？")
    expect(host.sheet).to_contain_text("要再計過")
    expect(host.button("確認")).to_be_disabled()
    host.tap("幫我計番")
    expect(counted).to_have_text("圈風 1、對對糊 3")
    host.tap("就計 4 番")
    host.confirm()
    host.expect_totals([0, 16, -16, 0])

    host.post(type="dealer", player=1, round=1)
    host.visit().menu("執位")
    expect(host.sheet).to_contain_text("東圈")


def test_a_swap_and_an_undone_correction_need_no_signal_and_agree_with_the_server(new_phone):
    host = HongkongPage.open(new_phone(reduced_motion="reduce"), game="hongkong")
    viewer = host.on(new_phone(reduced_motion="reduce"))
    night = NightPage(host.page, host.token)
    host.win(1, faan=3, discarder=2)
    host.win(2, faan=4, discarder=3)
    night.open_scores()
    night.open_line("阿明食糊", hand=1)
    night.tap("改呢筆")
    host.tap("嫲嫲", "邊個？")
    host.confirm()
    night.close_sheet()
    host.expect_deal("東圈南局", "第 3 局", "北東南西")
    host.expect_totals([8, 0, 8, -16])

    host.cut_signal()
    host.undo()
    host.expect_deal("東圈西局", "第 3 局", "西北東南")
    host.expect_totals([0, 8, 8, -16])
    expect(host.seat(2).locator(".badge")).to_have_text(["上局贏", "莊"])
    night.substitute(2, newcomer="阿強")
    night.expect_seated("嫲嫲", "阿明", "阿強", "二家姐")
    host.win(4, faan=3)
    expect(host.page.locator("#centre > *")).to_have_text(["東圈西局", "冧莊 1"])
    host.tap(host.page.locator("#sitting-out"))
    for label in ("調位", "嫲嫲", "阿明"):
        host.tap(label)
    night.confirm()
    night.close_sheet()
    for target in (host.seat(3), "更多", "做莊", "南圈"):
        host.tap(target)
    host.confirm()
    host.expect_unsent(5)
    host.expect_totals([4, -4, 12, -20])
    expect(host.page.locator("#centre b")).to_have_text("南圈北局")
    shown = host.page.locator(".felt .seat, #centre, #sitting-out, #latest")
    foreseen = shown.all_text_contents()

    host.restore_signal()
    host.expect_unsent(0)
    expect(shown).to_have_text(foreseen)
    expect(viewer.page.locator(".felt .seat, #centre, #sitting-out, #latest")).to_have_text(
        foreseen
    )
