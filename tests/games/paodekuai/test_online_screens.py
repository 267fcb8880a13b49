"""跑得快 on the players' own phones."""

import re
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from paumajai.ledger.amounts import signed
from tests.browser.start_page import open_form
from tests.games.paodekuai.online import BOMB_FIRST, MANY_TRICKS
from tests.games.paodekuai.page import OnlinePage, deal_behind_the_server, dealt_table
from tests.servers import Server, wait_for

QUICK = {
    "paumajai.games.paodekuai.online.playing.BOT_SECONDS": 0.01,
    # Nobody is timed out on a slow machine, though the view still gives the usual seconds.
    "paumajai.games.paodekuai.online.playing.TIMEOUT_SECONDS": 600,
    "paumajai.games.paodekuai.online.rights.PATIENCE_SECONDS": 1,
}
# Nobody can beat the first seat's bomb or its straight, which leave it ♠6.
UNBEATEN = [
    ["5S", "5H", "5C", "6S", "9S", "10S", "JS", "QS", "KS", "AS"],
    ["6H", "7S", "7H", "8S", "9H", "10H", "JH", "QH", "KH", "AH"],
    ["6C", "7C", "8H", "8C", "9C", "10C", "JC", "QC", "KC", "AC"],
]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("quick-server"), constants=QUICK) as running:
        yield running


@pytest.fixture
def phone(new_phone):
    return lambda **options: new_phone(reduced_motion="reduce", **options)


def play_out(players):
    """The first play of each goes through their screen. Other seats are the table's to play."""
    anyone, tapped = next(iter(players.values())), set()

    def awaited():
        play = anyone.stored()["play"]
        return play["turn"] in (None, *players) and play

    while (seat := wait_for(awaited, "a player's turn")["turn"]) is not None:
        if seat in tapped:
            play = players[seat].stored()["play"]
            players[seat].post(type="play", cards=play["legal"][play["hints"][0]])
        else:
            players[seat].play_hint()
            tapped.add(seat)
    return anyone.stored()["play"]["result"]


def test_three_people_settle_a_match_though_one_changes_browser_and_the_host_leaves(phone, server):
    pages = [phone(), phone(), phone()]
    host, ming, ken = dealt_table(server, pages, MANY_TRICKS, anonymous=True)
    host.play_cards("5S")

    other_browser = host.on(phone())
    host.menu("座位同名")
    host.tap("出座位碼換機", "玩家2")
    other_browser.claim_seat(host.page.locator("p.code").text_content())
    other_browser.expect_my_turn()
    assert other_browser.cards() == MANY_TRICKS[1]
    expect(ming.page.locator("#fan button")).to_have_count(0)
    for told in (host, ming, ken):
        expect(told.plate(1)).to_contain_text("換咗機")
    host.expect_sheets(0)
    host.page.close()
    ming.page.close()
    ming = other_browser

    ming.play_cards("KS")
    ken.play_cards("AC")
    ken.play_cards("6H")
    ken.press("幫玩家1托管")
    expect(ming.plate(0)).to_contain_text("托管")
    first = play_out({1: ming, 2: ken})
    expect(ming.sheet).to_contain_text("第 1 局")
    ken.tap("派下一局")
    expect(ken.page.locator("#stakes")).to_have_text("第 2/8 局")
    second = play_out({1: ming, 2: ken})
    expect(ken.sheet).to_contain_text("第 2 局")
    ken.close_sheet()
    ken.press("結束呢場")
    ken.tap("結束呢場")

    totals = [sum(pair) for pair in zip(first["deltas"], second["deltas"], strict=True)]
    ming.expect_points(" ".join(map(signed, totals)))
    expect(ming.sheet.get_by_role("heading")).to_have_text(re.compile("：(嫲嫲|阿明|Ken)出晒牌"))
    ming.tap("收皮")
    for name in ("嫲嫲", "阿明", "Ken"):
        expect(ming.sheet).to_contain_text(name)
    for transfer in ming.page.request.get(f"{ming.api}/settlement").json()["transfers"]:
        totals[transfer["from"]] += transfer["amount"]
        totals[transfer["to"]] -= transfer["amount"]
    assert totals == [0, 0, 0]

    with ming.page.expect_navigation():
        ming.tap("再開一枱")
    with ken.page.expect_navigation():
        ken.press("去下一枱埋位")
    assert ken.page.url == ming.page.url
    ken.press("坐返我個位")
    expect(ming.page.get_by_text("留咗位", exact=True)).to_have_count(1)


