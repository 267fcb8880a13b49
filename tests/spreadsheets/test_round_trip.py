import csv
from datetime import date, timedelta
from random import Random

from paumajai.circles.spreadsheets.matching import compare
from paumajai.circles.spreadsheets.nights import PastNight, Result
from paumajai.circles.spreadsheets.writing import as_csv
from paumajai.translations import LANGUAGES, words_for
from tests.spreadsheets.files import english, sheet

NAMES = [
    *(
        "阿明",
        "🀄阿婆👵🏻",
        "𨋢仔",
        "علي",
        "<b>x",
        "=1+1",
        "＝1",
        "+852",
        "-",
        "@home",
        "'quoted",
        "007",
    ),
    *("1/2", "2025-03-07", "7 Mar 2025", "Total", "總數", "Sum", "Date", "名", "Score", "Notes"),
    *('say "hi"', "a,b", "a;b;c", "May", "Player 1 (night 1234)", "(40)", "$5"),
]


def test_an_export_reads_back_as_the_same_nights():
    for seed in range(150):
        random = Random(seed)
        people = random.sample(NAMES, random.randint(1, 6))
        nights = [
            PastNight(
                date(2024, 1, 1) + timedelta(days=night // 2),
                tuple(
                    Result(name, random.choice([0, random.randint(-(10**8), 10**8)]))
                    for name in people
                    if name == people[0] or random.random() < 0.7
                ),
                row=night + 2,
            )
            for night in range(random.randint(1, 5))
        ]
        data = as_csv(people, nights, words_for(random.choice(list(LANGUAGES))))
        assert sheet(data).nights == nights, data.decode()


def test_a_name_is_never_a_formula_or_a_number_in_the_export():
    text = as_csv(["=1+1", "＝1", "@home", "007", "1/2", "阿明"], [], english).decode("utf-8-sig")
    assert next(csv.reader([text])) == ["Date", "'=1+1", "'＝1", "'@home", "'007", "'1/2", "阿明"]


def test_only_new_nights_are_added_and_equal_ones_match_one_for_one():
    held = sheet("Date,ANN,Bob\n2025/3/7,5,-5\n2025/3/14,1,-1").nights
    file = sheet(
        "Date,Bob,Ann\n2025/3/7,-5,5\n2025/3/7,-5,5\n2025/3/14,-2,2\n2025/3/21,-1,1"
    ).nights
    new, rivals = compare(file, held)
    assert ([night.row for night in new], rivals) == ([3, 4, 5], {1: 1})
    assert compare(file, held + new) == ([], {})


def test_a_night_matches_under_a_merged_spelling():
    held = sheet("Date,Kenneth,Bob\n2025/3/7,5,-5").nights
    file = sheet("Date,Ken,Bob\n2025/3/7,5,-5").nights
    assert compare(file, held, same=lambda name: name[:3]) == ([], {})
