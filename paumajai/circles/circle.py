"""A stored circle, read together with its tables."""

from collections.abc import Mapping
from typing import NamedTuple

from pydantic import TypeAdapter

from paumajai.circles.summaries import Summary, solve
from paumajai.ledger.amounts import Deltas
from paumajai.ledger.circle.book import Book
from paumajai.ledger.circle.season import Season
from paumajai.store.circles import Link, StoredCircle

BOOK = TypeAdapter(Book)


class Linked(NamedTuple):
    table_id: int
    summary: Summary
    elsewhere: bool
    """Another circle is settling it."""


class Circle:
    def __init__(self, stored: StoredCircle, book: Book, tables: Mapping[int, Linked]) -> None:
        self.stored = stored
        self.tables = tables
        """By listing."""
        figures = {night: linked.summary.figures for night, linked in tables.items()}
        elsewhere = {night for night, linked in tables.items() if linked.elsewhere}
        self.season = Season(book, figures, elsewhere, solve)

    def changed(self, book: Book, tables: Mapping[int, Linked] | None = None) -> "Circle":
        """The same circle, not yet saved, with another book and perhaps other tables."""
        return Circle(self.stored, book, self.tables if tables is None else tables)

    def links(self) -> frozenset[Link]:
        season = self.season
        return frozenset(
            Link(night, linked.table_id, linked.table_id if night in season.covered else None)
            for night, linked in self.tables.items()
            if night in season.listings
        )

    def settled(self) -> dict[int, Deltas]:
        """What each table that this circle settles must not ask for, by the table's id."""
        return {
            self.tables[night].table_id: settled
            for night, settled in self.season.settled.items()
            if night in self.tables
        }
