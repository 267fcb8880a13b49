"""跑得快 on the players' own phones."""

import re

from playwright.sync_api import expect

from paumajai.ledger.amounts import signed
from tests.browser.paodekuai_page import OnlinePage, dealt_table
from tests.games.paodekuai.online import BOMB_FIRST, MANY_TRICKS
from tests.servers import wait_for


def test_one_person_plays_a_hand_against_bots_three_taps_from_the_start_page(new_phone):
    page = new_phone(width=320, height=568)
    page.goto("/")
    for label in ("四川跑得快", "開始", "電腦補位，派牌"):
        page.get_by_role("button", name=label).tap()
    me = OnlinePage(page, page.url.rpartition("/")[2])
    while True:
        page.locator(".my-turn, .hand-result").wait_for()
        if page.locator(".hand-result").count():
            break
        me.play_hint()
    deltas = me.stored()["play"]["result"]["deltas"]
    expect(me.sheet.locator(".itemised p b")).to_have_text([signed(delta) for delta in deltas])


def test_three_phones_finish_a_match_and_settle_it(new_phone):
    host = OnlinePage.start(new_phone(reduced_motion="reduce"))
    friends = [host.on(new_phone(reduced_motion="reduce")).sit(name) for name in ("阿明", "Ken")]
    phones, totals = [host, *friends], [0, 0, 0]
    host.press("派牌")
    for number in range(1, 9):
        for phone in phones:
            expect(phone.page.locator("#fan button")).to_have_count(10)
            phone.expect_sheets(0)
        while (play := host.stored()["play"])["turn"] is not None:
            phones[play["turn"]].play_hint()
        totals = [sum(pair) for pair in zip(totals, play["result"]["deltas"], strict=True)]
        expect(host.sheet).to_contain_text(f"第 {number} 局")
        if number < 8:
            host.tap("派下一局")
    for phone in phones:
        phone.expect_points(" ".join(map(signed, totals)))
        phone.tap("收皮")
        expect(phone.page.locator(".settle .headline")).to_be_visible()
    transfers = host.page.request.get(f"{host.api}/settlement").json()["transfers"]
    for transfer in transfers:
        totals[transfer["from"]] += transfer["amount"]
        totals[transfer["to"]] -= transfer["amount"]
    assert totals == [0, 0, 0]
    for paid in range(len(transfers)):
        host.tap(host.page.locator(".transfer input:not(:checked)").first)
        expect(host.page.locator(".transfer input:checked")).to_have_count(paid + 1)
        expect(friends[0].sheet.locator(".transfer.paid")).to_have_count(paid + 1)


def test_a_bomb_pays_at_once_and_the_hand_is_itemised_and_replayed(new_phone, server):
    me, friend = dealt_table(server, [new_phone(), new_phone()], BOMB_FIRST)
    watcher = me.on(new_phone())
    me.play_cards("5S 5H 5C")
    for phone in (me, friend, watcher):
        phone.expect_points("+10 −5 −5")
        expect(phone.page.locator(".caption")).to_contain_text("嫲嫲炸弹")
        expect(phone.page.locator(".deed.passed")).to_have_count(2)
    assert watcher.cards() == []
    me.play_cards("6S 7S 8S 9S 10S JS QS")
    expect(watcher.sheet.locator(".itemised p b")).to_have_text(["+60", "−65", "+5"])
    lines = friend.sheet.locator(".itemised > li").nth(1).locator("li")
    expect(lines).to_have_text([re.compile(it) for it in ("炸弹−5", "春天.*×2−40", "全黑.*×2−20")])
    watcher.tap("重播")
    expect(watcher.sheet.locator(".open-hands .playing-card")).to_have_count(30)
    watcher.tap("下一手")
    expect(watcher.sheet.locator(".spent")).to_have_count(3)
    watcher.tap("下一手")
    expect(watcher.sheet.locator(".itemised p b")).to_have_text(["+60", "−65", "+5"])


def test_the_score_sheet_lists_bombs_and_hands_but_no_other_play(new_phone, server):
    (me,) = dealt_table(server, [new_phone()], BOMB_FIRST)
    for cards in ("5S 5H 5C", "6S 7S 8S 9S 10S JS QS"):
        me.post(type="play", cards=cards.split())
    me.close_sheet()
    me.menu("每局分數")
    expect(me.sheet.locator(".line tr:last-child")).to_have_text(["+50−60+10", "+10−5−5"])


