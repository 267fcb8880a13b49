"""Picking, previewing and confirming entries."""

import pytest
from playwright.sync_api import expect

from tests.browser.table_page import TablePage

ALL_ON = {"multi_win": True, "chase": True, "max_horses": 12}
OFF_SCREEN = """() => [...document.querySelectorAll(".entry :is(.preview b, [type=submit])")]
  .filter((one) => {
    const { x, y, width, height, bottom, right } = one.getBoundingClientRect();
    const onTop = document.elementFromPoint(x + width / 2, y + height / 2);
    return bottom > innerHeight || right > innerWidth || !one.contains(onTop);
  })
  .map((one) => one.textContent)"""
ROOM_FOR_QUESTIONS = """(answers) =>
  answers.scrollWidth <= answers.clientWidth ? answers.clientHeight / innerHeight : 0"""


def test_every_kind_of_entry_is_previewed_and_then_lands_as_previewed(new_phone):
    host = TablePage.open(new_phone(reduced_motion="reduce"), rules=ALL_ON)
    chase = {"type": "chase", "player": 0, "amount": 1000}
    totals = [0, 0, 0, 0]
    for event, previewed in [
        ({"type": "self_draw", "winner": 0, "horses": 2}, "+180 −60 −60 −60"),
        ({"type": "self_draw", "winner": 1, "horses": 12, "payer": 3}, "0 +780 0 −780"),
        ({"type": "discard_win", "winners": [2], "discarder": 0}, "−20 0 +20 0"),
        ({"type": "discard_win", "winners": [3, 1], "discarder": 0}, "−40 +20 0 +20"),
        ({"type": "kong", "player": 1, "kind": "exposed", "discarder": 0}, "−30 +30 0 0"),
        ({"type": "kong", "player": 2, "kind": "added"}, "−10 −10 +30 −10"),
        ({"type": "kong", "player": 3, "kind": "concealed"}, "−20 −20 −20 +60"),
        ({"type": "draw"}, "0 0 0 0"),
        (chase | {"kind": "chase", "target": None}, "+30 −10 −10 −10"),
        (chase | {"kind": "chased", "target": 2}, "−10 0 +10 0"),
        (chase | {"kind": "landlord", "target": 1}, "+10 −10 0 0"),
        (chase | {"kind": "landlorded", "target": None}, "−30 +10 +10 +10"),
        ({"type": "false_win", "player": 2}, "+20 +20 −60 +20"),
    ]:
        host.taps = 0
        host.pick(event)
        expect(host.sheet.locator(".preview b")).to_have_text(previewed.split())
        host.tap("確認")
        deltas = map(int, previewed.replace("−", "-").split())
        totals = [total + delta for total, delta in zip(totals, deltas, strict=True)]
        host.expect_totals(totals)
        assert host.taps <= 5 or "payer" in event or len(event.get("winners", [])) > 1
    host.expect_unsent(0)
    assert [player["total"] / 100 for player in host.stored()["players"]] == totals


def test_a_double_tap_on_confirm_or_undo_counts_once(new_phone):
    host = TablePage.open(new_phone())
    host.record(type="kong", player=0, kind="added")
    host.expect_unsent(0)
    host.pick({"type": "kong", "player": 0, "kind": "concealed"})
    # On the page's clock the two taps are together, however loaded the machine is.
    host.page.clock.pause_at(host.page.evaluate("() => Date.now() / 1000 + 10"))
    host.button("確認").dblclick()
    host.expect_totals([90, -30, -30, -30])
    expect(host.page.locator("dialog[open]")).to_have_count(0)
    host.page.clock.run_for(500)
    host.page.locator("#undo").dblclick()
    host.expect_totals([30, -10, -10, -10])
    host.page.clock.resume()
    host.expect_unsent(0)
    assert [row["event"]["type"] for row in host.stored()["recent"]] == ["kong", "kong", "undo"]


def test_an_amount_is_typed_or_tapped_and_what_is_none_is_refused_and_kept(new_phone):
    host = TablePage.open(new_phone(), rules=ALL_ON)
    host.pick({"type": "chase", "player": 0, "kind": "chase", "target": 1})
    amount, gain = host.sheet.get_by_label("每人幾多"), host.sheet.locator(".preview b").first
    amount.fill("")
    amount.press_sequentially("12.5")
    expect(gain).to_have_text("+12.5")
    for label, figure in [("槓", "+10"), ("×2", "+20"), ("×2", "+40"), ("食糊", "+20")]:
        host.tap(label, "常用數目")
        expect(gain).to_have_text(figure)
    amount.fill("-10")
    amount.press("Enter")
    expect(host.sheet.get_by_role("alert")).to_contain_text("負數")
    expect(amount).to_have_value("-10")
    expect(host.button("確認")).to_be_disabled()
    assert host.stored()["version"] == 0


