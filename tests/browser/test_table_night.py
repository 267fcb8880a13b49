"""A whole night on two phones, from the start page to 收皮."""

from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from tests.browser.settling import figures
from tests.browser.table_page import TablePage

# Played twice. Beside each entry is what it gives 東家, 南家, 西家 and 北家.
ROUND = [
    {"type": "kong", "player": 1, "kind": "exposed", "discarder": 3},  # 0 +30 0 −30
    {"type": "self_draw", "winner": 0, "horses": 2},  # +180 −60 −60 −60
    {"type": "kong", "player": 2, "kind": "concealed"},  # −20 −20 +60 −20
    {"type": "discard_win", "winners": [2], "discarder": 1},  # 0 −20 +20 0
    {"type": "kong", "player": 3, "kind": "added"},  # −10 −10 −10 +30
    {"type": "draw"},
]
EACH_ROUND = [150, -80, 10, -80]
# The last two entries of the night are undone, which leaves EACH_ROUND + [160, −70, 20, −110].
STANDINGS = [("東家", "+310"), ("西家", "+30"), ("南家", "−150"), ("北家", "−190")]


def test_a_night_on_two_phones_ends_with_the_same_figures_everywhere(new_phone):
    page = new_phone(permissions=["clipboard-read", "clipboard-write"])
    page.goto("/")
    page.get_by_role("button", name="即刻開枱").tap()
    page.get_by_role("button", name="開始", exact=True).tap()
    page.wait_for_url("**/t/*")
    first = TablePage(page, page.url.rsplit("/", 1)[1])
    first.ready().tap(page.locator("#copy-link"))
    second = TablePage(new_phone(), first.token)
    second.page.goto(page.evaluate("() => navigator.clipboard.readText()"))
    expect(second.page.locator("#watching")).to_have_text("只睇")

    for entry in ROUND:
        first.record(**entry)
    second.expect_totals(EACH_ROUND)
    expect(page.locator("#copy-link")).to_be_hidden()
    first.tap(page.locator("#share"))
    expect(first.button("複製連結")).to_be_visible()
    first.tap("關閉")
    first.hand_over_to(second)
    host = second
    for entry in ROUND:
        host.post(**entry)
    host.expect_totals([2 * figure for figure in EACH_ROUND])
    for _ in range(3):
        host.undo()
    first.expect_totals([310, -130, 10, -190])
    host.redo()
    first.expect_totals([310, -150, 30, -190])

    host.tap(host.page.locator("#settle"))
    whatsapp = host.sheet.get_by_role("link", name="WhatsApp 過數文字")
    (text,) = parse_qs(urlsplit(whatsapp.get_attribute("href")).query)["text"]
    assert all(f"{name}  {total}" in text for name, total in STANDINGS)
    expect(first.page.locator("#settle")).to_contain_text("已收皮")

    host.tap("唯讀賽果頁")
    page.goto(host.page.get_by_role("link", name="打開嚟睇").get_attribute("href"))
    assert figures(page, ".standings li") == STANDINGS


def test_every_phone_is_shown_a_corrected_hand_and_a_draw_for_seats(new_phone):
    host = TablePage.open(new_phone())
    watcher = host.on(new_phone())
    for entry in ROUND:
        host.post(**entry)
    host.post(type="amend", target=4, event=ROUND[3] | {"discarder": 0})
    line = watcher.page.locator("#latest")
    expect(line).to_contain_text("第 2 局")
    watcher.tap(line)
    expect(watcher.sheet.locator(".entry-line", has_text="Ken食糊，嫲嫲出銃")).to_be_in_viewport()
    watcher.tap("關閉")
    host.menu("執位")
    host.tap(host.sheet.locator(".button.primary"))
    expect(watcher.sheet.get_by_role("listitem")).to_have_count(4)
    view = host.stored()
    drawn = [view["players"][player]["name"] for player in view["seats"]]
    for phone in (host, watcher):
        expect(phone.sheet.get_by_role("listitem")).to_contain_text(drawn)
