"""A circle's money, on the phones of those who pay it."""

from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from tests.browser.circle_page import CirclePage, lose_the_reply
from tests.browser.night_page import NightPage
from tests.browser.settling import ENTRIES, TRANSFERS, Night, figures, tap, top_sheet
from tests.share.reports import FRIENDS

OTHERS = ["May", "肥強", "表妹", "舅父"]
# Scores, less 125 of the dinner, and then what each paid. 嫲嫲 paid for it, and her part is 126.
BALANCES = {
    "嫲嫲": 240 + 1001 - 126 - 300 - 185,
    "阿明": -140 - 125 + 300,
    "Ken": 0 - 125,
    "二家姐": -100 - 125,
    "May": 180 - 125 - 60,
    "肥強": -60 - 125,
    "表妹": -60 - 125 + 185,
    "舅父": -60 - 125 + 60,
}
WATCH_SHARING = """
navigator.canShare = () => true;
navigator.share = async ({ files: [file] }) => { window.shared = [file.type, file.size]; };
"""


def drafted(link):
    return parse_qs(urlsplit(link.get_attribute("href")).query)["text"][0]


def pay(sheet, payer=None, payee=None, amount=None):
    for box, name in zip(sheet.get_by_role("combobox").all(), (payer, payee), strict=True):
        if name:
            box.select_option(label=name)
    if amount:
        sheet.get_by_label("幾多").fill(amount)
    tap(sheet, "儲存")


def play_two_tables(circle, may):
    """The first is started from the circle. The second is May's, and has a payment in cash."""
    organiser, link = circle.page, circle.page.url
    circle.open("今晚開枱")
    for name in FRIENDS:
        circle.type(name)
    circle.tap("下一步：4 個人", "開始")
    first = NightPage(organiser, "no table yet").moved().ready()
    for entry in ENTRIES:
        first.post(**entry)
    first.expect_totals([240, -140, 0, -100])
    organiser.locator("#settle").click()
    screen = organiser.locator("dialog.settle")
    tap(screen, "嫲嫲")
    expect(screen.locator(".own h3")).to_have_text("嫲嫲，你今晚記 +240")
    expect(screen.get_by_role("checkbox")).to_have_count(0)
    circle.follow("記落雀友會「星期五雀友」")
    expect(organiser.locator(".own-head h2")).to_have_text("嫲嫲")  # Nobody is asked twice.

    second = Night(may, ENTRIES[:1], name="第二枱", players=OTHERS)
    circle.open("加一晚")
    circle.type(f"{link.split('/c/')[0]}/t/{second.token}")
    screen = second.settle(may)
    tap(screen, "同意")
    tap(screen, "＋ 有人即場找數")
    expect(top_sheet(may)).to_contain_text("邊個畀")
    pay(top_sheet(may), "舅父", "May", "60")
    expect(screen.locator(".sums .figure")).to_have_text(["+120", "−60", "−60", "0"])
    tap(screen, "May")
    circle.come_back()
    expect(organiser.locator("#settle-up")).to_contain_text("喺「第二枱」即場找咗")


