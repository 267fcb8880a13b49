import random
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from io import BytesIO
from itertools import combinations, cycle, permutations

import pytest
from PIL import Image

from paumajai.ledger.amounts import points, signed
from paumajai.ledger.phrases import say
from paumajai.ledger.report import Home, PaidLine
from paumajai.share.image import draw_result
from paumajai.share.image.lettering import BOLD, halves, shape
from paumajai.share.image.palette import MAX_BYTES, to_png
from paumajai.translations import LANGUAGES, words_for
from tests.share.lettered import lettered
from tests.share.reports import AWKWARD_NAMES, crowded_night, night, report_of, with_expenses

MISSING_GLYPH = 0
ON_A_TAB = {
    "home": Home(name="", holds=True, why=None),
    "transfers": [],
    "paid": [PaidLine(payer=1, payee=0, amount=100)],
}
NIGHTS = {
    "ordinary": night(),
    "awkward names": night(AWKWARD_NAMES),
    "wide letters": night(["W" * 20, "👵🏻" * 20, "Christopher Robinson"]),
    "level": report_of(["東家", "南家"], [0, 0], name=""),
    **{f"{players} long names": crowded_night(players) for players in (2, 9, 20)},
    "long names and expenses": with_expenses(crowded_night(4), 8, "鬱" * 40),
    "on a tab": with_expenses(crowded_night(4), 1).model_copy(update=ON_A_TAB),
    "more expenses than are listed": with_expenses(night(), 21),
}


def overlap(one, other):
    return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]


@pytest.mark.parametrize(
    ("report", "language"), list(zip(NIGHTS.values(), cycle(["en", "yue"]))), ids=NIGHTS
)
def test_every_name_and_figure_is_drawn_whole_and_clear_of_the_others(report, language):
    with lettered() as written:
        png = draw_result(report, words_for(language))
    width, height = Image.open(BytesIO(png)).size
    texts = [text for text, _ in written]
    for player in report.players:
        assert texts[texts.index(player.name) + 1] == signed(player.total)
        assert set(player.titles) <= set(texts)
    assert {points(transfer.amount) for transfer in report.transfers} <= set(texts)
    assert len(png) < 300_000
    for text, (left, top, right, bottom) in written:
        assert 0 < left < right < width, text
        assert 0 < top < bottom < height, text
    shadow_of_the_headline = written.pop(1)
    assert shadow_of_the_headline[0] == written[1][0]
    assert [
        (a, b) for (a, one), (b, other) in combinations(written, 2) if overlap(one, other)
    ] == []


def test_the_picture_adds_up_each_persons_scores_and_expenses():
    with lettered() as written:
        draw_result(with_expenses(report_of("甲乙丙", [500, -500, 0]), 22), words_for("yue"))
    said = "|".join(text for text, _ in written)
    assert "|9|房租，甲先付|乙：9|另外仲有 2 項使費|" in said
    assert "|輸贏|使費|合計|甲|+5|+198|+203|乙|−5|−198|−203|" in said
    assert "|今晚最大鋪：丙，10 番（第 1 局）|" in said


def test_the_picture_of_a_night_on_a_tab_has_nets_and_no_transfers():
    with lettered() as written:
        draw_result(report_of("甲乙", [500, -500], **ON_A_TAB), words_for("yue"))
    said = "|".join(text for text, _ in written)
    assert "|記落雀友會，喺嗰度找數|每人條數|輸贏|枱上找數|合計|甲|+5|−1|+4|乙|−5|+1|−4|" in said
    assert "找數計" not in said


def test_a_right_to_left_name_keeps_its_place_in_a_drawn_line():
    def inked(text):
        glyphs = shape(text, "yue", BOLD).glyphs
        return [each.number for each in glyphs if each.font.get_glyph_extents(each.number).width]

    line = words_for("en")(say("{name}: {amount}", name="علي", amount="+60"))
    assert inked(line) == inked("علي") + inked(": +60")


