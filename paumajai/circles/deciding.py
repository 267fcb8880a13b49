"""From an organiser's request to the change that it makes."""

from dataclasses import replace

from paumajai.circles import joining, paying
from paumajai.circles.circle import Circle
from paumajai.circles.games import known_game
from paumajai.ledger.circle import limits, merging, past, periods, requests
from paumajai.ledger.circle.change import Change
from paumajai.ledger.circle.details import Details
from paumajai.ledger.circle.nights import Night
from paumajai.ledger.names import table_name
from paumajai.ledger.phrases import say
from paumajai.ledger.refusals import Invalid
from paumajai.tables import clock
from paumajai.tables.tables import Tables


def decide(tables: Tables, circle: Circle, request: requests.CircleRequest, device: str) -> Change:
    if isinstance(request, requests.MoneyRequest):
        return paying.decide(circle, request)
    if isinstance(request, requests.DetailsRequest):
        return Change(_details(circle, request), ids_taken=1)
    match request:
        case requests.AddNight():
            table = joining.linked_table(tables, request.table)
            return joining.add_table(tables, circle, table, device)
        case requests.RemoveNight():
            return _remove(circle, circle.night(request.target), request.return_to_table)
        case requests.AddPastNight():
            limits.require_room_for_nights(circle.nights.count() + 1)
            return Change(ids_taken=1, nights=[_typed(circle, request, None)])
        case requests.EditPastNight():
            return Change(nights=[_typed(circle, request, circle.night(request.target))])
        case requests.CancelImport():
            return _cancel_import(circle, request.target)


def returns_to_table(circle: Circle, chosen: bool | None) -> bool:
    """Once anything has been paid here, nobody is asked again unless an organiser chooses it."""
    return not circle.book.latest("payment", 1) if chosen is None else chosen


def _details(circle: Circle, request: requests.DetailsRequest) -> Details:
    details, next_id = circle.details, circle.stored.next_id
    match request:
        case requests.MergePeople():
            return merging.merged(details, circle.people, request, next_id)
        case requests.KeepApart():
            return merging.kept_apart(details, circle.people, request)
        case requests.CancelMerge():
            return merging.unmerged(details, request.target)
        case requests.CircleNote():
            return merging.with_note(details, circle.people, request)
        case requests.CircleSettings():
            return _settings(circle, request)
        case requests.AddSeason():
            return periods.with_season(details, request, next_id)
        case requests.CancelSeason():
            return replace(details, seasons=limits.without(details.seasons, request.target))


def _settings(circle: Circle, request: requests.CircleSettings) -> Details:
    details = replace(circle.details, settle=request.settle or circle.details.settle)
    if request.name is not None:
        details = replace(details, name=table_name(request.name))
    if request.treasurer is not None:
        return replace(details, treasurer=circle.people.require(request.treasurer, "treasurer").id)
    return replace(details, treasurer=None) if "treasurer" in request.model_fields_set else details


def _remove(circle: Circle, night: Night, return_to_table: bool | None) -> Change:
    tables = joining.tables_of(night)
    stays_silent = night.on_tab and not returns_to_table(circle, return_to_table)
    return Change(removed=[night.id], tables=tables, silenced=list(tables) if stays_silent else [])


def _typed(circle: Circle, request: requests.PastNightFields, was: Night | None) -> Night:
    if was and not was.is_past:
        played = say("This night was scored at a table, so it is corrected there.")
        raise Invalid(played, field="target")
    known_game(request.game)
    night = past.typed_night(was.id if was else circle.stored.next_id, request)
    limits.require_room_for_people(circle.people, [night])
    if was:
        night = replace(was, opened_at=night.opened_at, summary=night.summary)
    on_tab = night.on_tab if request.tab is None else request.tab
    return past.with_tab(night, clock.now() if on_tab else None)


def _cancel_import(circle: Circle, import_id: int) -> Change:
    if not (ids := circle.nights.of_import(import_id)):
        raise limits.no_longer_here()
    replaced = [night.replaced for night in circle.read_nights(ids) if night.replaced]
    return Change(nights=replaced, removed=ids)