def test_eight_play_two_tables_share_a_dinner_and_each_sees_one_amount_explained(
    new_phone, assert_accessible
):
    organiser, may = new_phone(), new_phone(width=320, height=640)
    organiser.add_init_script(WATCH_SHARING)
    circle = CirclePage.with_nights(organiser)
    play_two_tables(circle, may)

    circle.open("＋ 使費")
    circle.sheet.get_by_label("一共幾多").fill("1001")
    circle.tap("食飯", "儲存")
    expect(organiser.locator("#expenses")).to_contain_text("嫲嫲 126")
    circle.open("改名、財政、喺邊找數")
    circle.sheet.get_by_label("財政").select_option(label="嫲嫲")
    circle.tap("儲存")
    expect(organiser.locator("#settle-up")).to_contain_text("所有數都經財政嫲嫲")
    circle.open("各人收數方法")
    circle.tap("嫲嫲 未填")
    circle.type("轉數快 9123 4567")
    expect(circle.sheet).to_contain_text("轉數快 9123 4567")
    circle.tap("關閉")

    ming = circle.on(new_phone())
    ming.follow("阿明")
    expect(ming.page.locator(".own-sum")).to_have_text("你畀 嫲嫲 265")
    ming.open("我過咗數")
    pay(ming.sheet, amount="300")
    ming.tap("係，照記")
    expect(ming.page.locator("#own-line")).to_contain_text("等緊搞手確認")
    expect(ming.page.locator(".own-sum")).to_have_text("你畀 嫲嫲 265")
    circle.come_back()
    expect(organiser.locator("#claims")).to_contain_text("阿明 話過咗數畀 嫲嫲300")
    assert_accessible(organiser)
    circle.open("確認收到")
    circle.tap("係，照記")
    expect(organiser.locator("#claims")).to_have_count(0)

    circle.open("二家姐畀嫲嫲：其他做法")
    circle.sheet.get_by_role("button", name="追數").press("Enter")
    reminder = drafted(circle.sheet.get_by_role("link", name="WhatsApp 分享"))
    assert all(part in reminder for part in ("你要畀 225", "−100", "食飯  −125", "9123 4567"))
    assert not any(name in reminder for name in ("阿明", "Ken", *OTHERS))
    circle.tap("關閉")
    circle.open("表妹畀嫲嫲：其他做法")
    circle.sheet.get_by_role("button", name="唔使找").press("Enter")
    expect(circle.sheet).to_contain_text("邊個唔收")
    pay(circle.sheet, payee="嫲嫲")
    expect(organiser.locator(".transfer.paid", has_text="表妹")).to_contain_text("唔使找")

    phones = {"嫲嫲": organiser, "阿明": ming.page, "May": may}
    for name, balance in BALANCES.items():
        member = circle.on(phones.get(name) or new_phone(width=320, height=640))
        if name not in phones:
            member.follow(name)
        own = member.page.locator("#own-line .own-sum")
        expect(own).to_contain_text(f" {abs(balance)}" if balance else "你唔使畀，亦冇數收")
        if name != "嫲嫲":
            member.follow("你嘅明細同戰績")
            ending = f"結餘 {balance:+}".replace("-", "−").replace("+0", "0")
            expect(member.page.locator(".running").last).to_have_text(ending)
    expect(ming.page.locator(".statement .figure")).to_have_text(["−140", "−125", "+300"])
    expect(may.locator(".statement li").first).to_contain_text("輸贏 +180枱上找數 −60")
    assert_accessible(may)

    circle.follow("最近一日")
    circle.open("將呢段日子存做賽季")
    circle.type("新春盃")
    expect(organiser.locator("#standings [aria-current]").last).to_have_text("新春盃")
    text = drafted(organiser.locator("#standings").get_by_role("link", name="WhatsApp 傳戰績"))
    assert "新春盃" in text
    assert "1. 嫲嫲  +240" in text
    assert not any(debt in text for debt in ("畀", "225", "185", "9123"))
    circle.open("賽季戰績圖")
    circle.tap("分享")
    kind, size = organiser.evaluate("() => window.shared")
    assert (kind, 10_000 < size < 300_000) == ("image/png", True)


