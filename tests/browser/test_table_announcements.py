"""Voice, vibration, travelling points and the screen reader. The phone's hardware is a recorder."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.table_page import TablePage
from tests.servers import wait_for

KONG = {"type": "kong", "player": 0, "kind": "added"}
ANDROID = "Mozilla/5.0 (Linux; Android 14) Chrome/120.0 Mobile"
RECORDER = """
window.spoken = [];
window.buzzes = 0;
window.chips = 0;
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
speechSynthesis.getVoices = () => window.voices.map((lang) => ({ lang }));
speechSynthesis.speak = ({ text, lang, voice }) => text && spoken.push([text, lang, voice.lang]);
window.notes = [];
window.OscillatorNode = class extends OscillatorNode {
  start() { notes.push(this.frequency.value) }
  stop() {}
};
navigator.vibrate = () => window.buzzes++;
new MutationObserver((changes) => {
  for (const { addedNodes: [node] } of changes) window.chips += node?.className === "chip";
}).observe(document, { childList: true, subtree: true });
"""


@pytest.fixture
def phone(new_phone):
    def make(voices=("zh-CN", "yue_HK"), **options):
        page = new_phone(**options)
        page.add_init_script(f"window.voices = {json.dumps(voices)}; {RECORDER}")
        return page

    return make


def listen(table):
    table.tap(table.page.locator("#voice"))
    table.page.evaluate("() => { spoken.length = 0 }")
    return table


def calls(table):
    return [text for text, _, _ in table.page.evaluate("() => spoken")]


def test_every_entry_is_called_in_cantonese_whatever_the_page_is_read_in(phone):
    rules = {"multi_win": True, "chase": True}
    host = TablePage.create(phone(), players=["", "", "", "🀄阿婆👵🏻"], rules=rules)
    watcher = listen(host.on(phone(language="en")))
    chase = {"type": "chase", "player": 0, "amount": 1050}
    expected = []
    for event, call in [
        ({"type": "self_draw", "winner": 0, "horses": 2}, "東家自摸，獎馬二"),
        ({"type": "self_draw", "winner": 3, "horses": 0, "payer": 1}, "阿婆自摸，南家包晒"),
        ({"type": "discard_win", "winners": [1], "discarder": 2}, "南家食糊，西家出銃"),
        (
            {"type": "discard_win", "winners": [0, 1], "discarder": 2},
            "一炮多響！東家、南家食糊，西家出銃",
        ),
        (KONG | {"kind": "exposed", "discarder": 1}, "東家明槓，南家放槓"),
        (KONG, "東家加槓"),
        (KONG | {"kind": "concealed"}, "東家暗槓"),
        ({"type": "draw"}, "流局"),
        (chase | {"kind": "chase", "target": None}, "東家追，每家收10.5分"),
        (chase | {"kind": "chased", "target": 1}, "東家被追，畀南家10.5分"),
        (chase | {"kind": "landlord", "target": 1}, "東家鬥地主，收南家10.5分"),
        (chase | {"kind": "landlorded", "target": None}, "東家被鬥地主，每家畀10.5分"),
        ({"type": "false_win", "player": 2}, "西家詐糊，每家賠20分"),
        ({"type": "dealer", "player": 1}, "南家做莊"),
        ({"type": "undo"}, "撤銷上一步"),
        ({"type": "close"}, "收皮，埋單計數"),
    ]:
        host.post(**event)
        expected.append(call)
        wait_for(lambda: len(calls(watcher)) >= len(expected), call)
    assert calls(watcher) == expected


def test_only_a_cantonese_voice_is_used_even_if_it_is_listed_late(phone):
    host = TablePage.open(phone(voices=[]))
    for voices, agent, used in [
        (["zh-HK", "yue_HK_#Hant"], ANDROID, ["yue-HK", "yue_HK_#Hant"]),
        (["zh-TW", "zh-HK"], "iPhone", ["zh-HK", "zh-HK"]),
    ]:
        host.page.evaluate(
            """([voices, value]) => {
              Object.defineProperty(navigator, "userAgent", { value, configurable: true });
              Object.assign(window, { voices: [], spoken: [] });
              document.querySelector("#voice").click();
              window.voices = voices;
              speechSynthesis.dispatchEvent(new Event("voiceschanged"));
            }""",
            [voices, agent],
        )
        assert [call[1:] for call in host.page.evaluate("() => spoken")] == [used]
        host.tap(host.page.locator("#voice"))


def test_with_no_cantonese_voice_a_win_a_kong_and_an_undo_have_tones_of_their_own(phone):
    page = phone(voices=["zh-TW", "zh-HK"], user_agent=ANDROID)
    # As in Safari 15, which cannot vibrate either.
    page.add_init_script(
        "speechSynthesis.addEventListener = undefined;"
        "delete navigator.vibrate; delete Navigator.prototype.vibrate"
    )
    host = TablePage.open(page)
    host.tap(page.locator("#voice"))
    expect(page.locator(".toast")).to_contain_text("用提示音代替")
    tunes = set()
    page.evaluate("() => notes.splice(0)")
    for event in ({"type": "self_draw", "winner": 0, "horses": 0}, KONG, {"type": "undo"}):
        host.post(**event)
        tunes.add(tuple(wait_for(lambda: page.evaluate("() => notes.splice(0)"), "a tune")))
    assert (len(tunes), calls(host)) == (3, [])
    host.whole_menu()
    expect(host.sheet.locator(".folded .switch")).to_have_text(["廣東話報分", "動畫"])


def test_an_entry_is_called_once_and_not_on_load_on_reconnect_or_for_a_backlog(phone):
    host = listen(TablePage.open(phone()))
    watcher = listen(host.on(phone()))
    host.record(type="draw")
    wait_for(lambda: calls(watcher) == ["流局"], "the call")
    watcher.visit().cut_signal()
    host.record(**KONG)
    host.expect_unsent(0)
    watcher.restore_signal()
    watcher.expect_status("live")
    host.cut_signal()
    host.record(**KONG)
    host.restore_signal()
    watcher.expect_totals([60, -20, -20, -20])
    host.expect_unsent(0)
    assert calls(watcher) == []
    assert calls(host) == ["流局", "嫲嫲加槓", "嫲嫲加槓"]
    host.post(type="draw")
    expect(watcher.page.locator(".toast")).to_have_text("冇聲？撳一下畫面。")


def test_points_travel_phones_buzz_and_readers_hear_unless_switched_off(phone):
    host = TablePage.open(phone(reduced_motion="no-preference"))
    calm = host.on(phone())
    quiet = host.on(phone(reduced_motion="no-preference"))
    quiet.whole_menu()
    for label in ("動畫", "震動"):
        quiet.sheet.get_by_role("switch", name=label).uncheck()
    quiet.visit().whole_menu()
    calm.tap(calm.page.locator("h1"))
    host.record(type="discard_win", winners=[1], discarder=2)
    for table, effects in [(host, [True, 1]), (calm, [False, 1]), (quiet, [False, 0])]:
        heard = table.page.locator("#announcement")
        expect(heard).to_have_text("阿明食糊，Ken出銃、阿明 +20、Ken −20")
        assert table.page.evaluate("() => [chips > 0, buzzes]") == effects
        assert calls(table) == []