def test_the_lobby_takes_one_bot_for_a_double_tap_and_frees_or_renames_a_seat(phone):
    host = OnlinePage.start(phone(), seats=4)
    friend = host.on(phone())
    friend.press("埋位")
    friend.sheet.get_by_label("你個名").fill("嫲嫲")
    friend.tap("坐低")
    expect(friend.sheet.locator(".error").first).to_contain_text("嫲嫲")
    friend.close_sheet()
    friend.sit("Wrong")
    expect(host.plate(1)).to_contain_text("Wrong")
    # The second half comes as soon as the first has been answered, and no timer runs between them.
    host.page.clock.pause_at(host.page.evaluate("() => Date.now() / 1000 + 60"))
    add_bot = host.page.get_by_role("button", name="加個電腦")
    with host.page.expect_response("**/events*"):
        add_bot.dispatch_event("click")
    expect(host.plate(2)).to_contain_text("電腦3")
    add_bot.dispatch_event("click")
    host.page.clock.resume()

    host.press("座位同名")
    host.tap("改名", "Wrong")
    host.sheet.get_by_role("textbox").fill("嫲嫲")
    host.tap("儲存")
    expect(host.sheet.locator(".error").first).to_contain_text("嫲嫲")
    host.sheet.get_by_role("textbox").fill("Amy")
    host.tap("儲存")
    expect(friend.plate(1)).to_contain_text("Amy")
    host.tap("請佢離座", "Amy")
    expect(friend.page.get_by_role("button", name="埋位")).to_be_visible()
    assert [seat["bot"] for seat in host.stored()["play"]["seats"]] == [None, None, "basic", None]


def test_one_person_plays_against_bots_four_taps_from_the_start_page(phone):
    page = phone(width=320, height=568)
    open_form(page, "paodekuai")
    for label in ("開始", "電腦補位，派牌"):
        page.get_by_role("button", name=label).tap()
    me = OnlinePage(page, page.url.rpartition("/")[2])
    page.locator(".my-turn, .hand-result").wait_for()
    deltas = play_out({0: me})["deltas"]
    expect(me.sheet.locator(".itemised p b")).to_have_text([signed(delta) for delta in deltas])


def test_a_hand_is_announced_itemised_and_replayed_and_its_result_outlasts_the_next_deal(
    phone, server
):
    rules = {"show_counts": False, "first_lead": "winner"}
    me, friend = dealt_table(server, [phone(), phone()], UNBEATEN, **rules)
    friend.page.evaluate(
        """() => {
          window.shouts = new Set();
          const banner = document.querySelector("#banner");
          new MutationObserver(() => banner.textContent && shouts.add(banner.textContent))
            .observe(banner, { childList: true });
        }"""
    )
    me.play_cards("5S 5H 5C")
    friend.expect_points("+10 −5 −5")
    expect(friend.page.locator(".caption")).to_contain_text("嫲嫲炸弹")
    expect(friend.page.locator(".deed.passed")).to_have_count(2)
    me.play_cards("9S 10S JS QS KS AS")
    expect(friend.plate(0)).to_contain_text("报单")
    assert friend.page.evaluate("() => [...shouts]") == ["嫲嫲 炸弹", "嫲嫲 报单"]
    expect(friend.page.locator(".count, .backs > *")).to_have_count(0)

    # The friend's phone never gets the view between the two hands.
    friend.cut_signal()
    me.post(type="play", cards=["6S"])
    me.post(type="deal")
    friend.restore_signal()
    expect(friend.page.locator("#stakes")).to_have_text("第 2/8 局")
    expect(friend.sheet.locator(".itemised p b")).to_have_text(["+70", "−45", "−25"])
    lines = friend.sheet.locator(".itemised > li").nth(1).locator("li")
    expect(lines).to_have_text([re.compile(it) for it in ("炸弹−5", "春天.*×2−40")])
    friend.tap("重播")
    friend.tap("下一手")
    expect(friend.sheet.locator(".spent")).to_have_count(3)

    me.expect_my_turn()
    me.expect_sheets(0)


