"""A circle's own payments, claims and expenses. A payment is a fact, so no balance refuses one."""

from dataclasses import replace

from paumajai.circles.circle import Circle
from paumajai.ledger.circle import limits, requests
from paumajai.ledger.circle.change import Change
from paumajai.ledger.circle.details import Claim
from paumajai.ledger.circle.items import AccountPart, CircleExpense, CirclePayment, Item, ItemKind
from paumajai.ledger.days import real_day
from paumajai.ledger.expenses import require_whole_units, split
from paumajai.ledger.names import label, payee_note
from paumajai.ledger.phrases import say
from paumajai.ledger.refusals import Invalid
from paumajai.tables import clock


def decide(circle: Circle, request: requests.MoneyRequest) -> Change:
    details = circle.details
    match request:
        case requests.AddPayment():
            return _with_payment(circle, _payment(circle, request))
        case requests.CancelCirclePayment():
            return Change(removed=[_standing(circle, "payment", request.target).id])
        case requests.ConfirmClaim():
            waiting = replace(details, claims=limits.without(details.claims, request.target))
            return replace(_with_payment(circle, _claimed(circle, request.target)), details=waiting)
        case requests.DismissClaim():
            return Change(replace(details, claims=limits.without(details.claims, request.target)))
        case requests.AddExpense():
            return _with_expense(circle, request)
        case requests.CancelCircleExpense():
            return Change(removed=[_standing(circle, "expense", request.target).id])


def claim(circle: Circle, request: requests.ClaimPayment) -> Change:
    details = circle.details
    new = Claim(circle.stored.next_id, clock.now(), *_ends(circle, request), request.amount)
    limits.require_room_for_claims(len(details.claims) + 1)
    return Change(replace(details, claims=(*details.claims, new)), ids_taken=1)


def _ends(circle: Circle, request: requests.Between) -> tuple[str, str]:
    """Of a payment that is possible."""
    payer = circle.people.require(request.payer, "from")
    payee = circle.people.require(request.payee, "to")
    if payer is payee:
        raise Invalid(say("Nobody can pay themselves."), field="to")
    limits.require_payable(request.amount, lambda: map(circle.people.balance, circle.people.all))
    return payer.id, payee.id


def _payment(circle: Circle, request: requests.AddPayment) -> CirclePayment:
    now, (payer, payee) = clock.now(), _ends(circle, request)
    day = circle.day_of(now) if request.date is None else real_day(request.date)
    note = payee_note(request.note)
    return CirclePayment(
        circle.stored.next_id, now, day, payer, payee, request.amount, note, request.forgiven
    )


def _claimed(circle: Circle, claim_id: int) -> CirclePayment:
    said = next(each for each in circle.details.claims if each.id == claim_id)
    day = circle.day_of(said.at)
    return CirclePayment(
        circle.stored.next_id, clock.now(), day, said.payer, said.payee, said.amount
    )


def _with_payment(circle: Circle, payment: CirclePayment) -> Change:
    limits.require_room_for_payments(circle.book.count("payment") + 1)
    return Change(ids_taken=1, items=[payment])


def _with_expense(circle: Circle, request: requests.AddExpense) -> Change:
    now = clock.now()
    if request.replaces is None:
        limits.require_room_for_expenses(circle.book.count("expense") + 1)
        day, removed = circle.day_of(now), []
    else:
        replaced = _standing(circle, "expense", request.replaces, "replaces")
        day, removed = replaced.day, [replaced.id]
    expense = CircleExpense(
        circle.stored.next_id,
        now,
        day if request.date is None else real_day(request.date),
        label(request.label),
        circle.people.require(request.payer, "payer").id,
        request.amount,
        request.unit,
        _parts(circle, request),
    )
    return Change(ids_taken=1, items=[expense], removed=removed)


def _parts(circle: Circle, request: requests.AddExpense) -> tuple[AccountPart, ...]:
    if not request.shares:
        raise Invalid(say("An expense needs at least one person to share it."), field="shares")
    accounts = [circle.people.require(share.player, "shares").id for share in request.shares]
    if len(set(accounts)) < len(accounts):
        name = circle.people.accounts[max(accounts, key=accounts.count)].name
        raise Invalid(say("{name} is listed twice.", name=name), field="shares")
    require_whole_units(request.amount, request.unit)
    weights = [share.weight for share in request.shares]
    return tuple(map(AccountPart, accounts, weights, split(request.amount, weights, request.unit)))


def _standing(circle: Circle, kind: ItemKind, item_id: int, field: str = "target") -> Item:
    item = circle.book.one(item_id)
    if item is None or item.kind != kind:
        raise limits.no_longer_here(field)
    return item
