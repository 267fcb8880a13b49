"""New Year: one family has three games going at once, and a dinner, and settles once."""

from playwright.sync_api import expect

from tests.browser.circle_page import CirclePage
from tests.browser.night_page import NightPage
from tests.browser.settling import tap
from tests.browser.table_page import NAMES
from tests.games.bigtwo.page import BigTwoPage
from tests.games.taiwan.page import TaiwanPage


def test_three_games_and_a_dinner_give_each_person_one_amount_to_pay(new_phone):
    organiser = new_phone(reduced_motion="reduce")
    circle = CirclePage.with_nights(organiser, name="初二")
    address = organiser.url
    nights = address.replace("/c/", "/api/circles/") + "/nights"

    def opened(kind, game, players=NAMES, **rules):
        opening = {"game": game, "players": players, "rules": rules}
        return kind(organiser, organiser.request.post(nights, data=opening).json()["token"])

    mahjong, cards = opened(TaiwanPage, "taiwan"), opened(BigTwoPage, "bigtwo")
    poker = opened(NightPage, "pad", [*NAMES, "肥強"], title="Poker")
    viewer = mahjong.on(new_phone(reduced_motion="reduce"))

    mahjong.visit().win(1, 16, discarder=2)
    mahjong.win(1, 10, discarder=2)
    viewer.expect_totals([0, 48, -48, 0])
    cards.visit().play(0, 1, 8, 12)
    cards.expect_totals([53, 49, -11, -91])
    cards.expect_unsent(0)
    for table in (mahjong, cards):
        table.post(type="close")

    poker.post(type="round", points=[-30, -10, 60, 0, -20])
    poker.visit().tap(organiser.locator("#settle"))
    tap(organiser.locator("dialog.settle"), "＋ 使費（房租、食飯）")
    circle.tap("食飯")
    tap(circle.sheet.get_by_role("group", name="邊個先付"), "嫲嫲")
    circle.sheet.get_by_label("一共幾多").fill("500")
    circle.tap("儲存")
    expect(organiser.locator("dialog.settle")).to_contain_text("食飯，嫲嫲先付")

    viewer.page.goto(address)
    member = CirclePage(viewer.page)
    owed = {"二家姐": "191", "肥強": "120", "Ken": "99", "阿明": "13"}
    member.expect_transfers(*((name, "嫲嫲", amount) for name, amount in owed.items()))
    member.follow("Ken")
    expect(member.page.locator("#own-line .own-sum")).to_have_text(["你畀 嫲嫲 99"])
    for game in ("台灣牌", "鋤大D", "Poker"):
        expect(member.page.locator("main")).to_contain_text(game)
