"""A host lets their table give way to a fork of it, and its circles go over with it."""

from dataclasses import replace
from functools import partial

from sqlalchemy import Connection

from paumajai.circles import joining
from paumajai.circles.circle import Circle
from paumajai.circles.circles import Circles, Planned
from paumajai.circles.consent import hosted
from paumajai.ledger.circle.change import Change
from paumajai.ledger.phrases import say
from paumajai.ledger.refusals import Conflict, Invalid
from paumajai.store.heads import Head
from paumajai.store.sequels import Move, Switched, edit_sequel
from paumajai.tables.table import Table, require_not_moved
from paumajai.tables.tables import Tables


def follow(circles: Circles, token: str, device: str, fork_token: str) -> None:
    tables = circles.tables
    while True:
        head, fork = hosted(circles, token, device), joining.linked_table(tables, fork_token)
        fork_head = fork.head
        if (earlier := head.sequel.move) and earlier.table_id == fork_head.id:
            return
        _require_fit_to_follow(tables, head, fork_head)
        agreed = (each for each in tables.store.homes.listings(head.id) if each.agreed)
        planned = [
            circles.plan(each.circle_id, partial(_over_to, tables, head, fork)) for each in agreed
        ]
        switched = tuple(
            Switched(circle.id, night.on_tab, night.origin)
            for circle, change in planned
            for night in change.nights
        )
        move = Move(fork_head.id, fork_head.token, fork_head.version, switched)
        if _save(circles, planned, head, fork_head, move):
            return


def take_back(circles: Circles, token: str, device: str) -> None:
    tables = circles.tables
    while move := (head := hosted(circles, token, device)).sequel.move:
        fork = tables.store.heads.by_id(move.table_id)
        if fork and fork.version != move.version:
            played_on = say("The night has gone on at the copy, so this can no longer be undone.")
            raise Conflict(played_on, code="played_on")
        back = partial(_back_to, tables, tables.cache.at(head), move)
        planned = [
            circles.plan(each.circle_id, partial(back, each))
            for each in move.circles
            if circles.store.by_id(each.circle_id)
        ]
        _save(circles, planned, head, fork, None)


def _require_fit_to_follow(tables: Tables, head: Head, fork: Head) -> None:
    homes = tables.store.homes
    if tables.cache.at(head).fold.game.online or not homes.descends_from(fork.id, head.id):
        raise Invalid(say("A score table can give way only to a copy made of it."), field="table")
    require_not_moved(head)
    require_not_moved(fork)
    ours, theirs = homes.of(head), homes.of(fork)
    if theirs and theirs.holds and theirs.id != (ours and ours.id):
        apart = say("That copy is on another circle’s tab, so this table cannot give way to it.")
        raise Conflict(apart, code="settled_elsewhere", field="table")


def _over_to(tables: Tables, head: Head, fork: Table, circle: Circle) -> Change:
    night = circle.nights.of_family(head.night)
    if night is None or night.table_id != head.id:  # It has just left.
        return Change()
    return joining.switch(tables, circle, night, fork)


def _back_to(tables: Tables, table: Table, move: Move, was: Switched, circle: Circle) -> Change:
    """What an organiser has decided about the night since then stands."""
    head = table.head
    if night := circle.nights.of_family(head.night):
        has_the_fork = night.table_id in (move.table_id, None)
        return joining.switch(tables, circle, night, table) if has_the_fork else Change()
    if not any(
        (each.family, each.reason) == (head.night, "deleted") for each in circle.details.departures
    ):
        return Change()
    unmoved = Table(head._replace(stored_sequel=None), table.fold)
    return joining.add_table(tables, circle, unmoved, head.host, was.origin, tab=was.on_tab)


def _save(
    circles: Circles, planned: list[Planned], head: Head, fork: Head | None, move: Move | None
) -> bool:
    def note(connection: Connection) -> None:
        edit_sequel(connection, head.id, lambda sequel: replace(sequel, move=move))

    judged_on = {each.id: each.revision for each in (head, fork) if each}
    return circles.save(planned, judged_on, note)
