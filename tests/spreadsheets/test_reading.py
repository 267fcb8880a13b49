from datetime import date, datetime

import pytest

from tests.spreadsheets.files import nights, refusal, warnings, with_rows, workbook

BY_NIGHT = "日期,阿明,Ken,嫲嫲,肥強,May\n2025/3/7,120,-40,-80,0,\n2025/3/14,-,200,-50,-90,-60\n"
BY_PERSON = (
    "日期,名,輸贏\n2025/3/7,阿明,120\n2025/3/7,Ken,-40\n2025/3/7,嫲嫲,-80\n2025/3/7,肥強,0\n"
    "2025/3/14,Ken,200\n2025/3/14,嫲嫲,-50\n2025/3/14,肥強,-90\n2025/3/14,May,-60\n"
)
NIGHTS = [
    ("2025-03-07", {"阿明": 120, "Ken": -40, "嫲嫲": -80, "肥強": 0}),
    ("2025-03-14", {"Ken": 200, "嫲嫲": -50, "肥強": -90, "May": -60}),
]


@pytest.mark.parametrize("text", [BY_NIGHT, BY_PERSON], ids=["by night", "by person"])
def test_both_shapes_give_the_same_nights_however_they_were_saved(text):
    english = text.replace("日期", "DATE").replace("名,輸贏", "player,Score (HK$)")
    saved = [
        *(text.encode(each) for each in ("utf-8", "utf-8-sig", "utf-16")),
        *(english.replace(",", each) for each in (",", ";", "\t", ", ", "，")),
        *(text.replace("\n", each) for each in ("\r\n", "\r")),
        workbook(Scores=[line.split(",") for line in text.splitlines()]),
    ]
    for data in saved:
        assert (nights(data), warnings(data)) == (NIGHTS, []), data


def test_text_is_read_in_the_encoding_that_is_named_unless_it_has_a_byte_order_mark():
    text = BY_NIGHT.replace("肥強", "𨋢仔")
    for encoding, codec in (("big5", "big5hkscs"), ("gb18030", "gb18030")):
        assert nights(text.encode(codec), encoding=encoding) == nights(text)
        assert "not text in UTF-8" in refusal(text.encode(codec))
        assert nights(text.encode("utf-8-sig"), encoding=encoding) == nights(text)


def test_a_workbook_gives_its_date_cells_and_numbers():
    rows = [
        ["Date", "Ann", 7],
        [date(2025, 3, 7), 0.1 + 0.2, -0.3],
        [datetime.fromisoformat("2025-03-01T23:00"), 5, -5],
    ]
    assert nights(workbook(Scores=rows)) == [
        ("2025-03-01", {"Ann": 5, "7": -5}),
        ("2025-03-07", {"Ann": 0.3, "7": -0.3}),
    ]


def test_what_is_not_a_result_is_left_out_and_the_preview_says_so():
    text = (
        "星期五雀友會,,,,,,\n\n#,日期,Ann,,Bob,總數,天氣\n,,(HK$),,(HK$),,\n"
        "1,2025/3/7,5,,-5,0,落雨\n,,,,,,\n2,2025/3/14,-2,,2,0,\n3,2025/3/21,,,,0,打風\n"
        ",2025 合計,3,,-3,0,\n"
    )
    assert nights(text) == [
        ("2025-03-07", {"Ann": 5, "Bob": -5}),
        ("2025-03-14", {"Ann": -2, "Bob": 2}),
    ]
    assert warnings(text) == [
        "Left out, as a title above the header: row 1.",
        "Left out, as totals: row 9.",
        "Left out, as it has no results: row 4, 8.",
        "Left out, as nobody's results: column A (“#”), F (“總數”), G (“天氣”).",
        "Empty rows and columns were left out.",
    ]


def test_totals_with_no_label_are_known_by_their_figures():
    text = ",Ann,Bob,\n2025/3/7,5,-5,0\n2025/3/14,-2,2,0\n,3,-3,0\n"
    assert [list(results) for _, results in nights(text)] == [["Ann", "Bob"]] * 2
    assert refusal(text.replace(",3,-3", ",4,-4")).startswith(
        "Row 4, column A: the date is missing"
    )


@pytest.mark.parametrize(
    "text",
    [
        BY_NIGHT + "全年,120,160,-130,-90,-60\n更新於三月\n",
        BY_NIGHT + "總輸贏,120,160,-130,-90,-60\n場數,1,2,2,2,1\nRank,2,1,5,4,3\n",
        BY_NIGHT + ",120,160,-130,-90,-60,← 總數\n",
        BY_PERSON + ",,0\n",
        BY_PERSON + ",Sum,0\n",
        BY_PERSON + ",2025 合計,0\n",
    ],
)
def test_totals_below_the_nights_are_left_out_whatever_they_are_called(text):
    assert nights(text) == NIGHTS
    assert warnings(text)[0].startswith("Left out, as totals: row")