def test_the_host_chooses_where_a_night_is_settled_until_the_circle_is_paid(new_phone):
    night = Night(new_phone())
    host, screen = night.host, night.settle(night.host)
    CirclePage.with_nights(new_phone(), night, name="唔識嘅")
    circle = CirclePage.with_nights(new_phone(), night, name="老友記")
    expect(circle.page.locator("#settle-up")).to_contain_text("主家未同意")
    circle.expect_transfers()
    tap(screen.get_by_role("group", name="唔識嘅"), "拒絕")
    expect(host.locator("dialog[open]")).to_have_count(2)
    tap(top_sheet(host), "拒絕")
    expect(screen).not_to_contain_text("唔識嘅")
    assert figures(screen, ".transfer") == TRANSFERS

    tap(screen, "同意")
    expect(screen.locator(".in-circle")).to_contain_text("記落雀友會「老友記」")
    expect(screen.locator(".transfer")).to_have_count(0)
    tap(screen, "即場找數")
    expect(screen.get_by_role("checkbox")).to_have_count(2)
    tap(screen, "記落雀友會 老友記")
    expect(screen.locator(".transfer")).to_have_count(0)
    circle.come_back()
    circle.box("阿明").click()
    circle.expect_transfers(TRANSFERS[1])
    screen = night.settle(host)
    expect(screen).to_contain_text("收咗現金就喺雀友會記低")
    expect(screen.get_by_role("button", name="即場找數", exact=True)).to_have_count(0)

    circle.open("移除第 1 晚")
    expect(circle.sheet.locator(".changed li", has_text="阿明")).to_contain_text("0 →+140")
    expect(circle.sheet.locator("[aria-pressed=true]")).to_have_text("唔再計")
    circle.tap("移除")
    circle.expect_transfers(("嫲嫲", "阿明", "140"))
    expect(screen.locator(".in-circle")).to_contain_text("移除咗呢晚")
    tap(screen, "即場找數")
    expect(top_sheet(host)).to_contain_text("喺雀友會找咗嘅，佢唔會知")
    tap(top_sheet(host), "即場找數")
    expect(screen.get_by_role("checkbox")).to_have_count(2)


def test_a_typed_night_an_expense_and_a_members_word_each_count_once(new_phone):
    circle = CirclePage.with_nights(new_phone(), name="老友記")
    owner = circle.page
    circle.open("加一晚")
    circle.tap("自己輸入以前一晚")
    for name, total in (("Ann", "+30"), ("Bob", "-20")):
        circle.sheet.get_by_label("加其他人").fill(name)
        circle.tap("加入")
        circle.sheet.get_by_role("textbox", name=name).fill(total)
    circle.sheet.get_by_label("日期").fill("2025-03-07")
    circle.sheet.get_by_role("switch").press("Space")
    expect(circle.sheet).to_contain_text("加埋要係 0")
    circle.tap("關閉")  # A stray tap loses nothing.
    circle.open("加一晚")
    circle.tap("自己輸入以前一晚")
    circle.sheet.get_by_role("textbox", name="Bob").fill("-30")
    circle.tap("儲存")
    circle.expect_transfers(("Bob", "Ann", "30"))

    circle.open("＋ 使費")
    circle.sheet.get_by_label("一共幾多").fill("11")
    tap(circle.sheet.get_by_role("group", name="邊個先付"), "Ann")
    circle.tap("儲存")
    circle.expect_transfers(("Bob", "Ann", "35"))
    owner.locator("button.expense").press("Enter")
    circle.sheet.get_by_label("一共幾多").fill("21")
    circle.tap("儲存")
    circle.expect_transfers(("Bob", "Ann", "40"))

    bob = circle.on(new_phone())
    bob.follow("Bob")
    bob.open("我過咗數")
    bob.page.route("**/claims*", lose_the_reply, times=1)
    bob.tap("儲存")
    expect(bob.page.locator("#claims li")).to_have_count(1)
    circle.come_back()
    expect(owner.locator("#claims")).to_be_visible()
    circle.box("Bob").click()  # Ticking it answers the claim too.
    expect(owner.locator("#settle-up h2")).to_contain_text("全部找清")
    expect(owner.locator("#claims")).to_have_count(0)

    owner.locator("#period summary").press("Enter")
    owner.locator("#period [name=from]").fill("2025-03-08")
    tap(owner, "睇呢段日子")
    expect(owner.locator("#standings .league")).to_have_count(0)
    expect(owner.locator(".transfer.paid")).to_have_count(1)