def test_default_names_of_four_players_are_not_cut_short_at_320_pixels(new_phone):
    page = new_phone(width=320, language="en")
    options = {"game": "paodekuai", "mode": "online", "players": 4, "rules": {"anonymous": True}}
    me = OnlinePage(page, page.request.post("/api/tables", data=options).json()["token"])
    for _ in range(3):
        assert new_phone().request.post(f"{me.api}/seats", data={"name": ""}).status == 201
    me.visit()
    names = page.locator("#others .name")
    expect(names).to_have_text([re.compile(r"Player \d")] * 3)
    assert names.evaluate_all("(all) => all.every((one) => one.scrollWidth <= one.clientWidth)")


def test_bombs_and_last_cards_are_announced_even_without_counts(new_phone, server):
    me, friend = dealt_table(server, [new_phone(), new_phone()], BOMB_FIRST, show_counts=False)
    friend.page.evaluate(
        """() => {
          window.shouts = [];
          const banner = document.querySelector("#banner");
          new MutationObserver(() => shouts.push(banner.textContent))
            .observe(banner, { childList: true });
        }"""
    )
    me.play_cards("5S 5H 5C")
    friend.expect_points("+10 −5 −5")
    me.play_cards("6S 7S 8S 9S 10S JS")
    expect(friend.plate(0)).to_contain_text("报单")
    expect(friend.page.locator(".deed.passed")).to_have_count(0)
    assert list(filter(None, friend.page.evaluate("() => shouts"))) == ["嫲嫲 炸弹", "嫲嫲 报单"]
    expect(friend.page.locator(".count, .backs > *")).to_have_count(0)


def test_a_refused_play_says_why_and_keeps_the_cards(new_phone, server):
    me, friend = dealt_table(server, [new_phone(), new_phone()], MANY_TRICKS)
    for cards, reason in [("", "揀咗牌先"), ("5S 9S", "唔成牌型"), ("8S 8H", "♠5")]:
        me.try_cards(cards)
        expect(me.page.locator("#refusal")).to_contain_text(reason)
        assert me.picked() == cards.split()
    me.play_cards("5S")
    friend.expect_my_turn()
    friend.try_cards("5C")
    expect(friend.page.locator("#refusal")).to_contain_text("唔夠大")


def test_cards_are_picked_by_hint_by_swipe_and_by_keyboard(new_phone, server):
    (me,) = dealt_table(server, [new_phone(width=320, reduced_motion="reduce")], BOMB_FIRST)
    legal, hinted = me.stored()["play"]["legal"], []
    for _ in range(len(legal) + 1):
        me.press("提示")
        hinted.append(me.picked())
    assert (sorted(hinted[1:]), hinted[-1]) == (sorted(legal), hinted[0])

    me.visit()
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


def test_a_hand_survives_a_reload_a_lost_signal_and_a_restart(new_phone, own_server):
    (me,) = dealt_table(own_server, [new_phone()], MANY_TRICKS)
    me.cut_signal()
    me.try_cards("5S")
    expect(me.page.locator("#refusal")).to_contain_text("冇網絡")
    me.restore_signal()
    expect(me.page.locator("#prompt")).to_be_visible()
    me.play_cards("5S")
    own_server.kill()
    own_server.start()
    me.expect_my_turn()
    me.visit()
    assert me.cards() == MANY_TRICKS[0][1:]
    me.play_hint()


def test_a_play_whose_answers_are_lost_is_played_once(new_phone, server):
    (me,) = dealt_table(server, [new_phone()], BOMB_FIRST)
    version, attempts = me.stored()["version"], []

    def lose_the_answer(route):
        attempts.append(route.fetch().status)
        route.abort()

    me.page.route("**/events*", lose_the_answer)
    with me.page.expect_event("requestfailed", lambda _: len(attempts) == 2):
        me.try_cards("5S 5H 5C")
    me.expect_points("+10 −5 −5")
    assert (attempts, me.stored()["version"]) == ([201, 200], version + 1)
    expect(me.page.locator("#refusal")).to_be_empty()


def hold_next_event(page):
    """Gives a function that lets the event reach the server, but never answers the page."""
    held = []
    page.evaluate("() => { AbortController.prototype.abort = () => {}; }")  # Nothing times out.
    page.route("**/events*", lambda route: route.continue_() if held else held.append(route))

    def land():
        wait_for(lambda: page.title() and held, "the event to leave")
        held[0].fetch()

    return land


