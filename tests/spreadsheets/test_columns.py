"""Which sheets and columns hold results: the first guess, and the user's last word."""

import json
from collections import Counter
from pathlib import Path

import pytest

from paumajai.circles.spreadsheets.choices import Part
from tests.spreadsheets.files import nights, reading, refusal, warnings, workbook

CASES = Path(__file__).with_name("cases")
EXPECTED = json.loads((CASES / "expected.json").read_bytes())
NIGHTS = [
    ("2025-03-07", {"Ann": 120, "Ken": -40, "May": -80}),
    ("2025-03-14", {"Ann": -20, "Ken": 50, "May": -30}),
    ("2025-03-21", {"Ann": 30, "Ken": -40, "May": 10}),
]
PLAIN = {
    "Date": [day for day, _ in NIGHTS],
    **{name: [results[name] for _, results in NIGHTS] for name in ("Ann", "Ken", "May")},
}
RUNNING = {"Ann": [120, 100, 130], "Ken": [-40, 10, -30], "May": [-80, -110, -100]}


def rows(*columns):
    """From (heading, cells) pairs."""
    return [list(row) for row in zip(*([head, *cells] for head, cells in columns), strict=True)]


def text(*columns):
    return "\n".join(",".join(map(str, row)) for row in rows(*columns))


def parts(data, **choices):
    return {each.id: each.part for each in reading(data, **choices).sheets[0].columns}


@pytest.mark.parametrize(("name", "expected"), EXPECTED.items())
def test_files_as_groups_keep_them(name, expected):
    found = reading((CASES / name).read_bytes(), encoding=expected["encoding"])
    totals = Counter()
    for night in found.nights:
        totals.update({name: total / 100 for name, total in night.results})
    assert (found.refusal and found.refusal.code) == expected.get("refused")
    assert (len(found.nights), totals) == (expected.get("nights", 0), expected.get("totals", {}))


DATE, ANN, KEN, MAY = PLAIN.items()
BLANK = ("", ["", "", ""])


@pytest.mark.parametrize(
    "columns",
    [
        [DATE, ("第幾次", [1, 2, 3]), ANN, ("茶錢", [60, 60, 80]), KEN, MAY, ("底", [5, 5, 10])],
        [("Seq", [1, 2, 3]), DATE, ANN, KEN, MAY],
        [DATE, ANN, KEN, MAY, ("枱租", ["", 200, ""]), ("茶錢", [30, "", 30])],
        [DATE, ANN, KEN, MAY, *((f"{name} so far", each) for name, each in RUNNING.items())],
        [DATE, ANN, ("", RUNNING["Ann"]), KEN, ("", RUNNING["Ken"]), MAY, ("", RUNNING["May"])],
        [DATE, ANN, KEN, MAY, BLANK, ("Name", ["Ann", "Ken", "May"]), ("Net", [130, -30, -100])],
        [
            DATE,
            ANN,
            KEN,
            MAY,
            BLANK,
            *((name, [RUNNING[name][2], "", ""]) for name in RUNNING),
        ],
    ],
    ids=["counts", "numbers", "rent", "running", "interleaved", "league", "summary"],
)
def test_columns_that_are_nobodys_results_are_left_out(columns):
    assert nights(text(*columns)) == NIGHTS


def test_a_column_left_out_for_its_figures_alone_leads_the_warnings():
    file = text(DATE, ANN, KEN, MAY, ("茶錢", [30, 30, 30]))
    assert warnings(file)[0] == "Left out, as it does not seem to be a person: column E (“茶錢”)."
    assert reading(file, columns={"1E1": Part.LEFT_OUT}).serious == []


def test_running_totals_may_start_from_last_years_and_run_upwards():
    carried = [(name, [each + 500 for each in totals]) for name, totals in RUNNING.items()]
    header, *below = text(DATE, ANN, KEN, MAY, *carried).splitlines()
    assert nights("\n".join([header, *below])) == NIGHTS
    assert nights("\n".join([header, *reversed(below)])) == NIGHTS


def test_of_two_columns_that_sum_to_zero_the_running_total_is_not_the_amount():
    lines = [
        f"{day},{name},{RUNNING[name][at]},{total}"
        for at, (day, results) in enumerate(NIGHTS)
        for name, total in results.items()
    ]
    assert nights("\n".join(["When,Pal,So far,Tonight", *lines])) == NIGHTS


