"""Deleting a table that circles hold, or a circle that holds tables."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from paumajai.circles.circle import Circle
from paumajai.circles.circles import Circles
from paumajai.circles.consent import hosted
from paumajai.circles.deciding import returns_to_table
from paumajai.ledger.refusals import NotFound, Unavailable
from paumajai.store.circles import saving
from paumajai.store.circles.store import StoredCircle
from paumajai.tables import hosting


@contextmanager
def keeping_final_figures(circles: Circles, table_id: int) -> Iterator[None]:
    """Goes round any deletion of a table: its circles read it while they can, and then let go."""
    listings = circles.tables.store.homes.listings(table_id)

    def catch_up() -> None:
        for listing in listings:
            # A damaged table must be removable too.
            with suppress(NotFound, ValueError, LookupError):
                circles.read(listing.circle_id, lambda _circle: None)

    catch_up()
    yield
    with suppress(Unavailable):  # Each would catch up at its next read.
        catch_up()


def delete_table(circles: Circles, token: str, device: str) -> None:
    with keeping_final_figures(circles, hosted(circles, token, device).id):
        hosting.delete(circles.tables, token, device)


def delete_circle(circles: Circles, token: str, device: str, return_to_table: bool | None) -> None:
    _delete(circles, lambda: circles.organised(token, device), return_to_table)


def take_down(circles: Circles, circle_id: int) -> None:
    """For the operator, who needs no organiser's phone."""
    _delete(circles, lambda: circles.stored(circle_id), None)


def _delete(circles: Circles, find: Callable[[], StoredCircle], chosen: bool | None) -> None:
    """It reads no table, so that a damaged circle can go too."""
    database = circles.store.database
    while True:
        circle = Circle(database, find())
        table_ids, returning = circle.nights.table_ids(), returns_to_table(circle, chosen)
        if saving.delete_circle(database, circle.stored, return_to_table=returning):
            return circles.tell_tables(table_ids)