def test_a_column_of_totals_is_nobody():
    for word in ("總", "總輸贏", "合計 Total", "Total/總數", "Total HK$", "Diff"):
        text = f"Date,李总,阿明 Ming,{word}\n2025/3/7,5,-5,0"
        assert nights(text) == [("2025-03-07", {"李总": 5, "阿明 Ming": -5})], word


def test_a_name_or_a_remark_does_not_make_a_row_of_totals():
    merged = "日期,名,輸贏,備註\n2025/3/7,Ann,9\n,Sum,-4\n,Ah Sum,-3\n,Max,-2,總共打八圈"
    assert nights(merged) == [("2025-03-07", {"Ann": 9, "Sum": -4, "Ah Sum": -3, "Max": -2})]
    mistyped = "Date,Ann,Bob,Notes\n2025/3/7,1,-1\n2025/3/41,1,-1,total 8 rounds"
    assert "“2025/3/41” is not a date" in refusal(mistyped)


def test_the_second_shape_is_found_beside_other_words():
    for header in ("日期/Date,地方,姓名/Name,輸贏/Score", "日期,地方,邊位,輸贏"):
        text = f"{header}\n2025/3/7,屋企,Ann,5\n2025/3/7,屋企,Bob,-5"
        assert nights(text) == [("2025-03-07", {"Ann": 5, "Bob": -5})], header


def test_sum_is_a_person_unless_the_column_adds_up():
    assert "Sum" in nights("Date,Ann,Bob,Sum\n2025/3/7,5,-2,-3")[0][1]
    assert "Sum" not in nights("Date,Ann,Bob,Sum\n2025/3/7,5,-5,0")[0][1]


def test_each_year_may_have_its_own_header_or_its_own_sheet():
    last = [["Date", "Ann", "Bob"], ["2024-12-27", 5, -5]]
    this = [["Date", "Cat", "ann"], ["2025-01-03", 1, -1]]
    both = [("2024-12-27", {"ann": 5, "Bob": -5}), ("2025-01-03", {"Cat": 1, "ann": -1})]
    assert nights(workbook(All=[*last, [], *this])) == both
    book = workbook(Notes=[["Bring snacks"]], Last=last, This=this, All=[*last, *this])
    assert nights(book) == both
    assert warnings(book) == [
        "Sheet “Notes” was left out.",
        "2 nights of “All” are on an earlier sheet too, and count once.",
    ]


def test_two_rows_with_one_date_are_two_nights():
    assert len(nights("Date,Ann,Bob\n2025/3/7,5,-5\n2025/3/7,5,-5")) == 2


def test_in_the_second_shape_a_name_that_comes_again_starts_another_night():
    two = [("2025-03-07", {"Ann": 5, "Bob": -5}), ("2025-03-07", {"Ann": -1, "Cat": 1})]
    by_table = "Date,Name,Score\n2025/3/7,Ann,5\n,Bob,-5\n,Ann,-1\n,Cat,1"
    assert nights(by_table) == two
    assert warnings(by_table) == [
        "Row 4: Ann is already on 2025-03-07, so another night starts here."
    ]
    assert (
        nights("When,Pal,$\n2025/3/7,Ann,5\n2025/3/7,Ann,-1\n2025/3/7,Bob,-5\n2025/3/7,Cat,1")
        == two
    )


def test_names_that_differ_only_in_punctuation_are_pointed_out():
    assert warnings("Date,Name,Score\n2025/3/7,Ken.,0\n2025/3/14,ken,0") == [
        "“Ken.” and “ken” count as two people. If they are one, merge them after importing."
    ]


def test_a_night_that_does_not_sum_to_zero_is_kept_with_a_warning():
    text = "Date,Ann,Bob\n\n2025/3/7,50,-40"
    assert nights(text) == [("2025-03-07", {"Ann": 50, "Bob": -40})]
    assert warnings(text)[0].startswith("Row 3 (2025-03-07) adds up to +10")


