"""From an organiser's request to the change that it makes."""

from dataclasses import replace

from paumajai.circles import adding, paying
from paumajai.circles.circle import Circle
from paumajai.circles.games import known_game
from paumajai.ledger.circle import following, limits, merging, past, requests
from paumajai.ledger.circle.change import Change
from paumajai.ledger.circle.nights import Listing
from paumajai.ledger.names import table_name
from paumajai.ledger.phrases import say
from paumajai.ledger.refusals import Invalid
from paumajai.tables.tables import Tables


def decide(tables: Tables, circle: Circle, request: requests.CircleRequest, device: str) -> Change:
    book, next_id = circle.book, circle.stored.next_id
    match request:
        case requests.AddNight():
            return adding.add_table(tables, circle, request.table, device)
        case requests.RemoveNight():
            return _remove(circle, _shown(circle, request.target))
        case requests.AddPastNight():
            limits.require_room_for_nights(circle.nights.count() + 1)
            return replace(_typed(circle, next_id, request), ids_taken=1)
        case requests.EditPastNight():
            return _typed(circle, _past(circle, request.target).id, request)
        case requests.CirclePayment():
            return paying.pay(circle, request)
        case requests.CancelCirclePayment():
            return paying.untick(circle, request.target)
        case requests.MergePeople():
            merged = merging.merged(book, circle.people, request, next_id)
            return Change(merged, ids_taken=1, other_tables="covered")
        case requests.CancelMerge():
            return Change(merging.unmerged(book, request.target), other_tables="covered")
        case requests.CircleNote():
            return Change(merging.with_note(book, circle.people, request))
        case requests.CircleSettings():
            return Change(replace(book, name=table_name(request.name)), other_tables="all")


def _remove(circle: Circle, listing: Listing) -> Change:
    """A covered night's table goes on leaving out what was settled."""
    gone = following.left(listing, circle.settled(listing))
    return Change(listings=[gone], tables=[listing.table_id] if listing.table_id else [])


def _typed(circle: Circle, night_id: int, request: requests.PastNightFields) -> Change:
    known_game(request.game)
    listing = past.typed_night(night_id, request)
    limits.require_room_for_people(circle.people, [listing])
    return Change(listings=[listing])


def _shown(circle: Circle, night_id: int) -> Listing:
    listing = circle.nights.one(night_id)
    if listing is None or listing.kind == "left":
        raise limits.no_longer_here()
    return listing


def _past(circle: Circle, night_id: int) -> Listing:
    listing = _shown(circle, night_id)
    if listing.kind != "past":
        played = say("This night was scored at a table, so it is corrected there.")
        raise Invalid(played, field="target")
    return listing
