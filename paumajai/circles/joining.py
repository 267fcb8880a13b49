"""A night joins a circle once, however many copies of its table there are, and goes on its tab."""

from dataclasses import replace

from paumajai.circles.catching_up import with_summary
from paumajai.circles.circle import Circle
from paumajai.circles.summaries import summarise
from paumajai.ledger.circle import limits, money
from paumajai.ledger.circle.change import Change
from paumajai.ledger.circle.items import CirclePayment, FromCopy, as_at_their_table
from paumajai.ledger.circle.nights import Night, Origin
from paumajai.ledger.phrases import say
from paumajai.ledger.refusals import Conflict, Invalid, NotFound
from paumajai.store.heads import Head
from paumajai.tables import clock
from paumajai.tables.table import Table, require_not_moved
from paumajai.tables.tables import Tables


def linked_table(tables: Tables, token: str) -> Table:
    try:
        return tables.load(token)
    except NotFound as missing:
        raise Invalid(missing.phrase, code="no_such_table", field="table") from None


def add_table(
    tables: Tables,
    circle: Circle,
    table: Table,
    device: str,
    origin: Origin = "added",
    *,
    tab: bool | None = None,
) -> Change:
    """Adding one's own table is agreeing. `tab` is as for `agree`."""
    head = table.head
    is_host, old = head.host == device, circle.nights.of_family(head.night)
    if old and old.table_id == head.id:
        change = agree(tables, circle, old, head, tab) if is_host else Change()
        return replace(change, outcome="already_added")
    if old and old.on_tab:
        _require_fit_for_tab(tables, circle, head, is_host=is_host)
        return switch(tables, circle, old, table)
    if old:
        night = replace(_by_way_of(old, table), agreed_at=None)
        change = Change(nights=[night], tables=tables_of(old), outcome="replaced")
        tab = False if old.agreed_at is not None else tab  # Its earlier table still asks for it.
    else:
        limits.require_room_for_nights(circle.nights.count() + 1)
        night = _new_night(circle.stored.next_id, table, origin)
        change = Change(ids_taken=1, nights=[night], outcome="added")
    limits.require_room_for_people(circle.people, [night])
    details = circle.details.without_departure(night.family)
    details = replace(details, time_zone=night.summary.time_zone)
    change = replace(change, details=details, tables={**change.tables, head.id: head.revision})
    if not is_host:
        return change
    agreeing = agree(tables, circle, night, head, tab)
    return replace(change, nights=agreeing.nights, items=agreeing.items, removed=agreeing.removed)


def agree(tables: Tables, circle: Circle, night: Night, head: Head, tab: bool | None) -> Change:
    """With no `tab`, a new agreement takes the circle's default, and an old one stays as it is."""
    if tab is None:
        tab = night.on_tab if night.agreed_at is not None else _goes_on_tab(tables, circle, head)
    if night.agreed_at is not None and tab == night.on_tab:
        return Change()
    if tab:
        require_not_moved(head)
    now = clock.now()
    agreed_at = now if night.agreed_at is None else night.agreed_at
    night = replace(night, agreed_at=agreed_at, on_tab_since=now if tab else None)
    change = Change(nights=[night], tables={head.id: head.revision})
    return _with_payments_of_copies(circle, change, None) if tab else change


def switch(tables: Tables, circle: Circle, old: Night, table: Table) -> Change:
    """The night goes on by way of another copy, agreed and on the tab as it was."""
    judged_on: dict[int, int | None] = {table.head.id: table.head.revision}
    night = _by_way_of(old, table)
    limits.require_room_for_people(circle.people, [night])
    # Read again, so that a payment made there at this moment is not left behind.
    if earlier := tables.store.heads.by_id(old.table_id or 0):
        judged_on[earlier.id] = earlier.revision
        old = with_summary(old, summarise(tables.cache.at(earlier).fold))
    change = Change(nights=[night], tables=judged_on, outcome="replaced")
    if not night.on_tab:
        return change
    silenced = [earlier.id] if earlier else []
    return _with_payments_of_copies(circle, replace(change, silenced=silenced), old)


def tables_of(night: Night) -> dict[int, int | None]:
    return {} if night.table_id is None else {night.table_id: None}


def was_written_off_elsewhere(tables: Tables, circle: Circle, head: Head) -> bool:
    """It may have been paid in a circle whose payments this one does not have."""
    home = tables.store.homes.of(head)
    return home is not None and home.why in ("removed", "deleted") and home.id != circle.stored.id


def _goes_on_tab(tables: Tables, circle: Circle, head: Head) -> bool:
    home = tables.store.homes.of(head)
    is_on_another = home is not None and home.why in (None, "copy")
    return circle.details.settle == "tab" and not is_on_another and not head.sequel.move


def _require_fit_for_tab(tables: Tables, circle: Circle, head: Head, *, is_host: bool) -> None:
    """A copy that asks for its own money is not an organiser's to take, unless they host it."""
    home = tables.store.homes.of(head)
    if (home and home.id == circle.stored.id) or (is_host and not (home and home.holds)):
        return
    separate = say(
        "That copy is settled somewhere else, so it cannot take this night’s place on the tab."
    )
    raise Conflict(separate, code="settled_elsewhere", field="table")


def _new_night(night_id: int, table: Table, origin: Origin) -> Night:
    head, opened_at, summary = table.head, table.fold.opened_at, summarise(table.fold)
    night = Night(night_id, "table", opened_at, summary, head.night, head.id, head.token, origin)
    unfinished = replace(night, finished_at=money.finish_of(opened_at, None), in_play=True)
    return with_summary(unfinished, summary)


def _by_way_of(night: Night, table: Table) -> Night:
    night = replace(night, source="table", table_id=table.head.id, link=table.head.token)
    return with_summary(night, summarise(table.fold))


def _with_payments_of_copies(circle: Circle, change: Change, old: Night | None) -> Change:
    """What was paid at an earlier copy counts once: at this table if it has it, or else here."""
    [night] = change.nights
    carried = circle.book.from_copies(night.family)
    earlier = [*(_as_circles_own(old) if old else ()), *carried]
    missing = money.missing_from(
        (each.payment for each in night.summary.paid),
        as_at_their_table(earlier),
    )
    lacking = [
        replace(each, amount=part) for each, part in zip(earlier, missing, strict=True) if part
    ]
    kept, new = [each for each in lacking if each.id], [each for each in lacking if not each.id]
    numbered = [replace(each, id=at) for at, each in enumerate(new, start=circle.stored.next_id)]
    removed = {each.id for each in carried} - {each.id for each in kept}
    if new:
        limits.require_room_for_payments(circle.book.count("payment") + len(new) - len(removed))
    return replace(change, ids_taken=len(new), items=[*kept, *numbered], removed=removed)


def _as_circles_own(night: Night) -> list[CirclePayment]:
    """With no ids yet."""
    accounts, now = night.accounts, clock.now()
    return [
        CirclePayment(
            0,
            now,
            day,
            accounts[payer],
            accounts[payee],
            amount,
            note,
            forgiven,
            FromCopy(night.family, payer, payee),
        )
        for (payer, payee, amount), _, day, note, forgiven in night.summary.paid
    ]
