from itertools import pairwise

from paumajai.share.trend import COLOURS, chart
from tests.share.reports import crowded_night, report_of


def chart_of(report):
    return chart([player.name for player in report.players], report.trend)


def test_lines_run_from_zero_to_each_total_with_the_leader_on_top():
    drawn = chart_of(report_of(["甲", "乙"], [-1000, 1000], [2000, -2000]))
    assert [(line.label, line.colour, line.points) for line in drawn.lines] == [
        ("乙", 1, [(0, 0.5), (0.5, 0.25), (1, 1)]),
        ("甲", 0, [(0, 0.5), (0.5, 0.75), (1, 0)]),
    ]
    assert [tick.label for tick in drawn.levels] == ["−20", "−10", "0", "+10", "+20"]
    assert [(tick.at, tick.label) for tick in drawn.steps] == [(0, "0"), (0.5, "1"), (1, "2")]


def test_a_night_where_nothing_moved_has_no_chart():
    assert chart_of(report_of(["甲", "乙"], [0, 0])) is None


def test_in_a_crowd_only_the_top_and_bottom_are_labelled():
    report = crowded_night()
    totals = sorted(player.total for player in report.players)
    labelled = [line for line in chart_of(report).lines if line.colour is not None]
    assert [report.players[line.player].total for line in labelled] == totals[:3] + totals[-3:]


def test_labels_of_equal_totals_neither_overlap_nor_leave_the_chart():
    for totals in ([500] + [-100] * 5, [-500] + [100] * 5):
        heights = sorted(line.label_at for line in chart_of(report_of("ABCDEF", totals)).lines)
        assert len(heights) == COLOURS
        assert 0 <= heights[0] < heights[-1] <= 1
        assert all(lower - upper > 0.1 for upper, lower in pairwise(heights))


def test_a_long_label_is_cut_between_characters_as_people_count_them():
    family = "👨‍👩‍👧‍👦"
    labels = {line.label for line in chart_of(report_of([family * 9, "Christophe"], [1, -1])).lines}
    assert labels == {family * 4 + "…", "Christophe"}
