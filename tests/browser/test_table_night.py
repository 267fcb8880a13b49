"""A whole night on two phones, from the start page to 收皮."""

from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from paumajai.ledger.report import Report
from paumajai.share.image import draw_result
from paumajai.translations import words_for
from tests.browser.settling import figures
from tests.browser.table_page import TablePage
from tests.share.lettered import lettered

# Played five times. Beside each entry is what it gives 東家, 南家, 西家 and 北家.
ROUND = [
    {"type": "kong", "player": 1, "kind": "exposed", "discarder": 3},  # 0 +30 0 −30
    {"type": "self_draw", "winner": 0, "horses": 2},  # +180 −60 −60 −60
    {"type": "kong", "player": 2, "kind": "concealed"},  # −20 −20 +60 −20
    {"type": "discard_win", "winners": [2], "discarder": 1},  # 0 −20 +20 0
    {"type": "kong", "player": 3, "kind": "added"},  # −10 −10 −10 +30
    {"type": "draw"},
]
EACH_ROUND = [150, -80, 10, -80]
# The last two entries of the night are undone, which leaves 4 × EACH_ROUND + [160, −70, 20, −110].
STANDINGS = [("東家", "+760"), ("西家", "+60"), ("南家", "−390"), ("北家", "−430")]


def test_a_night_on_two_phones_ends_with_the_same_figures_everywhere(new_phone, own_server):
    page = new_phone(permissions=["clipboard-read", "clipboard-write"], reduced_motion="reduce")
    page.goto("/")
    page.get_by_role("button", name="即刻開枱").tap()
    page.get_by_role("button", name="開始", exact=True).tap()
    page.wait_for_url("**/t/*")
    first = TablePage(page, page.url.rsplit("/", 1)[1])
    first.expect_status("live")
    first.tap(page.locator("#copy-link"))
    second = TablePage(new_phone(reduced_motion="reduce"), first.token)
    second.page.goto(page.evaluate("() => navigator.clipboard.readText()"))
    expect(second.page.locator("#watching")).to_have_text("只睇")

    host = first
    for played in range(1, 6):
        for entry in ROUND:
            host.record(**entry)
        for phone in (first, second):
            phone.expect_totals([played * figure for figure in EACH_ROUND])
        if played == 2:
            own_server.restart()
        if played == 3:
            first.expect_status("live")
            first.hand_over_to(second)
            host = second
    for _ in range(3):
        host.undo()
    first.expect_totals([760, -370, 40, -430])
    host.redo()
    first.expect_totals([760, -390, 60, -430])

    host.tap(host.page.locator("#settle"))
    whatsapp = host.sheet.get_by_role("link", name="WhatsApp 過數文字")
    (text,) = parse_qs(urlsplit(whatsapp.get_attribute("href")).query)["text"]
    assert all(f"{name}  {total}" in text for name, total in STANDINGS)
    expect(first.page.locator("#settle")).to_contain_text("已收皮")

    host.tap("戰績圖")
    picture = host.page.get_by_role("img", name="戰績圖")
    expect(picture).to_have_js_property("naturalWidth", 1080)
    report = Report(**page.request.get(f"{host.api}/settlement").json()["report"])
    with lettered() as written:
        drawn = draw_result(report, words_for("yue"))
    with host.page.expect_download() as download:
        host.tap(host.sheet.get_by_role("link", name="儲存戰績圖"))
    assert download.value.path().read_bytes() == drawn
    said = "|".join(words for words, _ in written)
    assert all(f"|{name}|{total}|" in said for name, total in STANDINGS)
    host.tap("關閉")

    host.tap("唯讀賽果頁")
    page.goto(host.page.get_by_role("link", name="打開嚟睇").get_attribute("href"))
    assert figures(page, ".standings li") == STANDINGS
