import re

from playwright.sync_api import expect

from tests.browser.settling import (
    STANDINGS,
    STICKING_OUT,
    TRANSFERS,
    Night,
    figures,
    tap,
    top_sheet,
)
from tests.share.reports import longest_names

NOTE = "chan_tai_man@example.com"
CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}
LEFT_EDGES = """(line, pieces) => {
  const walker = document.createTreeWalker(line, NodeFilter.SHOW_TEXT);
  const letters = [];
  while (walker.nextNode()) {
    const node = walker.currentNode;
    for (let at = 0; at < node.length; at++) letters.push([node, at]);
  }
  return pieces.map((piece) => {
    const [node, at] = letters[line.textContent.indexOf(piece)];
    const range = new Range();
    range.setStart(node, at);
    range.setEnd(node, at + 1);
    return range.getBoundingClientRect().left;
  });
}"""


def test_the_host_closes_and_ticks_while_a_viewer_follows_their_own_sum(
    new_phone, assert_accessible
):
    night, viewer = Night(new_phone(), resting=["表妹", "舅父"]), new_phone(**CLIPBOARD)
    host, played = night.host, night.get()["version"]
    watched = night.settle(viewer)
    expect(watched).to_contain_text("未收皮")
    tap(watched, "阿明")
    expect(watched.locator(".own h3")).to_have_text("阿明，你要畀 140")

    screen = night.settle(host)
    expect(screen).to_contain_text("星期五枱 · 4 局")
    expect(screen).to_contain_text("找數計 · 過數 2 次就搞掂")
    expect(screen.locator(".standings li").first).to_contain_text("自摸王")
    assert (figures(screen, ".standings li"), figures(screen, ".transfer")) == (
        STANDINGS,
        TRANSFERS,
    )
    expect(watched).not_to_contain_text("未收皮")
    expect(watched.get_by_role("checkbox")).to_have_count(0)
    expect(watched.get_by_role("button", name=re.compile("重開|FPS|使費"))).to_have_count(0)

    tap(screen, "加 FPS／PayMe")
    note = host.get_by_role("textbox")
    note.fill("x" * 61)
    note.press("Enter")
    expect(top_sheet(host).locator(".error")).to_contain_text("60")
    note.fill(NOTE)
    note.press("Enter")
    watched = night.settle(viewer)  # The phone remembers whose it is.
    for button, copied in (("複製", NOTE), ("複製金額", "140")):
        tap(watched.locator(".own"), button)
        expect(viewer.locator(".toast")).to_contain_text("複製咗")
        assert viewer.evaluate("() => navigator.clipboard.readText()") == copied
        viewer.locator(".toast").dispatch_event("click")
    assert_accessible(viewer)

    second = screen.get_by_role("checkbox", name="二家姐")
    second.press("Space")
    expect(screen).to_contain_text("過數 1 次就搞掂")
    assert figures(screen, ".transfer") == TRANSFERS
    expect(second).to_be_checked()
    expect(second).to_be_focused()
    expect(watched.locator(".transfer").last).to_contain_text("✓ 找咗")
    second.press("Space")
    expect(screen).to_contain_text("過數 2 次就搞掂")
    screen.get_by_role("checkbox").evaluate_all(
        "(ticks) => [...ticks, ...ticks, ...ticks].forEach((tick) => tick.click())"
    )
    expect(screen).to_contain_text("全部找清")
    expect(watched.locator(".own h3")).to_have_text("阿明，你唔使找數")
    assert night.get()["version"] == played + 6  # 收皮, a note, a tick and back, two ticks

    tap(screen, "重開繼續打")
    expect(watched).to_contain_text("未收皮")

    tap(night.settle(host), "再開一枱")
    top_sheet(host).get_by_role("switch", name="舅父").press("Space")
    opened = []
    host.on("request", lambda sent: sent.url.count("/rematch") and opened.append(sent.url))
    again = top_sheet(host).get_by_role("button", name="開枱")
    again.evaluate("(again) => void setInterval(() => again.click(), 25)")
    host.wait_for_url(lambda url: night.token not in url)
    view = host.request.get(host.url.replace("/t/", "/api/tables/")).json()
    assert [each["name"] for each in view["players"]] == ["嫲嫲", "阿明", "Ken", "二家姐", "舅父"]
    assert len(opened) == 1