def test_a_result_gives_way_to_this_players_turn(phone, server):
    me, friend = dealt_table(server, [phone(), phone()], BOMB_FIRST)
    me.post(type="play", cards=BOMB_FIRST[0][:3])
    me.post(type="play", cards=BOMB_FIRST[0][3:])
    expect(friend.sheet).to_contain_text("第 1 局")
    deal_behind_the_server(server, me, MANY_TRICKS)
    me.post(type="settings", name="Tells every phone")
    expect(friend.sheet).to_contain_text("下一局開始咗")
    me.play_cards("5S")
    friend.expect_my_turn()
    friend.expect_sheets(0)


def test_cards_are_picked_by_hint_swipe_and_keyboard_and_a_refusal_keeps_them(phone, server):
    (me,) = dealt_table(server, [phone(width=320)], BOMB_FIRST)
    touch = me.page.context.new_cdp_session(me.page)
    for cards in (["7S", "8S", "9S", "JS"], ["JS", "9S", "10S"]):
        for step, card in enumerate(cards):
            box = me.card(card).bounding_box()
            point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
            event = {"type": "touchMove" if step else "touchStart", "touchPoints": [point]}
            touch.send("Input.dispatchTouchEvent", event)
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    assert me.picked() == ["7S", "8S", "9S"]

    me.page.get_by_role("button", name="葵扇 5").focus()
    for key in ("Space", "ArrowRight", "Enter"):
        me.page.keyboard.press(key)
    assert me.picked() == ["5S", "5H", "7S", "8S", "9S"]

    for cards, reason in [("5S 9S", "唔成牌型"), ("", "揀咗牌先")]:
        me.try_cards(cards)
        expect(me.page.locator("#refusal")).to_contain_text(reason)
        assert me.picked() == cards.split()

    legal, hinted = me.stored()["play"]["legal"], []
    for _ in range(len(legal) + 1):
        me.page.locator("#hint").dispatch_event("click")
        hinted.append(me.picked())
    assert (sorted(hinted[1:]), hinted[-1]) == (sorted(legal), hinted[0])


def hold_next_event(page):
    """Gives a function that lets the event reach the server, but never answers the page."""
    held = []
    page.evaluate("() => { AbortController.prototype.abort = () => {}; }")  # Nothing times out.
    page.route("**/events*", lambda route: route.continue_() if held else held.append(route))

    def land():
        wait_for(lambda: page.title() and held, "the event to leave")
        held[0].fetch()

    return land


def test_on_a_bad_signal_each_play_counts_once_and_blocks_no_other(phone, server):
    (me,) = dealt_table(server, [phone()], UNBEATEN)
    me.cut_signal()
    me.try_cards("5S 5H 5C")
    expect(me.page.locator("#refusal")).to_contain_text("冇網絡")
    me.restore_signal()
    expect(me.page.locator("#refusal")).to_be_empty()

    version, attempts = me.stored()["version"], []

    def lose_the_answer(route):
        attempts.append(route.fetch().status)
        route.abort()

    me.page.route("**/events*", lose_the_answer, times=2)
    with me.page.expect_event("requestfailed", lambda _: len(attempts) == 2):
        me.press("出牌")
    me.expect_points("+10 −5 −5")
    assert (attempts, me.stored()["version"]) == ([201, 200], version + 1)

    assert me.visit().cards() == UNBEATEN[0][3:]
    land = hold_next_event(me.page)
    me.try_cards("9S 10S JS QS KS AS")
    expect(me.page.locator("#play")).to_have_text("送緊…")
    land()
    expect(me.card("9S")).to_have_count(0)
    me.play_cards("6S")


