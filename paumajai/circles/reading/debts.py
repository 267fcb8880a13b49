"""Who might pay whom in a circle, and what has been paid or spent in it or at its tables."""

from collections.abc import Iterator
from itertools import islice, takewhile

from paumajai.circles.circle import Circle
from paumajai.ledger.circle import report
from paumajai.ledger.circle.items import CircleExpense, CirclePayment
from paumajai.tables import clock

MOST_RECENT_PAYMENTS = 500


def debts(circle: Circle, limit: int | None) -> report.Debts:
    """With the latest `limit` payments of each kind and expenses, or all."""
    last_added, paying = circle.nights.last_table_added(), circle.nights.with_payments()
    nights = [night for night, _ in paying[:limit]]
    at_tables = sorted(_table_payments(circle, nights, last_added), key=lambda paid: paid.at)
    own_count = circle.book.count("payment")
    return report.Debts(
        transfers=transfers(circle),
        minimal=circle.settlement.minimal,
        payments=list(_payments(circle, limit, last_added)),
        table_payments=at_tables[::-1][:limit][::-1],
        payment_count=own_count + sum(count for _, count in paying),
        has_payments=own_count > 0,
        expenses=list(_expenses(circle, limit)),
        expense_count=circle.book.count("expense"),
        claims=list(_claims(circle)),
        same_person=[
            report.SamePerson(person=person.id, into=other.id)
            for person, other in circle.people.maybe_the_same()
        ],
        treasurer=circle.treasurer.id if circle.treasurer else None,
    )


def transfers(circle: Circle) -> list[report.CircleTransfer]:
    people = circle.people.all
    return [
        report.CircleTransfer(payer=people[payer].id, payee=people[payee].id, amount=amount)
        for payer, payee, amount in circle.settlement.transfers
    ]


def paid_since(circle: Circle, at: int) -> list[report.CircleTransfer]:
    """Recorded from then on, in the circle and then at its tables, the latest first."""
    owner = circle.people.owner
    latest = circle.read_items(circle.book.latest("payment", MOST_RECENT_PAYMENTS)[::-1])
    here = (
        (paid.payer, paid.payee, paid.amount)
        for paid in takewhile(lambda item: item.at >= at, latest)
        if isinstance(paid, CirclePayment)
    )
    at_tables = (
        (night.accounts[payer], night.accounts[payee], amount)
        for night in circle.read_nights(circle.nights.paid_since(at))
        for (payer, payee, amount), paid_at, *_ in reversed(night.summary.paid)
        if paid_at >= at
    )
    return [
        report.CircleTransfer(payer=owner(payer).id, payee=owner(payee).id, amount=amount)
        for payer, payee, amount in (*here, *islice(at_tables, MOST_RECENT_PAYMENTS))
    ]


def _payments(circle: Circle, limit: int | None, last_added: int) -> Iterator[report.CirclePaid]:
    owner = circle.people.owner
    for paid in circle.read_items(circle.book.latest("payment", limit)):
        # One between two who have since been merged moves nothing.
        if isinstance(paid, CirclePayment) and owner(paid.payer) is not owner(paid.payee):
            yield report.CirclePaid(
                id=paid.id,
                payer=owner(paid.payer).id,
                payee=owner(paid.payee).id,
                amount=paid.amount,
                at=clock.moment(paid.at, circle.details.time_zone),
                date=paid.day,
                note=paid.note,
                forgiven=paid.forgiven,
                recent=paid.id > last_added,
                carried=paid.from_copy is not None,
            )


def _table_payments(
    circle: Circle, night_ids: list[int], last_added: int
) -> Iterator[report.TablePaid]:
    for night in circle.read_nights(night_ids):
        summary, ids = night.summary, [circle.people.owner(each).id for each in night.accounts]
        for (payer, payee, amount), at, day, note, forgiven in summary.paid:
            yield report.TablePaid(
                payer=ids[payer],
                payee=ids[payee],
                amount=amount,
                at=clock.moment(at, summary.time_zone),
                date=day,
                note=note,
                forgiven=forgiven,
                recent=night.id == last_added,
                night=night.id,
                night_name=summary.name,
                covered=night.on_tab,
            )


def _expenses(circle: Circle, limit: int | None) -> Iterator[report.CircleSpent]:
    owner = circle.people.owner
    for spent in circle.read_items(circle.book.latest("expense", limit)):
        if isinstance(spent, CircleExpense):
            yield report.CircleSpent(
                id=spent.id,
                date=spent.day,
                label=spent.label,
                payer=owner(spent.payer).id,
                amount=spent.amount,
                unit=spent.unit,
                parts=[
                    report.PersonPart(player=owner(account).id, weight=weight, amount=amount)
                    for account, weight, amount in spent.parts
                ],
            )


def _claims(circle: Circle) -> Iterator[report.CircleClaim]:
    for claim in circle.details.claims:
        yield report.CircleClaim(
            id=claim.id,
            payer=circle.people.owner(claim.payer).id,
            payee=circle.people.owner(claim.payee).id,
            amount=claim.amount,
            at=clock.moment(claim.at, circle.details.time_zone),
        )
