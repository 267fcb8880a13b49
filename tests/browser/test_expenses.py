from playwright.sync_api import expect

from tests.browser.settling import STANDINGS, Night, figures, tap, top_sheet
from tests.browser.table_page import TablePage


def begin_expense(night, screen, amount):
    tap(screen, "＋ 使費（房租、食飯）")
    form = night.host.locator("dialog.expense-form")
    form.get_by_label("一共幾多").fill(amount)
    tap(form.get_by_role("group", name="邊個先付"), "Ken")
    return form


def test_the_room_and_the_dinner_are_added_changed_and_removed_after_closing(
    new_phone, assert_accessible
):
    night, viewer = Night(new_phone(color_scheme="dark")), new_phone()
    host, screen, watched = night.host, night.settle(night.host), night.settle(viewer)
    form = host.locator("dialog.expense-form")
    tap(watched, "二家姐")

    tap(screen, "＋ 使費（房租、食飯）")
    form.get_by_label("一共幾多").press_sequentially("$1,000")
    tap(form, "食飯")
    tap(form, "儲存")
    expect(form.locator(".sheet-foot")).to_contain_text("請揀邊個先付")
    tap(form.get_by_role("group", name="邊個先付"), "Ken")
    tap(form, "＋ 加個冇打牌嘅人")
    top_sheet(host).get_by_label("佢個名").fill("表妹")
    tap(top_sheet(host), "儲存")
    expect(form.get_by_role("group", name="邊個夾").locator("small")).to_have_text(["200"] * 5)
    tap(form, "嫲嫲 200")
    tap(form, "關閉")  # A stray tap loses nothing.
    tap(screen, "＋ 使費（房租、食飯）")
    assert_accessible(host)
    tap(form, "儲存")
    expect(watched.locator(".own h3")).to_have_text("二家姐，你要畀 350")
    expect(watched.locator(".own-sum dd")).to_have_text(["−100", "−250", "−350"])
    assert figures(watched, ".standings li") == STANDINGS
    expect(watched.locator("button.expense")).to_have_count(0)
    expect(viewer.locator("#sitting-out")).to_be_hidden()  # 表妹 only eats.

    tap(screen, "＋ 使費（房租、食飯）")
    form.get_by_label("一共幾多").fill("400")
    tap(form, "房租")
    tap(form.get_by_role("group", name="邊個先付"), "二家姐")
    tap(form, "贏家請")
    expect(form).to_contain_text("會跟住變")
    tap(form, "儲存")
    expect(watched.locator(".expense").last).to_contain_text("嫲嫲：400")
    expect(watched.locator(".own h3")).to_have_text("二家姐，你收 50")

    screen.get_by_role("button", name="房租，二家姐先付").press("Enter")
    expect(form.get_by_role("button", name="贏家請")).to_have_attribute("aria-pressed", "true")
    tap(form, "逐個填")
    form.get_by_role("textbox", name="嫲嫲").press_sequentially("300")
    expect(form).to_contain_text("仲差 100 未分")
    form.get_by_role("textbox", name="阿明").press_sequentially("100")
    lost = []

    def lose_the_first_reply(route):
        reply = route.fetch()
        lost.append(reply.status)
        route.abort() if len(lost) == 1 else route.fulfill(response=reply)

    host.route("**/events*", lose_the_first_reply)
    tap(form, "儲存")
    expect(form).to_be_hidden()
    expect(watched.locator(".expense").last.locator(".hint")).to_have_text(
        ["嫲嫲：300", "阿明：100"]
    )
    assert [each["label"] for each in night.get("/settlement")["expenses"]] == ["食飯", "房租"]

    screen.get_by_role("button", name="食飯，Ken先付").press("Enter")
    tap(form, "刪走呢項使費")
    expect(host.locator("dialog[open]")).to_have_count(3)
    tap(top_sheet(host), "刪走呢項使費")
    expect(watched.locator(".sums .figure")).to_have_text(["−60", "−240", "0", "+300"])
    sums = figures(watched, ".sums li")
    TablePage(viewer, night.token).visit().menu("使費")
    expect(top_sheet(viewer).locator(".expense")).to_contain_text("房租")
    viewer.goto(viewer.request.post(f"{night.api}/result").json()["url"])
    assert figures(viewer, ".sums li") == sums
    host.unroute_all(behavior="ignoreErrors")