def test_a_turn_counts_down_and_a_double_tap_does_not_play_the_next_hint(phone, server):
    page = phone()
    page.clock.set_fixed_time(1_000_000)
    (me,) = dealt_table(server, [page], BOMB_FIRST, auto_play=True, auto_hint=True)
    assert "5S" in me.picked()
    # Past its time, the table must have stood still.
    for seconds_later, shown in [(0, "20"), (12, "8"), (30, "20")]:
        page.clock.set_fixed_time(1_000_000 + seconds_later)
        expect(page.locator(".on-turn time")).to_have_text(shown)

    page.clock.pause_at(1_000_060)  # All taps are together.
    me.play_cards("5S 5H 5C")
    box = page.locator("#play").bounding_box()
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    expect(page.locator("#play")).to_have_text("出牌")
    assert me.stored()["play"]["cards"] == BOMB_FIRST[0][3:]


def test_auto_play_is_taken_back_past_a_late_answer_or_another_event(phone, server):
    host, friend = dealt_table(server, [phone(), phone()], BOMB_FIRST, auto_play=True)
    land = hold_next_event(friend.page)
    friend.press("托管")
    land()
    expect(friend.page.locator("#auto")).to_have_attribute("aria-pressed", "true")
    friend.press("托管")
    expect(friend.page.locator("#auto")).to_have_attribute("aria-pressed", "false")

    friend.post(type="auto_play", on=True)
    host.post(type="play", cards=BOMB_FIRST[0][:3])
    host.post(type="play", cards=BOMB_FIRST[0][3:])
    friend.close_sheet()

    def get_in_first(route):
        host.post(type="note", player=0, note="FPS")
        route.continue_()

    friend.page.route("**/events*", get_in_first, times=1)
    friend.press("取消托管")
    expect(host.plate(1)).not_to_contain_text("托管")


def test_cards_and_names_stay_hidden_until_the_end_and_settling_up_changes_nothing(phone, server):
    pages = [phone(), phone()]
    me, friend = dealt_table(server, pages, MANY_TRICKS, face_down=True, anonymous=True)
    expect(friend.page.locator('#fan [data-suit="back"]')).to_have_count(10)
    expect(friend.plate(0).locator(".name")).to_have_text("玩家1")
    me.play_cards("5S")
    friend.expect_my_turn()
    assert friend.cards() == MANY_TRICKS[1]

    me.menu("中途解散")
    me.tap("結束呢場")
    expect(friend.plate(0).locator(".name")).to_have_text("嫲嫲")
    expect(friend.sheet).to_contain_text("中途解散")

    # At a score table this screen closes the night, and offers to reopen it.
    version = me.stored()["version"]
    me.tap("收皮")
    expect(me.sheet.locator(".standings")).to_be_visible()
    assert me.stored()["version"] == version
    me.post(type="close")
    me.visit().tap(me.page.locator("#settle"))
    expect(me.sheet.locator(".afterwards button")).to_have_text(["再開一枱"])
    assert me.stored()["version"] == version + 1


def test_a_player_counts_down_takes_over_from_a_lost_host_and_sees_an_abandoned_hand(phone):
    host = OnlinePage.start(phone())
    other = host.on(phone()).sit("Amy")
    page = phone()
    page.clock.set_fixed_time(1_000_000)
    friend = host.on(page).sit("Ben")
    host.page.close()
    expect(page.locator("#countdown")).to_contain_text("再等 1 秒")
    ends_at = datetime.fromisoformat(friend.stored()["takeover"]["ends_at"])
    wait_for(lambda: datetime.now(UTC) > ends_at, "the server's wait to end")
    page.clock.set_fixed_time(1_000_002)
    friend.press("接手做主家")
    friend.confirm("接手", leaving=0)
    expect(other.page.locator(".toast")).to_contain_text("Ben接手做主家")
    friend.press("派牌")
    expect(other.page.locator(".on-turn time")).to_have_text("0")
    friend.post(type="abandon")
    other.close_sheet()
    other.menu("上局結果")
    expect(other.sheet).to_contain_text("中途解散")
