from pathlib import Path
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from paumajai.ledger.report import Report
from paumajai.share.image import draw_result
from paumajai.translations import words_for
from tests.browser.settling import STANDINGS, TRANSFERS, Night, figures, tap, top_sheet
from tests.share.lettered import lettered

SHARE_SHEET = """
navigator.canShare = () => true;
navigator.share = async ({ files: [file] }) => {
  document.body.dataset.shared = `${file.type} ${file.size} ${navigator.userActivation.isActive}`;
};
"""


def test_the_text_the_picture_and_the_page_carry_the_same_right_figures(
    new_phone, assert_accessible
):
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
        tap(top_sheet(host), "儲存戰績圖")
    assert download.value.suggested_filename.startswith("星期五枱")
    # The download is this very drawing, byte for byte, so it says what was written here.
    with lettered() as written:
        drawn = draw_result(Report(**night.get("/settlement")["report"]), words_for("yue"))
    assert Path(download.value.path()).read_bytes() == drawn
    said = "|".join(words for words, _ in written)
    assert all(f"|{name}|{total}|" in said for name, total in STANDINGS)
    assert all(f"|{amount}|{payer}|畀|{payee}|" in said for payer, payee, amount in TRANSFERS)
    tap(top_sheet(host), "關閉")

    tap(screen, "唯讀賽果頁")
    stranger = new_phone(color_scheme="dark")
    stranger.goto(host.get_by_role("link", name="打開嚟睇").get_attribute("href"))
    expect(stranger.get_by_role("heading", level=1)).to_have_text("嫲嫲贏最多")
    assert figures(stranger, ".standings li") == STANDINGS
    assert figures(stranger, ".transfer") == TRANSFERS
    stranger.get_by_text("用表格睇走勢").click()
    last_hand = stranger.get_by_role("row").last
    expect(last_hand.get_by_role("cell")).to_have_text(["+240", "−140", "0", "−100"])
    assert_accessible(stranger)
    with stranger.expect_download() as download:
        stranger.get_by_role("link", name="儲存戰績圖").click()
    assert download.value.suggested_filename.startswith("星期五枱")


def test_a_phone_with_a_share_sheet_gets_the_picture_straight_from_the_tap(new_phone):
    night = Night(new_phone())
    host = night.host
    host.add_init_script(SHARE_SHEET)
    screen = night.settle(host)
    host.route("**/r/*.png*", lambda route: route.abort())
    tap(screen, "戰績圖")
    expect(host.locator(".toast")).to_contain_text("訊號")
    host.unroute("**/r/*.png*")

    tap(screen, "戰績圖")
    expect(host.get_by_role("img", name="戰績圖")).to_be_visible()
    address = host.request.post(f"{night.api}/result").json()["image_url"]
    size = len(host.request.get(address).body())
    host.context.set_offline(True)
    tap(top_sheet(host), "分享")
    expect(host.locator("body")).to_have_attribute("data-shared", f"image/png {size} true")