def test_on_a_slow_line_saving_twice_across_a_redraw_makes_one_expense_in_whole_points(new_phone):
    night = Night(new_phone(), [])
    host, screen = night.host, night.settle(night.host)
    form = begin_expense(night, screen, "101")
    parts, rounded = form.locator(".choice small"), form.get_by_role("switch", name="湊整數")
    rounded.press("Space")
    expect(parts).to_have_text(["25.25"] * 4)
    rounded.press("Space")
    host.route("**/events*", lambda _: None)  # No answer until the route goes.
    with host.expect_request("**/events*"):
        tap(form, "儲存")
    tap(form.get_by_role("group", name="邊個先付"), "Ken")
    tap(form, "送緊…")
    host.unroute("**/events*")
    expect(form).to_be_hidden()
    tap(screen, "重開繼續打")  # It queues behind anything else that was sent.
    expect(screen).to_be_hidden()
    [only] = night.get("/settlement")["expenses"]
    assert [part["amount"] for part in only["parts"]] == [2600, 2500, 2500, 2500]


def test_any_payment_is_recorded_at_the_table_and_a_doubtful_one_asks_first(
    new_phone, assert_accessible
):
    night = Night(new_phone())
    host, screen = night.host, night.settle(night.host)
    screen.get_by_role("checkbox", name="二家姐").dblclick(delay=150)
    expect(screen).to_contain_text("過數 1 次就搞掂")
    tap(screen, "＋ 記低其他找數")
    form = top_sheet(host)
    form.get_by_label("邊個畀").select_option(label="阿明")
    form.get_by_label("邊個收").select_option(label="嫲嫲")
    expect(form).to_contain_text("阿明要畀 140")
    form.get_by_label("幾多").fill("200")
    form.get_by_label("備註").fill("冇散紙")
    tap(form, "關閉")  # A stray tap loses nothing.
    tap(screen, "＋ 記低其他找數")
    expect(form.get_by_label("備註")).to_have_value("冇散紙")
    assert_accessible(host)
    tap(form, "儲存")
    expect(top_sheet(host)).to_contain_text("阿明會收返 60")
    tap(top_sheet(host), "係，照記")
    expect(screen.locator(".transfer:not(.paid) b")).to_have_text(["嫲嫲", "阿明", "60"])
    expect(screen.locator(".sums li").nth(1)).to_contain_text("輸贏 −140 已經畀咗 +200")

    screen.get_by_role("checkbox", name="200").press("Space")
    tap(top_sheet(host), "取消呢筆")
    expect(screen.locator(".transfer:not(.paid) b")).to_have_text(["阿明", "嫲嫲", "140"])
    assert [each["amount"] for each in night.get("/settlement")["payments"]] == [10000]


def test_at_an_online_table_saving_again_after_a_lost_reply_changes_that_expense(new_phone):
    night = Night(new_phone(), [{"type": "add_bot"}], game="paodekuai", mode="online", players=2)
    host = night.host
    TablePage(host, night.token).visit().menu("使費")
    tap(top_sheet(host), "＋ 使費（房租、食飯）")
    form = host.locator("dialog.expense-form")
    form.get_by_label("一共幾多").fill("50")
    host.route("**/events*", lambda route: (route.fetch(), route.abort()), times=2)
    tap(form, "儲存")
    expect(form.locator(".sheet-foot")).to_contain_text("訊號")
    expect(host.locator(".spending .expense")).to_have_count(1)
    form.get_by_label("一共幾多").fill("60")
    tap(form, "儲存")
    expect(form).to_be_hidden()
    assert [each["amount"] for each in night.get("/settlement")["expenses"]] == [6000]


def test_an_expense_that_waits_for_a_signal_is_listed_so_that_nobody_types_it_again(new_phone):
    night = Night(new_phone(), [])
    host, screen = night.host, night.settle(night.host)
    form = begin_expense(night, screen, "500")
    host.route("**/events*", lambda route: route.abort())
    tap(form, "儲存")
    tap(form, "關閉")
    expect(screen.locator(".expense")).to_have_text(["Ken先付500送緊…"])
    expect(screen.locator(".sheet-foot")).to_contain_text("啲數可能仲會變")
    host.unroute("**/events*")
    expect(screen.locator(".expense")).to_contain_text(["每人 125"])
    expect(screen.locator(".expense")).to_have_count(1)
    expect(screen.locator(".sheet-foot")).not_to_contain_text("啲數可能仲會變")
