import pytest

from paumajai.share import story
from paumajai.translations import words_for
from tests.share.reports import report_of

NAMES = ("A", "B", "C", "D")


@pytest.mark.parametrize(
    ("totals", "headline", "ranks"),
    [
        ([-1, 3, -1, -1], "B wins the most", [1, 2, 2, 2]),
        ([2, -3, 2, -1], "A and C share the top", [1, 1, 3, 4]),
        ([1, 1, 1, -3], "3 players share the top", [1, 1, 1, 4]),
        ([0, 0, 0, 0], "Everyone is level", [1, 1, 1, 1]),
    ],
)
def test_equal_totals_share_their_rank_and_the_headline(totals, headline, ranks):
    report = report_of(NAMES, totals)
    assert words_for("en")(story.headline(report)) == headline
    assert [place.rank for place in story.places(report)] == ranks


def test_an_unnamed_table_goes_by_its_game():
    assert story.title(report_of(NAMES, [0] * 4, name="")) == "跑馬仔"
