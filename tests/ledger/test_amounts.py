import pytest

from paumajai.ledger.amounts import points, signed


@pytest.mark.parametrize(
    ("amount", "plain", "with_sign"),
    [
        (0, "0", "0"),
        (30, "0.3", "+0.3"),
        (-5, "-0.05", "−0.05"),
        (2000, "20", "+20"),
        (-123456750, "-1,234,567.5", "−1,234,567.5"),
    ],
)
def test_amounts_are_written_without_dust(amount, plain, with_sign):
    assert (points(amount), signed(amount)) == (plain, with_sign)