def test_numbers_as_people_write_them():
    written = {
        "+120": 120,
        "−40": -40,
        "(40)": -40,
        "-$40": -40,
        "HK$1,200": 1200,
        "MOP$120": 120,
        "CN¥120": 120,
        "１２０": 120,
        "12.5": 12.5,
        "$-40": -40,
        "($1,200.50)": -1200.5,
        "40-": -40,
        "20蚊": 20,
        ".5": 0.5,
        "1.2E+03": 1200,
        " - 40 ": -40,
        "-0": 0,
        " $-   ": 0,
        "33.333333": 33.33,
        "1,000,000": 1_000_000,
    }
    for separator in ",;\t":
        for cell, value in written.items():
            text = 'Date,Ann,Bob\n2025/3/7,0,"{}"'.replace(",", separator).format(cell)
            assert nights(text)[0][1]["Bob"] == value, text


def test_a_decimal_comma_is_read_where_commas_do_not_split_the_file():
    text = "Date;Ann;Bob;Cat\n2025/3/7;12,5;1.200;-1 212,50"
    assert (nights(text)[0][1], warnings(text)) == ({"Ann": 12.5, "Bob": 1200, "Cat": -1212.5}, [])
    assert warnings(text.replace(";", "\t")) == ["“12,5” was read as 12.5. So were others like it."]
    assert "“12,5” is not a number" in refusal('Date,Ann,Bob\n2025/3/7,"12,5",1')


def test_dates_as_people_write_them():
    for cell in [
        *("2025-03-07", "7/3/2025", "2025年3月7日", "7 Mar 2025", "March 7th, 2025", "7-Mar-25"),
        *(
            "07.03.25",
            "２０２５／３／７",
            "2025/3/7 (五)",
            "Fri 7/3/2025",
            "2025-03-07T23:30:00-08:00",
        ),
        *("2025年3月7日星期五", "7/3/2025 8:00 PM", "45723", "20250307", "7-3月-25", "2025-Mar-07"),
    ]:
        assert nights(f"Date\tAnn\tBob\n{cell}\t1\t-1")[0][0] == "2025-03-07", cell


def file(*dates):
    return "Date,Ann,Bob\n" + "".join(f"{each},1,-1\n" for each in dates)


def days(*dates, **choices):
    return [day for day, _ in nights(file(*dates), **choices)]


def test_of_two_readings_the_one_with_nights_in_order_and_close_together_is_taken():
    spring = ["2025-03-07", "2025-03-14", "2025-04-21"]
    assert days("25/03/07", "25/03/14", "25/04/21") == spring
    assert days("07/03/25", "14/03/25", "21/04/25") == spring
    assert days("25/4/21", "25/3/14", "25/3/7") == spring
    assert "“25/03/07” was read with the year first" in warnings(file("25/03/07", "25/03/14"))[0]
    assert days("1/5/2025", "1/12/2025", "2/2/2025") == ["2025-01-05", "2025-01-12", "2025-02-02"]


def test_dates_with_no_year_wait_for_one_and_then_run_over_new_year():
    for cell in ("7/3", "3月7日", "7 Mar", "Mar 7", "7-3月"):
        assert refusal(file(cell)) == f"“{cell}”, in row 2, has no year. Which year was it?"
        assert days(cell, year=2024) == ["2024-03-07"]
    winter = ["2024-12-20", "2024-12-27", "2025-01-03", "2025-01-10"]
    assert days("27/12", "20/12", "3/1", "10/1", year=2024) == winter
    assert days("10/1", "3/1", "27/12", "20/12", year=2025) == winter
    assert "“29/2” is not a date" in refusal(file("29/2"), year=2025)


def test_a_date_in_the_future_is_pointed_out():
    assert warnings(file("2026-01-01", "2052-03-07")) == ["Row 3 (2052-03-07) is in the future."]


def test_the_whole_column_decides_between_day_first_and_month_first():
    assert [day for day, _ in nights(file("3/7/2025", "3/14/2025"))] == ["2025-03-07", "2025-03-14"]
    assert [day for day, _ in nights(file("3/7/2025", "14/3/2025"))] == ["2025-03-14", "2025-07-03"]
    assert warnings(file("3/7/2025", "14/3/2025")) == []
    assert nights(file("3/7/2025", "3/8/2025"))[0][0] == "2025-07-03"
    assert warnings(file("3/7/2025")) == [
        "These dates can be read in more than one way. “3/7/2025” was read with the day first."
    ]
    assert nights(file("3/7/2025"), date_order="mdy")[0][0] == "2025-03-07"
    mixed = refusal(file("3/14/2025", "21/3/2025", "3/28/2025"))
    assert mixed.startswith("Row 3, column A (“Date”): “21/3/2025” has its day and month the other")


