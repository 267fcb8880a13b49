import json
from fractions import Fraction
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from paumajai.ledger.amounts import MAX_AMOUNT
from paumajai.ledger.expenses import split

CASES = json.loads((Path(__file__).parent / "split_cases.json").read_text())
WEIGHTS = st.lists(st.integers(1, 4) | st.integers(1, 10**15), min_size=1, max_size=20)


def test_the_worked_splits_that_the_browser_shares():
    assert [split(case["amount"], case["weights"], case.get("unit", 1)) for case in CASES] == [
        case["parts"] for case in CASES
    ]


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.integers(0, MAX_AMOUNT), WEIGHTS)
def test_parts_sum_exactly_and_the_odd_hundredths_go_to_the_largest_remainders(amount, weights):
    parts = split(amount, weights)
    assert sum(parts) == amount
    exact = [Fraction(amount * weight, sum(weights)) for weight in weights]
    claims = sorted(range(len(weights)), key=lambda each: (-(exact[each] % 1), each))
    extras = [parts[each] - int(exact[each]) for each in claims]
    assert set(extras) <= {0, 1}
    assert extras == sorted(extras, reverse=True)
