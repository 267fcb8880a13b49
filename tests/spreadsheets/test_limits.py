import pytest

from paumajai.circles.importing import read_file
from paumajai.circles.spreadsheets.choices import Choices
from paumajai.ledger.refusals import TooLarge
from tests.spreadsheets.files import nights, refusal, with_parts, with_rows, workbook

ROWS = [["Date", "Ann", "Bob"], ["2025-03-07", 1, -1]]


def test_each_limit_is_named():
    three = "Date,Ann,Bob,Cat\n" + "2025/3/7,1,-1,0\n" * 3
    assert "more than 2 nights" in refusal(three, max_nights=2)
    assert "more than 2 people" in refusal(three, max_people=2)
    assert "1,000 columns" in refusal(three + "," * 1001)
    assert "50,000 rows" in refusal("x\n" * 50_001)
    assert "the limit is 12 MB" in refusal(with_rows(" " * 13_000_000))


def test_a_small_workbook_that_would_fill_the_memory_is_refused_and_the_next_is_read():
    far_apart = '<row r="1"><c><v>1</v></c></row><row><c r="{}"><v>1</v></c></row>'
    repeated = with_parts(
        with_rows('<row><c t="s"><v>0</v></c></row>' * 30_000),
        {"xl/sharedStrings.xml": f"<sst><si><t>{'x' * 30_000}</t></si></sst>"},
    )
    for book in (*(with_rows(far_apart.format(at)) for at in ("XFD1048576", "ALL99999")), repeated):
        with pytest.raises(TooLarge) as refused:
            read_file(book, Choices())
        assert "too large once unpacked" in refused.value.phrase.source
    assert len(read_file(workbook(Scores=ROWS), Choices()).nights) == 1


def test_pictures_in_a_workbook_do_not_count():
    book = with_parts(workbook(Scores=ROWS), {"xl/media/image1.bmp": bytes(13_000_000)})
    assert len(nights(book)) == 1
