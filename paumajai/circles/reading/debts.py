"""Who still pays whom in a circle, and what has been paid in it or at its tables."""

from collections.abc import Iterator

from paumajai.circles.circle import Circle
from paumajai.ledger.circle import report
from paumajai.tables import clock
from paumajai.tables.pacing import paced


def debts(circle: Circle, limit: int | None) -> report.Debts:
    """With the latest `limit` payments of each kind, or all."""
    last_added = max((night for night, _ in circle.nights.last_added(1)), default=0)
    at_tables = sorted(_table_payments(circle, limit, last_added), key=lambda paid: paid.at)
    return report.Debts(
        transfers=transfers(circle),
        minimal=circle.settlement.minimal,
        payments=list(_payments(circle, limit, last_added)),
        table_payments=at_tables[::-1][:limit][::-1],
        payment_count=circle.ticks.count() + circle.nights.payment_count(),
    )


def transfers(circle: Circle) -> list[report.CircleTransfer]:
    people = circle.people.all
    return [
        report.CircleTransfer(payer=people[payer].id, payee=people[payee].id, amount=amount)
        for payer, payee, amount in circle.settlement.transfers
    ]


def _payments(circle: Circle, limit: int | None, last_added: int) -> Iterator[report.CirclePaid]:
    people = circle.people
    for tick in paced(circle.ticks.latest(limit)):
        payer, payee = (people.all[people.index[key]] for key in (tick.payer_key, tick.payee_key))
        if payer is not payee:  # The two have been merged since.
            yield report.CirclePaid(
                id=tick.id,
                payer=payer.id,
                payee=payee.id,
                amount=tick.amount,
                at=clock.moment(tick.at),
                recent=tick.id > last_added,
                carried=tick.carried_for is not None,
            )


def _table_payments(
    circle: Circle, limit: int | None, last_added: int
) -> Iterator[report.TablePaid]:
    people = circle.people
    for listing in circle.listings(circle.nights.with_payments(limit)):
        summary, ids = listing.summary, [people.all[index].id for index in people.of(listing)]
        for payer, payee, amount, at in summary.paid:
            yield report.TablePaid(
                payer=ids[payer],
                payee=ids[payee],
                amount=amount,
                at=clock.moment(at).astimezone(summary.started_at.tzinfo),
                recent=listing.id == last_added,
                night=listing.id,
                night_name=summary.name,
                date=summary.started_at.date(),
            )
