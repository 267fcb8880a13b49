"""Each person's figures over a circle's nights, or over a period or a game of them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import accumulate
from typing import Any

from paumajai.circles.circle import Circle
from paumajai.games.catalog import COUNTS, title_of
from paumajai.ledger.circle import report
from paumajai.ledger.circle.people import Person
from paumajai.ledger.circle.periods import Narrowing
from paumajai.ledger.names import likeness
from paumajai.ledger.phrases import Phrase, Words, say
from paumajai.store.circles.nights import YearAndGame
from paumajai.store.circles.rows import as_day
from paumajai.store.circles.seats import Counted, Results

MOST_IN_THE_TREND = 20


def filters(
    circle: Circle, found: Sequence[YearAndGame], narrowing: Narrowing, words: Words
) -> report.Filters:
    seasons = circle.details.seasons
    dates = narrowing.first, narrowing.last
    kinds = _as_first_spelt(circle, found)
    titles = {kind: words(title_of(kind)) for kind in kinds.values()}
    game = narrowing.game and kinds.get(likeness(narrowing.game), narrowing.game)
    return report.Filters(
        **narrowing._replace(game=game)._asdict(),
        season=next((each.name for each in seasons if (each.first, each.last) == dates), None),
        seasons=[
            report.CircleSeason(id=each.id, name=each.name, first=each.first, last=each.last)
            for each in seasons
        ],
        years=sorted({each.year for each in found}, reverse=True),
        games=[
            report.CircleGame(game=game, title=title)
            for game, title in sorted(titles.items())
            if title
        ],
    )


def _as_first_spelt(circle: Circle, found: Sequence[YearAndGame]) -> dict[str, str]:
    """Each game, with any title of its own as the first night that was added has it."""
    latest_first = sorted(found, key=lambda each: -each.first_night)
    firsts = {each.game: each.first_night for each in latest_first}
    titled = {game: night for game, night in firsts.items() if ":" in game}
    nights = circle.read_nights(list(titled.values()))
    spelt = {game: night.summary.kind for game, night in zip(titled, nights, strict=True)}
    return {game: spelt.get(game, game) for game in firsts}


def standings(
    circle: Circle,
    narrowing: Narrowing,
    names: Mapping[str, str],
    words: Words,
    only: Person | None = None,
) -> list[report.CirclePerson]:
    """Everyone, in order of first appearance; or only one."""
    people, accounts = circle.people, only.accounts if only else ()
    results: defaultdict[Person, list[Results]] = defaultdict(list)
    for result in circle.seats.results(narrowing, accounts):
        results[people.owner(result.account)].append(result)
    counted: defaultdict[Person, list[Counted]] = defaultdict(list)
    for count in circle.seats.counted(narrowing, accounts):
        counted[people.owner(count.account)].append(count)
    waiting = {person for pair in people.maybe_the_same() for person in pair}
    return [
        report.CirclePerson(
            id=person.id,
            name=names[person.id],
            named=people.accounts[person.id].named,
            note=people.note(person),
            balance=people.balance(person),
            waiting=person in waiting,
            total=sum(each.total or 0 for each in own),
            nights=sum(each.nights for each in own),
            best=max((each.best for each in own if each.best is not None), default=None),
            worst=min((each.worst for each in own if each.worst is not None), default=None),
            won=sum(each.won for each in own),
            last_seen=max((as_day(each.last_day) for each in own), default=None),
            **_counts(counted[person], words),
        )
        for person in ([only] if only else people.all)
        for own in [results[person]]
    ]


def awards(everyone: Sequence[report.CirclePerson], words: Words) -> Iterator[report.Award]:
    """Each goes to whoever has the most of its figure, if that is more than nothing."""
    contests: list[tuple[str, Phrase, bool, list[int | None]]] = [
        ("champion", say("Champion"), True, [each.total for each in everyone]),
        ("best_night", say("Best night"), True, [each.best for each in everyone]),
        ("attendance", say("Best attendance"), False, [each.nights for each in everyone]),
        *(
            (key, count.award, False, [getattr(each, key) for each in everyone])
            for key, count in COUNTS.items()
        ),
    ]
    for kind, title, is_amount, figures in contests:
        if (most := max(filter(None, figures), default=0)) > 0:
            people = [each.id for each, own in zip(everyone, figures, strict=True) if own == most]
            yield report.Award(
                kind=kind, title=words(title), people=people, figure=most, is_amount=is_amount
            )


def trend(
    circle: Circle,
    narrowing: Narrowing,
    everyone: Iterable[report.CirclePerson],
    night_ids: Sequence[int],
    most_steps: int | None,
) -> report.CircleTrend:
    """With `most_steps`, a step may be several nights."""
    drawn = sorted((each for each in everyone if each.nights), key=lambda each: -abs(each.total))
    ids = [each.id for each in drawn[:MOST_IN_THE_TREND]]
    count = len(night_ids)
    steps = min(count, most_steps or count)
    # Rounded up, so that step `s` ends after `s * count // steps` nights.
    step_of = {night: -(-number * steps // count) for number, night in enumerate(night_ids, 1)}
    gains = [[0] * (steps + 1) for _ in ids]
    gains_of = {
        account: own
        for person_id, own in zip(ids, gains, strict=True)
        for account in circle.people.owner(person_id).accounts
    }
    for account, night_id, total in circle.seats.totals(narrowing, list(gains_of)):
        gains_of[account][step_of[night_id]] += total
    running = [list(accumulate(own)) for own in gains]
    return report.CircleTrend(
        people=ids,
        totals=[[own[step] for own in running] for step in range(steps + 1)],
        nights=[step * count // max(steps, 1) for step in range(steps + 1)],
    )


def _counts(counted: Iterable[Counted], words: Words) -> dict[str, Any]:
    times: Counter[str] = Counter()
    nights: Counter[str] = Counter()
    for each in counted:
        times[each.what] += each.times
        nights[each.what] += each.nights
    counts = [
        report.PersonCount(key=key, label=words(count.label), times=times[key], nights=nights[key])
        for key, count in COUNTS.items()
        if nights[key]
    ]
    by_key = {key: times.get(key) for key in COUNTS}
    return {**by_key, "counts": counts, "counted_nights": nights[next(iter(COUNTS))]}
