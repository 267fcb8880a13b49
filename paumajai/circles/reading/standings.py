"""Each person's figures over a circle's nights, or over one year or game of them."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from itertools import accumulate

from paumajai.circles.circle import Circle
from paumajai.circles.games import TITLES, game_title
from paumajai.ledger.circle import report
from paumajai.ledger.circle.merging import note_of
from paumajai.ledger.phrases import Words
from paumajai.store.circle_seats import Narrowing, Record
from paumajai.tables.pacing import paced

MOST_IN_THE_TREND = 20


def filters(circle: Circle, narrowing: Narrowing, words: Words) -> report.Filters:
    found = {night[1:3] for night in circle.shown}
    games = {game for _, game in found} & TITLES.keys()
    return report.Filters(
        year=narrowing.year,
        game=narrowing.game,
        years=sorted({year for year, _ in found}, reverse=True),
        games=[
            report.CircleGame(game=game, title=game_title(game, words)) for game in sorted(games)
        ],
    )


def standings(
    circle: Circle, narrowing: Narrowing, names: Mapping[str, str]
) -> list[report.CirclePerson]:
    """Everyone, in order of first appearance."""
    people = circle.people
    records: defaultdict[int, list[Record]] = defaultdict(list)
    for record in circle.seats.records(narrowing):
        records[people.index[record.key]].append(record)
    return [
        report.CirclePerson(
            id=person.id,
            name=names[person.id],
            named=people.spelling(person).named,
            note=note_of(circle.book, person),
            balance=people.balances[index],
            total=_sum(each.total for each in own) or 0,
            nights=sum(each.nights for each in own),
            best=max(_known(each.best for each in own), default=None),
            worst=min(_known(each.worst for each in own), default=None),
            won=sum(each.won for each in own),
            self_draws=_sum(each.self_draws for each in own),
            discards=_sum(each.discards for each in own),
            counted_nights=sum(each.counted_nights for each in own),
            last_seen=max((_date(each.last_day) for each in own), default=None),
        )
        for index, person in enumerate(paced(people.all))
        for own in [records[index]]
    ]


def trend(
    circle: Circle,
    narrowing: Narrowing,
    everyone: Iterable[report.CirclePerson],
    night_ids: Sequence[int],
    most_steps: int | None,
) -> report.CircleTrend:
    """With `most_steps`, a step may be several nights."""
    people = circle.people
    drawn = sorted((each for each in everyone if each.nights), key=lambda each: -abs(each.total))
    ids = [each.id for each in drawn[:MOST_IN_THE_TREND]]
    count = len(night_ids)
    steps = min(count, most_steps or count)
    # Rounded up, so that step `s` ends after `s * count // steps` nights.
    step_of = {night: -(-number * steps // count) for number, night in enumerate(night_ids, 1)}
    gains = [[0] * (steps + 1) for _ in ids]
    gains_of = {
        key: own
        for person_id, own in zip(ids, gains, strict=True)
        for key in people.all[people.index[person_id]].keys
    }
    for key, night_id, total in circle.seats.totals(narrowing, list(gains_of)):
        gains_of[key][step_of[night_id]] += total
    running = [list(accumulate(own)) for own in gains]
    return report.CircleTrend(
        people=ids,
        totals=[[own[step] for own in running] for step in range(steps + 1)],
        nights=[step * count // max(steps, 1) for step in range(steps + 1)],
    )


def _known(figures: Iterable[int | None]) -> list[int]:
    return [figure for figure in figures if figure is not None]


def _sum(figures: Iterable[int | None]) -> int | None:
    known = _known(figures)
    return sum(known) if known else None


def _date(day: int) -> date:
    return date(day // 10_000, day // 100 % 100, day % 100)
