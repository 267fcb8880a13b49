from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from paumajai.ledger.report import Report
from paumajai.share.image import draw_result
from paumajai.translations import words_for
from tests.browser.settling import STANDINGS, TRANSFERS, Night, figures, tap
from tests.share.lettered import lettered

SHARE_SHEET = """
navigator.canShare = () => true;
navigator.share = async ({ files: [file] }) => {
  document.body.dataset.shared = `${file.type} ${file.size} ${navigator.userActivation.isActive}`;
};
"""


def test_the_text_the_picture_and_the_page_carry_the_same_right_figures(new_phone):
    night = Night(new_phone())
    host, screen = night.host, night.settle(night.host)

    link = urlsplit(screen.get_by_role("link", name="WhatsApp 過數文字").get_attribute("href"))
    assert (link.netloc, link.path) == ("api.whatsapp.com", "/send")
    (text,) = parse_qs(link.query)["text"]
    assert all(f"{name}  {total}" in text for name, total in STANDINGS)
    assert all(f"{payer} 畀 {payee}  {amount}" in text for payer, payee, amount in TRANSFERS)
    assert night.token not in text

    tap(screen, "戰績圖")
    expect(host.get_by_role("img", name="戰績圖")).to_have_js_property("naturalWidth", 1080)
    with host.expect_download() as download:
        host.get_by_role("link", name="儲存戰績圖").click()
    assert download.value.suggested_filename.startswith("星期五枱")
    # The download is this very drawing, byte for byte, so it says what was written here.
    with lettered() as written:
        drawn = draw_result(Report(**night.get("/settlement")["report"]), words_for("yue"))
    assert Path(download.value.path()).read_bytes() == drawn
    said = "|".join(words for words, _ in written)
    assert all(f"|{name}|{total}|" in said for name, total in STANDINGS)
    assert all(f"|{amount}|{payer}|畀|{payee}|" in said for payer, payee, amount in TRANSFERS)
    tap(host.locator("dialog").last, "關閉")

    tap(screen, "唯讀賽果頁")
    stranger = new_phone()
    stranger.goto(host.get_by_role("link", name="打開嚟睇").get_attribute("href"))
    expect(stranger.get_by_role("heading", level=1)).to_have_text("嫲嫲贏最多")
    assert figures(stranger, ".standings li") == STANDINGS
    assert figures(stranger, ".transfer") == TRANSFERS
    stranger.get_by_text("用表格睇走勢").click()
    last_hand = stranger.get_by_role("row").last
    expect(last_hand.get_by_role("cell")).to_have_text(["+240", "−140", "0", "−100"])


def test_a_phone_with_a_share_sheet_gets_the_picture_straight_from_the_tap(new_phone):
    night = Night(new_phone())
    night.host.add_init_script(SHARE_SHEET)
    tap(night.settle(night.host), "戰績圖")
    address = night.host.get_by_role("link", name="儲存戰績圖").get_attribute("href")
    size = len(night.host.request.get(address).body())
    night.host.context.set_offline(True)
    tap(night.host.locator("dialog").last, "分享")
    expect(night.host.locator("body")).to_have_attribute("data-shared", f"image/png {size} true")


def test_a_picture_that_cannot_be_fetched_is_explained(new_phone):
    night = Night(new_phone())
    night.host.route("**/r/*.png*", lambda route: route.abort())
    tap(night.settle(night.host), "戰績圖")
    expect(night.host.locator(".toast")).to_contain_text("訊號")
    expect(night.host.locator("dialog")).to_have_count(1)


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_the_result_page_is_accessible(new_phone, assert_accessible, theme):
    night = Night(new_phone(color_scheme=theme))
    night.record(type="payment", **{"from": 1, "to": 0, "amount": 14000})
    page = night.host
    page.goto(page.request.post(f"{night.api}/result").json()["url"])
    expect(page.get_by_role("img", name="逐局走勢: 嫲嫲 +240; 阿明 −140")).to_be_visible()
    page.get_by_text("用表格睇走勢").click()
    assert_accessible(page)
