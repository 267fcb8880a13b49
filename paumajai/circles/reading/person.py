"""One person's record: their statement, their nights, and how they fared with each other player."""

from collections import defaultdict
from itertools import accumulate
from typing import NamedTuple

from paumajai.circles.circle import Circle
from paumajai.circles.reading.debts import transfers
from paumajai.circles.reading.names import names_by_id
from paumajai.circles.reading.season import Extent
from paumajai.circles.reading.standings import filters, standings
from paumajai.circles.reading.statements import Statement
from paumajai.ledger.circle import report
from paumajai.ledger.circle.people import Person, no_such_person
from paumajai.ledger.circle.periods import Narrowing
from paumajai.ledger.phrases import Words
from paumajai.ledger.refusals import NotFound
from paumajai.store.circles.rows import as_day


class Asked(NamedTuple):
    narrowing: Narrowing
    extent: Extent
    before: int | None
    limit: int


def person_report(
    circle: Circle, person_id: str, asked: Asked, words: Words
) -> report.PersonReport:
    people, narrowing = circle.people, asked.narrowing
    if (person := people.find(person_id)) is None:
        raise NotFound(no_such_person())
    names, statement = names_by_id(circle, words), Statement(circle, person)
    [standing] = standings(circle, narrowing, names, words, person)
    played = circle.seats.played(narrowing, person.accounts)
    running = list(accumulate(each.total for each in played))
    days, shown = {each.total: each.day for each in played}, asked.extent.of(len(played))
    dues = [due for due in transfers(circle) if person.id in (due.payer, due.payee)]
    return report.PersonReport(
        **dict(filters(circle, circle.nights.years_and_games(), narrowing, words)),
        circle=circle.details.name,
        person=standing,
        nights=[
            report.OwnNight(
                id=each.night,
                number=circle.numbers[each.night],
                date=as_day(each.day),
                name=each.name,
                game=each.game.partition(":")[0],
                total=each.total,
                running=so_far,
            )
            for each, so_far in zip(played[shown], running[shown], strict=True)
        ],
        night_count=len(played),
        best_on=None if standing.best is None else as_day(days[standing.best]),
        worst_on=None if standing.worst is None else as_day(days[standing.worst]),
        statement=list(statement.lines(asked.before, asked.limit)),
        statement_count=len(statement),
        notes={due.payee: people.note(people.owner(due.payee)) for due in dues},
        rivals=_rivals(circle, person, narrowing, names),
        transfers=dues,
        names=names,
    )


def _rivals(
    circle: Circle, person: Person, narrowing: Narrowing, names: dict[str, str]
) -> list[report.Rival]:
    totals: defaultdict[str, dict[int, int]] = defaultdict(dict)
    for account, night, total in circle.seats.beside(narrowing, person.accounts):
        totals[circle.people.owner(account).id][night] = total
    own = totals.pop(person.id, {})
    rivals = [
        report.Rival(
            id=other,
            name=name,
            nights=len(theirs),
            total=sum(map(own.__getitem__, theirs)),
            their_total=sum(theirs.values()),
            ahead=sum(own[night] > total for night, total in theirs.items()),
            behind=sum(own[night] < total for night, total in theirs.items()),
        )
        for other, name in names.items()
        if (theirs := totals.get(other))
    ]
    return sorted(rivals, key=lambda rival: -rival.nights)