def test_one_bad_cell_imports_nothing_and_is_named():
    for cell in (
        "abc",
        "NaN",
        "#REF!",
        "1e999",
        "0.001",
        "1,000,001",
        "--5",
        "1-2",
        "9" * 30,
    ):
        message = refusal(f'Date,Ann,Bob\n2025/3/7,1,-1\n2025/3/14,1,"{cell}"')
        assert message.startswith(f"Row 3, column C (“Bob”): “{cell}”"), message
    for cell in ("soon", "2025/2/30", "Mar 2025", "120", "31/31/2025"):
        for header in ("Date", ""):
            message = refusal(f"{header},Ann,Bob\n{cell},1,-1\n2025/3/14,1,-1")
            assert message.startswith("Row 2, column A"), message
            assert f"“{cell}” is not a date" in message
    assert "Row 2, column C (“輸贏”): “abc”" in refusal("日期,名,輸贏\n2025/3/7,Ann,abc")
    assert "Row 2, column B (“名”): there are figures but no" in refusal(
        "日期,名,輸贏\n2025/3/7,,5"
    )


def test_an_error_or_a_formula_with_no_value_is_not_taken_for_an_absence():
    for cell in ("#DIV/0!", "=-C3"):
        rows = [
            [None, "Date", "Ann", "Bob"],
            [None, "2025-03-07", 1, -1],
            [None, "2025-03-14", 1, cell],
        ]
        assert refusal(workbook(Scores=rows)).startswith(f"Row 3, column D (“Bob”): “{cell}”")


def test_a_formula_whose_result_is_empty_is_an_empty_cell():
    text = "".join(f'<c t="str"><v>{each}</v></c>' for each in ("Date", "Ann", "Bob", "Cat"))
    empty = '<c r="D2" t="str"><f>IF(K2="","",K2-100)</f><v/></c>'
    night = f'<c t="str"><v>2025-03-07</v></c><c><v>5</v></c><c><v>-5</v></c>{empty}'
    book = with_rows(f"<row>{text}</row><row>{night}</row>")
    assert nights(book) == [("2025-03-07", {"Ann": 5, "Bob": -5})]


@pytest.mark.parametrize("mark", ["", "-", "—", "x", "X", "n/a", "N/A"])
def test_someone_who_was_not_there_is_not_in_the_night(mark):
    assert nights(BY_NIGHT.replace(",-,", f",{mark},")) == NIGHTS
    assert nights(f"{BY_PERSON}2025/3/14,阿明,{mark}") == NIGHTS


def test_a_totals_row_that_disagrees_with_its_column_is_pointed_out():
    assert warnings(BY_NIGHT + "總數,120,170,-130,-90,-60\n平均,120,80,-65,-45,-60") == [
        "Row 4 gives Ken a total of +170, but the nights add up to +160.",
        "Left out, as totals: row 4, 5.",
    ]
    assert warnings(BY_PERSON + "合計,Ken,170\n合計,May,-60")[:-1] == [
        "Row 10 gives Ken a total of +170, but the nights add up to +160."
    ]
    header, first, second = BY_NIGHT.splitlines()
    whole = "Total,120,160,-130,-90,-60"
    for rows in ([whole, first, second], [first, "小計,120,-40,-80,0,", second, whole]):
        assert len(warnings("\n".join([header, *rows]))) == 1


@pytest.mark.parametrize(
    "title", ["日期,地點,記錄人", "雀友會,更新日期,每週五", "日期:,2025/4/1", "2025/4/1,第,3,季"]
)
def test_a_title_is_no_header_whatever_it_holds(title):
    for text in (BY_NIGHT, BY_PERSON, BY_NIGHT.replace("日期", "")):
        assert nights(f"{title}\n{text}") == NIGHTS


def test_a_header_that_cannot_be_right_is_refused():
    assert "column B has the same name" in refusal("Date,Ken,ｋｅｎ\n2025/3/7,1,-1")
    assert "at most 20 characters" in refusal(f"Date,Ann,{'長' * 21}\n2025/3/7,1,-1")
    assert "column D: “-1200” has no name above it" in refusal("Date,Ann,Bob\n2025/3/7,1,200,-1200")


def test_a_quotation_mark_left_open_does_not_swallow_the_later_nights():
    text = 'Date,Ann,Bob,Notes\n2025/3/7,1,-1,"wet\n2025/3/14,1,-1,\n'
    assert refusal(text).startswith("Row 2 has a quotation mark that is never closed")


def test_the_wrong_file_says_what_to_bring():
    book = workbook(Scores=[["Date", "Ann", "Bob"]])
    for data in (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR" + bytes(range(256)), book[:-300]):
        assert "Save it as .xlsx or CSV" in refusal(data)
    for data in (book, '{"format": 1}', "2025/3/7,1,-1", "Date,Score\n2025/3/7,1"):
        assert refusal(data).startswith("No nights were found")
    assert refusal(b"") == "There is nothing in this file."
