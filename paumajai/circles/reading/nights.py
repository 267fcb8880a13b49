"""A circle's nights as its members see them, and those that have left."""

from collections.abc import Iterator, Mapping, Sequence

from paumajai.circles.circle import Circle
from paumajai.circles.reading.names import names_by_id
from paumajai.games.catalog import title_of
from paumajai.ledger.amounts import padded
from paumajai.ledger.circle import money, report
from paumajai.ledger.circle.change import Change
from paumajai.ledger.circle.details import Departure
from paumajai.ledger.circle.items import CirclePayment, as_at_their_table
from paumajai.ledger.circle.nights import Night
from paumajai.ledger.phrases import Phrase, Words, say
from paumajai.tables import clock


def shown_nights(
    circle: Circle, numbers: Mapping[int, int], words: Words
) -> Iterator[report.CircleNight]:
    """`numbers` has each night's place among all, by its id."""
    ids = list(numbers)
    linked = circle.nights.still_linked(ids)
    for night in circle.read_nights(ids):
        summary = night.summary
        people = [circle.people.owner(account).id for account in night.accounts]
        yield report.CircleNight(
            id=night.id,
            number=numbers[night.id],
            name=summary.name,
            game=summary.game,
            game_title=words(title_of(summary.kind or summary.game)),
            started_at=summary.started_at,
            date=night.day,
            hands=summary.hands,
            closed=summary.closed,
            players=shown_players(night, people, words),
            past=night.is_past,
            imported=night.imported is not None,
            agreed=night.is_past or night.agreed_at is not None,
            covered=night.on_tab,
            in_play=night.in_play,
            deleted=night.source == "deleted",
            can_host=night.may_be_taken_over and night.id in linked,
            settled_elsewhere=night.elsewhere,
        )


def shown_players(night: Night, people: Sequence[str], words: Words) -> list[report.NightPlayer]:
    summary = night.summary
    spent, nets = padded(summary.expenses, len(people)), money.nets_of(summary)
    return [
        report.NightPlayer(
            person=person,
            name=words(who.name),
            total=total or 0,
            expenses=expenses,
            paid=net - expenses - (total or 0),
            net=net,
            played=total is not None,
        )
        for person, who, total, expenses, net in zip(
            people, summary.players, summary.totals, spent, nets, strict=True
        )
    ]


def preview(
    circle: Circle, change: Change, words: Words, *, is_copy: bool, was_written_off: bool
) -> report.NightPreview:
    """`change` adds a table, which may be in the circle already."""
    names = names_by_id(circle, words)
    new = change.nights[:1]
    replaced = {night.id: circle.numbers[night.id] for night in new if change.outcome == "replaced"}
    return report.NightPreview(
        replaces=next(shown_nights(circle, replaced, words), None),
        players=[
            player
            for night in new
            for player in shown_players(night, [""] * len(night.accounts), words)
        ],
        carried=[
            report.CarriedPayment(
                payer=names[circle.people.owner(each.payer).id],
                payee=names[circle.people.owner(each.payee).id],
                amount=each.amount,
            )
            for each in change.items
            if isinstance(each, CirclePayment)
        ],
        brought=[paid for night in new if replaced for paid in _brought(circle, night, words)],
        is_copy=is_copy,
        asks_again=was_written_off and any(night.on_tab for night in new),
    )


def _brought(circle: Circle, copy: Night, words: Words) -> Iterator[report.CarriedPayment]:
    """What only this copy has as paid. An organiser may have recorded the same money meanwhile."""
    if not copy.on_tab or (old := circle.nights.of_family(copy.family)) is None:
        return
    carried = as_at_their_table(circle.book.from_copies(copy.family))
    counted = [each.payment for each in old.summary.paid] + carried
    paid = [each.payment for each in copy.summary.paid]
    names = [words(who.name) for who in copy.summary.players]
    for (payer, payee, _), amount in zip(paid, money.missing_from(counted, paid), strict=True):
        if amount:
            yield report.CarriedPayment(payer=names[payer], payee=names[payee], amount=amount)


def last_time(circle: Circle, words: Words) -> report.LastTime | None:
    if (night := circle.nights.latest_table()) is None:
        return None
    people, summary = circle.people, night.summary
    present = (people.accounts[people.owner(account).id] for account in night.accounts)
    players = list(dict.fromkeys(words(each.name) for each in present if each.named))
    return report.LastTime(
        game=summary.game,
        mode=summary.mode,
        rules=summary.rules,
        players=players,
        anyone_scores=circle.nights.lets_anyone_score(night),
    )


def shown_departure(departure: Departure, words: Words) -> report.CircleDeparture:
    return report.CircleDeparture(
        id=departure.id,
        name=departure.name,
        date=departure.date,
        at=clock.moment(departure.at),
        reason=departure.reason,
        text=words(_departure_line(departure)),
    )


def _departure_line(departure: Departure) -> Phrase:
    day, name = departure.date, departure.name
    date = say("{day}/{month}/{year}", day=day.day, month=day.month, year=day.year)
    table = (
        say("“{name}” of {date}", name=name, date=date)
        if name
        else say("The table of {date}", date=date)
    )
    if departure.reason == "deleted":
        return say("{table} was deleted, so it is no longer in the standings.", table=table)
    return say(
        "{table} was taken out by its host, so it is no longer in the standings.", table=table
    )
