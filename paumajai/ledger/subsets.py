"""Families of subsets, each held as one big integer.

Bit `s` of a family is set when it holds the subset whose members are the set bits of `s`. One
integer operation then works on half a million subsets at once, and the time taken does not
depend on the size of the numbers being grouped.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache

_ONLY_THE_EMPTY_SET = 1


def splitting_into_most_groups(numbers: Sequence[int]) -> int:
    """The subsets that split into more zero-sum groups than any other subset does."""
    zero_sum = _zero_sum(numbers)
    family = _ONLY_THE_EMPTY_SET
    # A zero-sum set that contains a smaller one splits into one more group than that one does.
    while one_more_group := zero_sum & _proper_supersets(family, len(numbers)):
        family = one_more_group
    return family


@cache
def without(members: int) -> tuple[int, ...]:
    """For each member, the subsets that leave that member out."""
    if not members:
        return ()
    half = 1 << (members - 1)
    return (*(family | family << half for family in without(members - 1)), (1 << half) - 1)


def _proper_supersets(family: int, members: int) -> int:
    larger = 0
    for member, leaving_it_out in enumerate(without(members)):
        larger |= ((family | larger) & leaving_it_out) << (1 << member)
    return larger


def _zero_sum(numbers: Sequence[int]) -> int:
    """Meets in the middle: each subset of the upper half picks the lower ones that cancel it."""
    split = max(len(numbers) // 2, 3)  # 2 ** 3 subsets fill a whole byte
    lower_by_sum: defaultdict[int, int] = defaultdict(int)
    for subset, total in enumerate(_sums(numbers[:split])):
        lower_by_sum[total] |= 1 << subset
    rows = (
        lower_by_sum[-total].to_bytes((1 << split) // 8, "little")
        for total in _sums(numbers[split:])
    )
    return int.from_bytes(b"".join(rows), "little")


def _sums(numbers: Sequence[int]) -> list[int]:
    sums = [0]
    for number in numbers:
        sums += [total + number for total in sums]
    return sums