def test_a_form_comes_back_as_it_was_left_unless_the_page_shows_it_saved(new_phone):
    night = Night(new_phone(), [*ENTRIES, {"type": "close"}])
    owner, circle = night.host, CirclePage.with_nights(night.host, night)
    amount = circle.sheet.get_by_label("幾多")

    def save_unanswered(trouble):
        owner.route("**/events*", trouble, times=2)
        circle.tap("儲存")
        expect(circle.sheet).to_contain_text("冇網絡")
        circle.tap("關閉")

    def begin_expense(total):
        circle.open("＋ 使費")
        expect(amount).to_have_value("")
        amount.fill(total)
        tap(circle.sheet.get_by_role("group", name="邊個先付"), "嫲嫲")

    begin_expense("80")
    save_unanswered(lose_the_reply)
    expect(owner.locator("button.expense")).to_have_count(1)
    begin_expense("40")  # Typed over the first, it would take that one's place.
    circle.tap("儲存")
    expect(owner.locator("button.expense")).to_have_count(2)

    circle.open("＋ 記低找數")
    for box, name in zip(circle.sheet.get_by_role("combobox").all(), ("Ken", "嫲嫲"), strict=True):
        box.select_option(label=name)
    amount.fill("30")
    save_unanswered(lambda route: route.abort())
    circle.open("阿明畀嫲嫲：其他做法")
    circle.sheet.get_by_role("button", name="記其他數目").press("Enter")
    expect(circle.sheet).to_contain_text("阿明要畀 170")
    expect(amount).to_have_value("")
    circle.tap("關閉")
    circle.open("＋ 記低找數")
    expect(amount).to_have_value("30")
    save_unanswered(lose_the_reply)
    circle.expect_transfers(("阿明", "嫲嫲", "170"), ("二家姐", "嫲嫲", "130"))
    circle.open("＋ 記低找數")
    expect(amount).to_have_value("")


def test_a_rename_asks_if_it_is_one_person_and_a_rematch_stays_in_the_circle(new_phone):
    night = Night(new_phone(), [*ENTRIES, {"type": "close"}])
    owner, circle = night.host, CirclePage.with_nights(night.host, night)
    circle.open("＋ 記低找數")
    owner.route("**/events*", lose_the_reply, times=2)
    pay(circle.sheet, "阿明", "嫲嫲", "3")
    expect(circle.sheet).to_contain_text("冇網絡")
    pay(circle.sheet, amount="30")  # The first try landed, and gives way to this one.
    circle.expect_transfers(("阿明", "嫲嫲", "110"), TRANSFERS[1])

    night.record(type="rename", player=1, name="明哥")
    circle.come_back()
    expect(owner.locator("main h2").first).to_have_text("阿明 同 明哥 係咪同一個人？")
    expect(owner.locator("#settle-up")).to_contain_text("呢筆可能會變")
    tap(owner, "係同一個人")
    circle.expect_transfers(("明哥", "嫲嫲", "110"), TRANSFERS[1])

    link = owner.url
    tap(night.settle(owner), "再開一枱")
    owner.wait_for_url(lambda url: night.token not in url)
    owner.goto(link)
    expect(owner.locator(".nights > li")).to_have_count(2)
    expect(owner.locator("#settle-up")).to_contain_text("打緊嘅枱，收皮先至入數")

    circle.open("刪除雀友會")
    expect(circle.sheet).to_contain_text("二家姐畀嫲嫲 100")
    with owner.expect_download() as download:
        circle.tap("匯出數簿（CSV）")
    assert "明哥" in download.value.path().read_text("utf-8-sig")
    circle.tap("刪除雀友會")
    owner.wait_for_url("**/circles")
    expect(night.settle(owner).locator(".in-circle")).to_contain_text("個雀友會刪咗")

    CirclePage.with_nights(new_phone(), night, name="新嘅")
    tap(owner.get_by_role("group", name="新嘅"), "同意")
    expect(top_sheet(owner)).to_contain_text("呢晚要再找一次？")
    again = CirclePage.with_nights(owner)
    again.open("加一晚")
    again.type(f"{link.split('/c/')[0]}/t/{night.token}")
    expect(again.sheet).to_contain_text("呢晚要再找一次？")
    again.tap("加入")
    again.expect_transfers(("明哥", "嫲嫲", "140"), TRANSFERS[1])