def test_the_picture_speaks_each_language():
    assert len({draw_result(night(), words_for(language)) for language in LANGUAGES}) == 3


def test_hundreds_of_payments_are_summed_up_in_a_line():
    paid = [PaidLine(payer=a, payee=b, amount=100) for a, b in permutations(range(20), 2)]
    report = report_of([f"P{n}" for n in range(20)], [0] * 20, paid=paid)
    with lettered() as written:
        draw_result(report, words_for("en"))
    assert "361 more transfers were paid" in dict(written)


def test_every_chinese_character_of_big5_and_the_hong_kong_supplement_has_a_glyph():
    characters = set()
    for code in range(0x8740, 0xFEFF):
        with suppress(UnicodeDecodeError):
            characters.add(code.to_bytes(2, "big").decode("big5hkscs"))
    chinese = "".join(each for each in characters if each >= "\u2e80")
    assert len(chinese) > 17_500
    assert "𨋢" in chinese
    assert MISSING_GLYPH not in {glyph.number for glyph in shape(chinese, "yue", BOLD).glyphs}


@pytest.mark.parametrize("name", [*AWKWARD_NAMES, "Nguyễn", "สมชาย", "김민수", "ゆき", "❤️☺"])
def test_names_in_other_scripts_have_their_glyphs(name):
    assert MISSING_GLYPH not in {glyph.number for glyph in shape(name, "yue", BOLD).glyphs}


@pytest.mark.parametrize("emoji", ["👵🏻", "👨‍👩‍👧‍👦", "👩🏽‍🍳", "🇭🇰", "1️⃣", "🏳️‍🌈"])
def test_a_joined_emoji_is_one_picture(emoji):
    assert shape(emoji, "yue", BOLD).width == shape("😀", "yue", BOLD).width


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_curly_apostrophe_is_as_narrow_as_a_straight_one(language):
    curly, straight = (shape(f"Ken{mark}s", language, BOLD).width for mark in "’'")
    assert curly == pytest.approx(straight, abs=0.15)


def test_simplified_chinese_gets_the_mainland_form_of_a_character():
    hong_kong, mainland = (shape("骨", each, BOLD).mask(40)[0] for each in ("yue", "zh-Hans"))
    assert hong_kong.tobytes() != mainland.tobytes()


def test_the_words_of_a_right_to_left_name_start_on_the_right():
    first_name = [glyph.number for glyph in shape("عمران", "yue", BOLD).glyphs]
    whole = [glyph.number for glyph in shape("عمران خان", "yue", BOLD).glyphs]
    assert whole[-len(first_name) :] == first_name


def test_a_line_breaks_at_a_space_and_never_inside_an_emoji():
    assert halves("Christopher Robinson") == ("Christopher", "Robinson")
    assert halves("👩🏽‍🍳" * 3) == ("👩🏽‍🍳" * 2, "👩🏽‍🍳")


@pytest.mark.parametrize(
    "name", ["\u200b", "a" + "\u0301" * 500, "\U0010fffd", "\u202eabc", "﷽" * 20]
)
def test_a_name_that_cannot_be_drawn_well_still_gives_a_picture(name):
    png = draw_result(night([name, "阿明"]), words_for("yue"))
    assert Image.open(BytesIO(png)).width == 1080


def test_a_picture_that_will_not_pack_is_shrunk_until_it_does():
    noise = Image.frombytes("RGB", (900, 900), random.Random(1).randbytes(900 * 900 * 3))
    assert len(to_png(noise)) < MAX_BYTES


def test_threads_drawing_at_once_do_not_disturb_each_other():
    jobs = [(night(AWKWARD_NAMES[at : at + 3]), words_for("zh-Hans")) for at in range(4)]
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(lambda job: draw_result(*job), jobs))
    assert together == [draw_result(*job) for job in jobs]