def test_a_slip_does_not_cost_anyone_their_column():
    one_night = "Date,Ann,Bob,Cat,Dan\n2025/3/7,100,-100,50,-40\n"
    for file in (one_night, one_night + "2025/3/14,10,-10,5,-5"):
        assert list(nights(file)[0][1]) == ["Ann", "Bob", "Cat", "Dan"]
        assert warnings(file)[0].startswith("Row 2 (2025-03-07) adds up to +10")


def test_one_figure_that_matches_by_chance_makes_no_running_total():
    file = "Date,Ann,Bob,Cat,Dan\n2025/3/7,10,-10,10,-10\n2025/3/14,10,-10,20,-20"
    assert nights(file)[1][1] == {"Ann": 10, "Bob": -10, "Cat": 20, "Dan": -20}


def test_a_sheet_of_running_totals_is_left_out_until_it_is_chosen():
    book = workbook(Running=rows(DATE, *RUNNING.items()), Nights=rows(*PLAIN.items()))
    assert (nights(book), warnings(book)) == (NIGHTS, ["Sheet “Running” was left out."])
    assert nights(book, sheets={1})[2][1] == {"Ann": 130, "Ken": -30, "May": -100}
    assert refusal(book, sheets={0}).startswith("No nights were found")


def test_a_sheet_with_a_bad_cell_can_be_left_out():
    book = workbook(Nights=rows(*PLAIN.items()), Snacks=rows(DATE, ("Tea", [1, "?", 2])))
    assert refusal(book).startswith("Sheet “Snacks”: Row 3, column B")
    assert nights(book, sheets={1}) == NIGHTS


def test_the_user_overrules_the_guess_column_by_column():
    file = text(DATE, ANN, KEN, ("Rent", MAY[1]), ("Paid", ["2025-04-01"] * 3))
    assert list(parts(file).values()) == ["date", "person", "person", "left_out", "left_out"]
    chosen = {"1D1": Part.PERSON, "1B1": Part.LEFT_OUT, "1E1": Part.DATE}
    assert nights(file, columns=chosen)[0] == ("2025-04-01", {"Ken": -40, "Rent": -80})
    assert parts(file, columns=chosen)["1A1"] == "left_out"
    assert refusal(file, columns={"1A1": Part.LEFT_OUT}).startswith("No nights were found")


def test_the_user_can_give_a_sheet_the_other_shape():
    file = "Day,Seat,Won,Kept\n45723,1,5,4\n45723,2,-5,3"
    assert reading(file).refusal.code == "no_nights"
    chosen = {"1A1": Part.DATE, "1B1": Part.NAME}
    assert refusal(file, columns=chosen).startswith("Choose one column of dates")
    chosen["1C1"] = Part.AMOUNT
    assert nights(file, columns=chosen) == [("2025-03-07", {"1": 5, "2": -5})]


def test_a_guest_whose_figure_balances_one_night_outlasts_slips_in_the_others():
    file = "Date,A,B,Guest\n2025/3/7,10,-20,10\n" + "2025/3/14,5,-5,10\n" * 3
    assert nights(file)[0][1] == {"A": 10, "B": -20, "Guest": 10}


@pytest.mark.parametrize(
    "file",
    [
        (
            "Date,Player 1,Score 1,Player 2,Score 2,Player 3,Score 3\n"
            "2025/3/7,Ann,120,Ken,-40,May,-80\n2025/3/14,Ken,50,May,-30,Ann,-20"
        ),
        (
            "日期,東,分數,南,分數,西,分數,備註\n"
            "2025/3/7,Ann,120,Ken,-40,May,-80,落雨\n2025/3/14,Ken,50,May,-30,Ann,-20,"
        ),
        (
            "日期,東家,南家,西家,東分,南分,西分\n"
            "2025/3/7,Ann,Ken,May,120,-40,-80\n2025/3/14,Ken,May,Ann,50,-30,-20"
        ),
    ],
)
def test_a_name_and_an_amount_for_each_seat_are_the_peoples_results(file):
    assert nights(file) == nights(file, columns={"1B1": Part.NAME}) == NIGHTS[:2]
    assert "has the same name" in refusal(file.replace("May", "Ann", 1))


def test_a_remark_beside_each_person_is_no_name():
    remarks = [(f"{name} says", ["lucky", "", ""]) for name in ("Ann", "Ken", "May")]
    assert nights(text(DATE, ANN, remarks[0], KEN, remarks[1], MAY, remarks[2])) == NIGHTS


def test_columns_of_wins_and_losses_are_not_two_people():
    file = "日期,名,贏,輸\n2025/3/7,阿明,120,\n2025/3/7,Ken,,120"
    assert reading(file).refusal.code == "no_nights"