def test_a_slow_play_says_so_and_its_late_answer_does_not_block_the_next(new_phone, server):
    (me,) = dealt_table(server, [new_phone()], BOMB_FIRST)
    land = hold_next_event(me.page)
    me.try_cards("5S 5H 5C")
    expect(me.page.locator("#play")).to_have_text("送緊…")
    land()
    me.expect_points("+10 −5 −5")
    me.play_cards("6S 7S 8S 9S 10S JS QS")


def test_a_late_answer_to_handing_over_does_not_block_taking_back(new_phone, server):
    (me,) = dealt_table(server, [new_phone()], BOMB_FIRST, auto_play=True)
    land = hold_next_event(me.page)
    me.page.locator("#auto").dispatch_event("click")
    land()
    expect(me.page.locator("#auto")).to_have_attribute("aria-pressed", "true")
    with me.page.expect_request("**/events*") as sent:
        me.page.locator("#auto").dispatch_event("click")  # The table may have finished the hand.
    assert sent.value.post_data_json["on"] is False


def test_a_double_tap_does_not_play_the_next_turns_hint(new_phone, server):
    page = new_phone()
    (me,) = dealt_table(server, [page], BOMB_FIRST, auto_hint=True)
    page.clock.pause_at(page.evaluate("() => Date.now() / 1000 + 60"))  # All taps are together.
    me.play_cards("5S 5H 5C")
    box = page.locator("#play").bounding_box()
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    expect(page.locator("#play")).to_have_text("出牌")
    assert me.stored()["play"]["cards"] == BOMB_FIRST[0][3:]


def test_a_turn_counts_down_and_the_table_plays_for_whoever_asks(new_phone, server):
    (me,) = dealt_table(server, [new_phone()], MANY_TRICKS, auto_play=True)
    expect(me.plate(0).locator("time")).to_have_text(re.compile(r"^\d+$"))
    me.press("托管")
    expect(me.plate(0)).to_contain_text("托管")
    expect(me.card("5S")).to_have_count(0)


def test_a_player_who_comes_back_to_a_stopped_table_gets_a_fresh_countdown(new_phone, server):
    page = new_phone()
    page.clock.set_fixed_time(1_000_000)
    (me,) = dealt_table(server, [page], MANY_TRICKS, auto_play=True)
    for seconds_later, shown in [(0, "20"), (12, "8"), (30, "20")]:
        page.clock.set_fixed_time(1_000_000 + seconds_later)
        expect(me.page.locator(".on-turn time")).to_have_text(shown)


def test_stopping_auto_play_works_between_hands_even_if_it_crosses_another_event(new_phone, server):
    pages = [new_phone(), new_phone()]
    host, friend = dealt_table(server, pages, BOMB_FIRST, auto_play=True)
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
    expect(friend.page.get_by_role("button", name="取消托管")).to_have_count(0)


def test_a_match_ended_between_hands_keeps_its_scores(new_phone, server):
    host, friend = dealt_table(server, [new_phone(), new_phone()], BOMB_FIRST)
    host.post(type="play", cards=BOMB_FIRST[0][:3])
    host.post(type="play", cards=BOMB_FIRST[0][3:])
    host.close_sheet()
    expect(friend.page.locator("#settle")).to_be_hidden()
    host.menu("結束呢場")
    host.tap("結束呢場")
    for phone in (host, friend):
        expect(phone.page.locator("#prompt")).to_have_text("呢場打完喇")
        expect(phone.page.locator("#settle")).to_be_visible()
        phone.expect_points("+60 −65 +5")
    expect(host.page.get_by_role("button", name="派下一局")).to_have_count(0)


def test_cards_and_names_stay_hidden_until_their_time(new_phone, server):
    switches = dict.fromkeys(["face_down", "anonymous", "auto_hint"], True)
    pages = [new_phone(), new_phone()]
    me, friend = dealt_table(server, pages, MANY_TRICKS, **switches)
    assert "5S" in me.picked()
    expect(friend.page.locator('#fan [data-suit="back"]')).to_have_count(10)
    expect(friend.plate(0).locator(".name")).to_have_text("玩家1")
    me.play_cards("5S")
    friend.expect_my_turn()
    assert friend.cards() == MANY_TRICKS[1]

    me.menu("中途解散")
    me.tap("結束呢場")
    expect(friend.plate(0).locator(".name")).to_have_text("嫲嫲")
    expect(friend.sheet).to_contain_text("中途解散")


def test_a_seat_that_is_refused_says_why(new_phone):
    host = OnlinePage.start(new_phone(), distinct_addresses=True)
    friend = host.on(new_phone())
    friend.press("埋位")
    friend.tap("坐低")
    expect(friend.sheet).to_contain_text("同IP禁止同赛")
