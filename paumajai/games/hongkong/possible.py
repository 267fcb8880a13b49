"""Refuses patterns that no hand has. Only a new entry is asked, so earlier ones still open."""

from collections import Counter
from collections.abc import Collection

from paumajai.games.hongkong.patterns import EXCLUDES, PATTERNS, SETS
from paumajai.ledger.phrases import say
from paumajai.ledger.refusals import Invalid


def require_compatible(key: str, others: Collection[str], field: str) -> None:
    if other := next((other for other in others if other in EXCLUDES[key]), None):
        clash = say(
            "One hand cannot be both {one} and {other}.",
            one=PATTERNS[key].label,
            other=PATTERNS[other].label,
        )
        raise Invalid(clash, field=field)


def require_possible(
    keys: Collection[str], field: str, *, self_drawn: bool, winds_differ: bool
) -> None:
    """`winds_differ` unless the winner's wind is the round's, when one pung is both."""
    times = Counter(keys)
    for key in times:
        pattern = PATTERNS[key]
        require_compatible(key, times, field)
        if times[key] > pattern.most:
            again = say("{pattern} is listed more often than it can count.", pattern=pattern.label)
            raise Invalid(again, field=field)
        if pattern.self_drawn and not self_drawn:
            drawn = say("{pattern} cannot be won on a discard.", pattern=pattern.label)
            raise Invalid(drawn, field=field)
    pungs = _honour_pungs(times, winds_differ)
    if pungs > SETS:
        named = [one.label for one in map(PATTERNS.__getitem__, times) if one.dragons or one.winds]
        too_many = say(
            "{patterns} need {pungs} pungs, and a hand has only four sets.",
            patterns=named,
            pungs=pungs,
        )
        raise Invalid(too_many, field=field)
    if pungs == SETS:
        require_compatible("all_pungs", times, field)


def _honour_pungs(times: Counter[str], winds_differ: bool) -> int:
    """The fewest that these patterns need, since one pung can serve several."""
    dragons = max((PATTERNS[key].dragons * times[key] for key in times), default=0)
    winds = max((PATTERNS[key].winds for key in times), default=0)
    own_and_round = times["seat_wind"] + times["round_wind"] if winds_differ else 0
    return dragons + max(winds, own_and_round)
