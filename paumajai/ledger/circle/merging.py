"""Changes to who is who: merges, the answer that two are not one, and payees' notes."""

from dataclasses import replace

from paumajai.ledger.circle import limits
from paumajai.ledger.circle.details import Details, Merge
from paumajai.ledger.circle.people import People, Person
from paumajai.ledger.circle.requests import CircleNote, KeepApart, MergePeople, TwoPeople
from paumajai.ledger.names import payee_note
from paumajai.ledger.phrases import say
from paumajai.ledger.refusals import Invalid


def merged(details: Details, people: People, request: MergePeople, merge_id: int) -> Details:
    person, into = _two(people, request)
    if any(other in into.accounts for _, other in people.together(person.accounts)):
        apart = say(
            "{one} and {other} sat at the same table, so they are two people.",
            one=people.accounts[person.id].name,
            other=people.accounts[into.id].name,
        )
        raise Invalid(apart, code="same_night", field="into")
    limits.require_room_for_merges(len(details.merges) + 1)
    return replace(details, merges=(*details.merges, Merge(merge_id, person.id, into.id)))


def unmerged(details: Details, merge_id: int) -> Details:
    return replace(details, merges=limits.without(details.merges, merge_id))


def kept_apart(details: Details, people: People, request: KeepApart) -> Details:
    person, other = _two(people, request)
    apart = {
        account.id: successor
        for account in people.accounts.values()
        if (successor := account.successor)
        and (
            details.apart.get(account.id) == successor
            or (account.id in person.accounts and successor in other.accounts)
        )
    }
    return replace(details, apart=apart)


def with_note(details: Details, people: People, request: CircleNote) -> Details:
    person = people.require(request.person, "person")
    notes = {each: note for each, note in details.notes.items() if each not in person.accounts}
    if note := payee_note(request.note):
        notes[person.id] = note
    return replace(details, notes=notes)


def _two(people: People, request: TwoPeople) -> tuple[Person, Person]:
    person, into = people.require(request.person, "person"), people.require(request.into, "into")
    if person is into:
        raise Invalid(say("Choose two different people."), field="into")
    return person, into
