import pytest

from paumajai.ledger.report import Home, Transfer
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
    paid = [Transfer(payer=1, payee=0, amount=amount) for amount in (100, 250)]
    message = text(report_of(["甲", "乙"], [350, -350], transfers=[], paid=paid))
    assert "*找數計* · 全部找清\n✅ 乙 畀 甲  3.5 (找咗)" in message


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


@pytest.mark.parametrize(
    ("circle", "lead"), [("老友記", "喺雀友會 老友記 一齊找數"), ("", "喺雀友會一齊找數")]
)
def test_a_night_that_a_circle_will_ask_for_leads_with_the_circle(circle, lead):
    assert text(NIGHT.model_copy(update={"home": Home(name=circle, holds=True)})).startswith(
        f"🤝 *{lead}*\n"
    )


def test_a_level_night_asks_nobody_to_pay():
    assert "冇人要找數" in text(report_of(FRIENDS, [0, 0, 0, 0]))