def test_with_a_bad_signal_the_screen_says_so_and_mends_itself(new_phone):
    night = Night(new_phone(width=320, height=568))
    host = night.host
    host.goto(f"/t/{night.token}")

    def move_the_table_on(route):
        night.record(type="draw")
        route.continue_()

    host.route("**/events*", move_the_table_on, times=1)
    host.route("**/settlement*", lambda route: route.abort())
    host.locator("body.complete #settle").click()
    screen = host.locator("dialog.settle")
    expect(screen.get_by_role("alert")).to_contain_text("訊號")
    host.unroute("**/settlement*")
    tap(screen, "再試")
    expect(screen).to_contain_text("5 局")
    expect(screen).to_contain_text("未收皮")  # The close was refused, and the figures still show.

    host.context.set_offline(True)
    expect(screen.locator(".waiting")).to_contain_text("等緊訊號")
    screen.get_by_role("checkbox").first.click()
    expect(screen.get_by_role("alert")).to_be_in_viewport(ratio=1)
    expect(screen.get_by_role("checkbox").first).not_to_be_checked()
    host.context.set_offline(False)
    expect(screen.locator(".sheet-foot")).not_to_contain_text("訊號")
    assert night.get("/settlement")["payments"] == []


def test_a_crowded_night_fits_at_double_size_and_says_that_more_transfers_follow(new_phone):
    host = new_phone(width=360, height=640, language="en")
    names = [*longest_names(3), "W" * 20]
    night = Night(host, name="枱" * 40, players=names, resting=["علي"], rules={"win": 9_999_999})
    night.record(type="note", player=0, note="x" * 60)
    shares = [{"player": player, "weight": 1} for player in range(5)]
    night.record(type="expense", label="W" * 40, payer=0, amount=99_999, shares=shares)
    host.request.get("/text-size/200")
    screen = night.settle(host)
    tap(screen, "W" * 20)
    assert host.evaluate("getComputedStyle(document.documentElement).fontSize") == "32px"
    assert screen.evaluate(STICKING_OUT) == []
    tap(screen, "↓ 4 more transfers")
    expect(screen.locator(".transfer").first).to_be_in_viewport()
    screen.locator(".expense").press("Enter")
    tap(top_sheet(host), "By shares")
    assert top_sheet(host).evaluate(STICKING_OUT) == []

    host.request.get("/text-size/100")
    host.set_viewport_size({"width": 320, "height": 568})
    host.goto(host.request.post(f"{night.api}/result").json()["url"])
    assert host.locator("body").evaluate(STICKING_OUT) == []


def test_a_right_to_left_name_turns_no_line_round(new_phone):
    host = new_phone()
    entries = [{"type": "discard_win", "winners": [0], "discarder": 1}]
    night = Night(host, entries, players=["علي", "عمر", "Ken", "Joe"], rules={"win": 6000})
    night.record(type="expense", payer=0, amount=700, shares=[{"player": 1, "weight": 1}])

    def assert_in_order(line, *pieces):
        edges = line.evaluate(LEFT_EDGES, pieces)
        assert edges == sorted(edges), line.text_content()

    def check(root):
        assert_in_order(root.locator(".standings li").first, "علي", "+", "60")
        assert_in_order(root.locator(".transfer"), "عمر", "علي", "67")
        assert_in_order(root.locator(".expense .hint"), "عمر", "7")

    check(night.settle(host))
    host.goto(host.request.post(f"{night.api}/result").json()["url"])
    check(host)

    # As a chat shows it: each line takes its direction from its own letters.
    lines = night.get("/settlement")["text"].splitlines()
    host.locator("main").evaluate(
        """(main, lines) => main.replaceChildren(...lines.map((textContent) =>
          Object.assign(document.createElement("p"), { dir: "auto", textContent })))""",
        lines,
    )
    assert_in_order(host.locator("main p", has_text="1. "), "1.", "علي", "+", "60")
    assert_in_order(host.locator("main p", has_text="👉"), "عمر", "علي", "67")
    assert_in_order(host.locator("main p", has_text="= +"), "علي", "+", "60", "67")