def test_confirm_and_the_preview_stay_on_a_small_screen_with_large_text(new_phone):
    page = new_phone(width=360, height=640, reduced_motion="reduce")
    page.goto("/text-size/200?next=/healthz")
    multipliers = [{"name": f"很長的牌型名字{number}", "times": 16} for number in range(8)]
    host = TablePage.open(page, rules=ALL_ON | {"multipliers": multipliers})
    host.pick({"type": "self_draw", "winner": 0, "horses": 12})
    host.tap("很長的牌型名字7 ×16")
    expect(page.locator(".preview b").first).to_have_text("+12,480")
    for width, height in [(360, 640), (740, 340)]:
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate(OFF_SCREEN) == []
        assert page.locator(".answers").evaluate(ROOM_FOR_QUESTIONS) > 0.4


def test_seats_show_the_last_hand_the_badges_and_the_dealer(new_phone):
    host = TablePage.open(new_phone())
    expect(host.seat(1).locator(".last")).to_be_empty()
    host.record(type="discard_win", winners=[1], discarder=0)
    host.record(type="kong", player=1, kind="added")
    host.record(type="discard_win", winners=[1], discarder=2)
    expect(host.seat(1).locator(".badge")).to_have_text(["上局贏", "連勝 2", "莊"])
    expect(host.seat(1).locator(".last")).to_have_text("上一鋪 +50")
    expect(host.seat(2).locator(".badge")).to_have_text(["上局出銃"])
    for target in (host.seat(3), "更多", "做莊", "確認"):
        host.tap(target)
    expect(host.seat(3).locator(".badge")).to_have_text(["莊"])


@pytest.mark.parametrize(
    ("game", "players", "win", "winds"),
    [
        ("paumajai", ["🀄阿婆👵🏻", "<b>x", ""], {"horses": 0}, "西東"),
        ("hongkong", ["Grandmother Chan", "𨋢仔", "", "Ken"], {"faan": 3}, "北東西"),
    ],
)
def test_the_first_paint_needs_no_script_and_is_what_the_script_draws(
    new_phone, game, players, win, winds
):
    host = TablePage.open(new_phone(), game=game, players=players)
    for _ in range(2):
        host.post(type="self_draw", winner=1, **win)
    watcher = host.on(new_phone())
    expect(watcher.page.locator(".name i")).to_have_text(list(winds))
    scriptless = new_phone(java_script_enabled=False)
    scriptless.goto(f"/t/{host.token}")
    for part in (".name", ".total", ".last", ".badge", ".middle", "#stakes", "#latest", "h1"):
        painted = scriptless.locator(part).all_inner_texts()
        assert painted
        assert painted == watcher.page.locator(part).all_inner_texts()
    for player in range(len(players)):
        tile = scriptless.locator(f'[data-player="{player}"]')
        assert tile.bounding_box() == watcher.seat(player).bounding_box()


def test_settings_count_from_then_on_and_enter_during_chinese_input_does_not_submit(new_phone):
    host = TablePage.open(new_phone())
    host.record(type="kong", player=0, kind="added")
    host.menu("設定")
    host.tap("1/2")
    name = host.sheet.get_by_label("玩法名稱")
    name.focus()
    keyboard = host.page.context.new_cdp_session(host.page)
    keyboard.send("Input.imeSetComposition", {"text": "星", "selectionStart": 1, "selectionEnd": 1})
    name.press("Enter")
    name.fill("星" * 41)
    host.tap("確認")
    expect(host.sheet.get_by_role("alert").first).to_contain_text("40")
    name.fill("星期五枱")
    name.press("Enter")
    expect(host.page.locator("h1")).to_have_text("星期五枱")
    host.record(type="kong", player=0, kind="added")
    host.expect_totals([33, -11, -11, -11])
    host.undo()
    host.undo()
    expect(host.page.locator("#stakes")).to_have_text("10/20")


def test_a_keyboard_alone_records_an_entry_and_back_closes_a_sheet_before_the_table(new_phone):
    page = new_phone(is_mobile=False, has_touch=False)
    page.goto("/")
    host = TablePage.open(page)
    host.seat(1).press("Enter")
    host.button("2").press("Space")
    expect(host.button("2")).to_be_focused()
    for key in ("Tab", "Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    host.expect_totals([-60, 180, -60, -60])
    expect(host.seat(1)).to_be_focused()

    host.seat(0).press("Enter")
    expect(host.sheet).to_be_visible()
    page.go_back()
    expect(page.locator("dialog[open]")).to_have_count(0)
    host.seat(0).press("Enter")
    host.button("關閉").press("Enter")
    page.evaluate("() => history.back()")
    expect(page).to_have_url("/")
