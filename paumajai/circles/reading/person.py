"""One person's record: each of their nights, and how they have fared with each other player."""

from collections import Counter, defaultdict

from paumajai.circles.circle import Circle
from paumajai.circles.reading.debts import transfers
from paumajai.circles.reading.names import names_by_id
from paumajai.circles.reading.standings import filters, standings
from paumajai.ledger.circle import report
from paumajai.ledger.phrases import Words, say
from paumajai.ledger.refusals import NotFound
from paumajai.store.circle_seats import Narrowing


def person_report(
    circle: Circle, person_id: str, narrowing: Narrowing, words: Words
) -> report.PersonReport:
    """A link to someone who has since been merged leads to the person that they became."""
    people = circle.people
    if (index := people.index.get(person_id)) is None:
        raise NotFound(
            say("This circle has no such person. A name may have changed, so look again.")
        )
    person, names = people.all[index], names_by_id(circle, words)
    own = {night: total for _, night, total in circle.seats.totals(narrowing, person.keys)}
    nights, running = [], 0
    met: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for listing in circle.listings(sorted(own, key=circle.numbers.__getitem__)):
        summary, total = listing.summary, own[listing.id]
        running += total
        nights.append(
            report.OwnNight(
                id=listing.id,
                number=circle.numbers[listing.id],
                date=summary.started_at.date(),
                name=summary.name,
                game=summary.game,
                total=total,
                running=running,
            )
        )
        for other, theirs in zip(people.of(listing), summary.totals, strict=False):
            if other != index and theirs is not None:
                ahead, behind = int(total > theirs), int(total < theirs)
                met[people.all[other].id].update(
                    nights=1, total=total, their_total=theirs, ahead=ahead, behind=behind
                )
    rivals = [report.Rival(id=other, name=names[other], **sums) for other, sums in met.items()]
    return report.PersonReport(
        **dict(filters(circle, narrowing, words)),
        circle=circle.book.name,
        person=standings(circle, narrowing, names)[index],
        nights=nights,
        rivals=sorted(rivals, key=lambda rival: -rival.nights),
        transfers=[due for due in transfers(circle) if person.id in (due.payer, due.payee)],
        names=names,
    )
