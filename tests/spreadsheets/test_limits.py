from tests.spreadsheets.files import nights, refusal, with_parts, workbook

SHEET = "xl/worksheets/sheet1.xml"
ROWS = [["Date", "Ann", "Bob"], ["2025-03-07", 1, -1]]


def worksheet(rows):
    return f"<worksheet><sheetData>{rows}</sheetData></worksheet>"


def test_each_limit_is_named():
    three = "Date,Ann,Bob,Cat\n" + "2025/3/7,1,-1,0\n" * 3
    assert "more than 2 nights" in refusal(three, max_nights=2)
    assert "more than 2 people" in refusal(three, max_people=2)
    assert "at most 2 MB" in refusal(b" " * (2 * 1024 * 1024 + 1))
    assert "1,000 columns" in refusal(three + "," * 1001)
    assert "50,000 rows" in refusal("x\n" * 50_001)


def test_a_small_workbook_that_would_be_huge_is_refused_before_it_is_opened():
    far_apart = '<row r="1"><c><v>1</v></c></row><row><c r="XFD1048576"><v>1</v></c></row>'
    repeated = '<row><c t="s"><v>0</v></c></row>' * 1000
    for parts in (
        {SHEET: worksheet(" " * 13_000_000)},
        {SHEET: worksheet(far_apart)},
        {
            SHEET: worksheet(repeated),
            "xl/sharedStrings.xml": f"<sst><si><t>{'x' * 30_000}</t></si></sst>",
        },
    ):
        assert "the limit is 12 MB" in refusal(with_parts(workbook(Scores=ROWS), parts))


def test_pictures_in_a_workbook_do_not_count():
    book = with_parts(workbook(Scores=ROWS), {"xl/media/image1.bmp": bytes(13_000_000)})
    assert len(nights(book)) == 1
