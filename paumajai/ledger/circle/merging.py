"""Changes to who is who: merges, the renames that they follow, and payees' notes."""

from dataclasses import replace

from paumajai.ledger.circle.book import Book, Merge, Respelling
from paumajai.ledger.circle.limits import MAX_MERGES, no_longer_here
from paumajai.ledger.circle.nights import Listing
from paumajai.ledger.circle.people import People, Person
from paumajai.ledger.circle.requests import CircleNote, MergePeople
from paumajai.ledger.names import payee_note
from paumajai.ledger.phrases import say
from paumajai.ledger.refusals import Conflict, Invalid


def merged(book: Book, people: People, request: MergePeople, merge_id: int) -> Book:
    person = people.all[people.require(request.person, "person")]
    into = people.all[people.require(request.into, "into")]
    if person is into:
        raise Invalid(say("Choose two different people."), field="into")
    if any(other in into.keys for _, other in people.together(person.keys)):
        apart = say(
            "{one} and {other} sat at the same table, so they are two people.",
            one=people.spelling(person).name,
            other=people.spelling(into).name,
        )
        raise Invalid(apart, code="same_night", field="into")
    if len(book.merges) >= MAX_MERGES:
        full = say("A circle can hold at most {limit} merges.", limit=f"{MAX_MERGES:,}")
        raise Conflict(full, code="full")
    return replace(book, merges=(*book.merges, Merge(merge_id, person.id, into.id)))


def unmerged(book: Book, merge_id: int) -> Book:
    merges = tuple(merge for merge in book.merges if merge.id != merge_id)
    if merges == book.merges:
        raise no_longer_here()
    book = replace(book, merges=merges)
    tied, respellings = book.merged_keys(), []
    for respelling in book.respellings:
        if respelling.was in tied:
            tied.add(respelling.now)
            respellings.append(respelling)
    return replace(book, respellings=tuple(respellings))


def renamed(book: Book, people: People, before: Listing, after: Listing) -> Book:
    """A merged player stays merged under a new name, unless it is that of someone in the circle."""
    merged_keys, respellings = book.merged_keys(), list(book.respellings)
    for was, now in zip(before.keys, after.keys, strict=False):
        if was == now:
            continue
        tied = merged_keys.union(respelling.now for respelling in respellings)
        used_elsewhere = was in merged_keys or people.spellings[was].seats > 1
        if (now, was) in respellings and not used_elsewhere:
            respellings.remove(Respelling(now, was))
        elif was in tied and now not in people.index and len(respellings) < MAX_MERGES:
            respellings.append(Respelling(was, now))
    return replace(book, respellings=tuple(respellings))


def with_note(book: Book, people: People, request: CircleNote) -> Book:
    person = people.all[people.require(request.person, "person")]
    others = people.index.keys() - person.keys
    notes = {key: note for key, note in book.notes.items() if key in others}
    if note := payee_note(request.note):
        notes[person.id] = note
    return replace(book, notes=notes)


def note_of(book: Book, person: Person) -> str:
    return next((book.notes[key] for key in person.keys if key in book.notes), "")
