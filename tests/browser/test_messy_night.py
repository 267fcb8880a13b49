"""A night on which everything changes, settled together with the next.

Every figure was worked out from the rules, apart from the app, in points:

                                              嫲嫲   阿明    Ken  二家姐   阿珍
    at 10/20
    1  嫲嫲 self-draws, 2 horses: 60 each     +180    −60    −60    −60
    2  Ken's concealed kong: 20 each           −20    −20    +60    −20
       阿明 wins, 二家姐 discarded                    +20           −20
    嫲嫲 and Ken swap seats; 阿珍 sits in for 阿明; the stakes rise to 20/40
    3  阿珍 self-draws, 1 horse: 80 each       −80           −80    −80   +240
                                               +80    −60    −80   −180   +240
    hand 1 had 1 horse: 40 each, not 60        −60    +20    +20    +20
                                               +20    −40    −60   −160   +240
    the host's phone dies; 阿明 comes back for 二家姐
    4  阿明 kongs 阿珍's discard: 3 × 20              +60                  −60
       Ken wins, 嫲嫲 discarded                −40           +40
    first night                                −20    +20    −20   −160   +180

    5  阿明 self-draws, 0 horses: 40 each      −40   +120    −40           −40
    6  Ken wins, 阿珍 discarded                              +40           −40
    7  嫲嫲 self-draws, 0 horses              +120    −40    −40           −40
    second night                               +80    +80    −40      0   −120
    both                                       +60   +100    −60   −160    +60

The only groups that sum to zero are Ken with one of the two on +60, and the other three. So the
two nights take 5 − 2 = 3 transfers: Ken pays 60, and 二家姐 pays 100 and 60.
"""

from playwright.sync_api import expect

from tests.browser.night_page import NightPage
from tests.browser.settling import figures


def test_five_people_a_swap_new_stakes_a_correction_a_lost_host_and_a_second_night(new_phone):
    host = NightPage.open(new_phone())
    friend = host.on(new_phone())
    host.record(type="self_draw", winner=0, horses=2)
    host.record(type="kong", player=2, kind="concealed")
    host.record(type="discard_win", winners=[1], discarder=3)
    host.swap("嫲嫲", "Ken")
    host.substitute(1, newcomer="阿珍")
    host.menu("設定")
    host.tap("20/40")
    host.confirm(leaving=0)
    host.record(type="self_draw", winner=4, horses=1)
    friend.expect_seated("Ken", "阿珍", "嫲嫲", "二家姐")
    friend.expect_totals([-80, 240, 80, -180])

    host.open_scores()
    host.open_line("嫲嫲自摸", hand=1)
    host.tap("改呢筆")
    host.tap("1", "獎馬")
    host.expect_preview("+120 −40 −40 −40")
    host.confirm()
    host.expect_sheet_totals("+20 −40 −60 −160 +240")
    host.page.context.close()

    friend.menu("開過張枱繼續打")
    expect(friend.sheet.locator("h2")).to_have_text("開過張枱繼續打")
    friend.tap("開過張枱繼續打")
    first = friend.moved()
    first.expect_totals([-60, 240, 20, -160])
    first.substitute(3, returner="阿明")
    first.record(type="kong", player=1, kind="exposed", discarder=4)
    first.record(type="discard_win", winners=[2], discarder=0)
    first.tap(first.page.locator("#settle"))
    standings = first.sheet.locator(".standings .figure")
    expect(standings).to_have_text(["+180", "+20", "−20", "−20", "−160"])
    first.close_sheet()
    first.menu("加入雀友會")
    first.page.get_by_role("textbox").fill("星期五雀友")
    first.page.get_by_role("button", name="用呢晚開個雀友會").tap()
    expect(first.sheet).to_contain_text("呢張係副本")
    first.tap("加入")
    expect(first.page.locator(".nights h3")).to_have_count(1)

    first.visit().menu("再開一枱")
    first.sheet.locator(".sheet-foot button").tap()
    second = first.moved()
    second.record(type="self_draw", winner=1, horses=0)
    second.expect_seated("Ken", "阿珍", "嫲嫲", "阿明")
    second.record(type="discard_win", winners=[2], discarder=3)  # 二家姐 has gone home.
    second.record(type="self_draw", winner=0, horses=0)
    second.expect_totals([-40, -120, 80, 80])
    second.tap(second.page.locator("#settle"))
    second.sheet.get_by_role("link", name="記落雀友會「星期五雀友」").click()
    expect(second.page.locator(".nights h3")).to_have_count(2)
    totals = {"阿明": "+100", "嫲嫲": "+60", "阿珍": "+60", "Ken": "−60", "二家姐": "−160"}
    assert dict(figures(second.page, "#standings .league li")) == totals
    assert set(figures(second.page, ".transfer")) in [
        {("二家姐", "阿明", "100"), ("二家姐", one, "60"), ("Ken", other, "60")}
        for one, other in (("嫲嫲", "阿珍"), ("阿珍", "嫲嫲"))
    ]
