import pytest

from paumajai.ledger.report import Home, PaidLine
from paumajai.share.text import settle_up_text
from paumajai.translations import LANGUAGES, words_for
from tests.share.reports import FRIENDS, report_of, with_expenses

NIGHT = report_of(FRIENDS, [42000, -24050, 0, -17950])


def text(report=NIGHT, notes=(), language="yue"):
    return settle_up_text(report, notes, words_for(language))


def test_the_message_gives_the_date_the_results_and_the_transfers():
    assert text().splitlines() == [
        "🀄 *星期五枱*",
        "2026年2月20日 · 1 局",
        "",
        "1. 嫲嫲  +420 🏅自摸王",
        "2. Ken  0 🏅槓王",
        "3. 二家姐  −179.5",
        "4. 阿明  −240.5 🏅出銃王",
        "",
        "*找數計* · 過數 2 次就搞掂",
        "👉 阿明 畀 嫲嫲  240.5",
        "👉 二家姐 畀 嫲嫲  179.5",
        "",
        "只係計分，唔處理金錢交收",
    ]


def test_each_language_has_its_own_message():
    assert len({text(language=language) for language in LANGUAGES}) == len(LANGUAGES)
    assert "阿明 pays 嫲嫲  240.5" in text(language="en")


def test_names_cannot_format_the_message():
    message = text(report_of(["*肥仔*", "_a_ ~b~ `c`"], [100, -100], name="*枱_"))
    assert "🀄 *＊枱＿*" in message
    assert "＿a＿ ～b～ ｀c｀ 畀 ＊肥仔＊" in message


@pytest.mark.parametrize(
    ("note", "written"),
    [
        ("chan_tai_man@example.com", "chan_tai_man@example.com"),
        ("FPS 9123 4567", "FPS 9123 4567"),
        ("payme.example/~ming", "payme.example/~ming"),
        ("_ming_@example.com", "`_ming_@example.com`"),
        ("*852*", "`*852*`"),
    ],
)
def test_a_note_keeps_the_characters_that_make_it_an_address(note, written):
    assert f"📝 過數畀嫲嫲：{written}" in text(notes=[note, "", "", ""]).splitlines()


def test_only_those_still_to_be_paid_have_their_note_sent():
    assert "9123" not in text(notes=["", "9123", "9123", "9123"])


def test_instalments_are_added_up_and_marked_as_paid():
    paid = [PaidLine(payer=1, payee=0, amount=amount) for amount in (100, 250)]
    paid.append(PaidLine(payer=1, payee=0, amount=50, forgiven=True))
    message = text(report_of(["甲", "乙"], [400, -400], transfers=[], paid=paid))
    assert "*找數計* · 全部找清\n✅ 乙 畀 甲  3.5 (找咗)\n✅ 乙 畀 甲  0.5 (唔使找)" in message


def test_expenses_and_each_persons_sum_come_before_the_transfers():
    assert text(with_expenses(NIGHT, 1, "*房租*")).split("🏅出銃王\n")[1].splitlines()[:13] == [
        "🌟 今晚最大鋪：Ken，10 番（第 1 局）",
        "",
        "*使費*",
        "🧾 ＊房租＊，嫲嫲先付  9",
        "   阿明：9",
        "",
        "*每人條數* · 輸贏 + 使費 = 合計",
        "嫲嫲  +420 +9 = +429",
        "阿明  −240.5 −9 = −249.5",
        "Ken  0 +0 = 0",
        "二家姐  −179.5 +0 = −179.5",
        "",
        "*找數計* · 過數 2 次就搞掂",
    ]


def test_a_night_on_a_tab_names_the_circle_and_gives_nets_with_no_transfer():
    paid = [PaidLine(payer=1, payee=0, amount=100)]
    home = Home(name="*老友記*", holds=True, why=None)
    sections = text(report_of("甲乙", [350, -350], transfers=[], paid=paid, home=home)).split(
        "\n\n"
    )
    assert sections[0] == "🤝 *記落雀友會「＊老友記＊」，喺嗰度找數*"
    assert sections[3:5] == [
        "*每人條數* · 輸贏 + 枱上找數 = 合計\n甲  +3.5 −1 = +2.5\n乙  −3.5 +1 = −2.5",
        "✅ 乙 畀 甲  1 (找咗)",
    ]
    assert len(sections) == 6


@pytest.mark.parametrize(
    ("why", "reason"), [("copy", "另一張枱"), ("removed", "移除咗"), ("deleted", "刪咗")]
)
def test_a_night_that_asks_for_nothing_says_why(why, reason):
    home = Home(name="", holds=False, why=why)
    assert reason in text(NIGHT.model_copy(update={"home": home, "transfers": []})).split("\n")[0]


def test_a_separate_copy_says_so_before_it_asks():
    assert text(NIGHT.model_copy(update={"is_copy": True})).startswith("🤝 *呢張係副本。*")


def test_a_level_night_asks_nobody_to_pay():
    assert "冇人要找數" in text(report_of(FRIENDS, [0, 0, 0, 0]))
