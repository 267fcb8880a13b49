"""Reads one circle's account book: its items, and the postings of a statement."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import bindparam, func, select

from paumajai.ledger.circle.items import CirclePayment, Item, ItemKind
from paumajai.store.circles.models import ItemRecord, PostingRecord
from paumajai.store.circles.rows import ITEMS, Query, WithinCircle, could_be_an_id, total_of


def _items(*columns: Any) -> Query:
    return select(*columns).where(ItemRecord.circle_id == bindparam("circle"))


_OF_A_KIND = ItemRecord.kind == bindparam("kind")
_COUNT = _items(func.count()).where(_OF_A_KIND)
_LATEST = _items(ItemRecord.id).where(_OF_A_KIND).order_by(ItemRecord.id.desc())
_BODIES = _items(ItemRecord.id, ItemRecord.kind, ItemRecord.body).where(
    ItemRecord.id.in_(bindparam("ids", expanding=True))
)
_IN_ORDER = (PostingRecord.day, PostingRecord.at, PostingRecord.source_id)
_POSTINGS = (
    select(PostingRecord.source_id, total_of(PostingRecord.amount))
    .where(PostingRecord.circle_id == bindparam("circle"))
    .where(PostingRecord.account.in_(bindparam("accounts", expanding=True)))
    .group_by(*_IN_ORDER)
    .order_by(*_IN_ORDER)
)


class Book(WithinCircle):
    def count(self, kind: ItemKind) -> int:
        return int(self._column(_COUNT, kind=kind)[0])

    def latest(self, kind: ItemKind, limit: int | None) -> list[int]:
        """Oldest first."""
        return self._column(_LATEST.limit(limit), kind=kind)[::-1]

    def by_ids(self, ids: Sequence[int]) -> dict[int, Item]:
        rows = self._rows(_BODIES, ids=ids)
        return {each: ITEMS[kind].validate_json(body) for each, kind, body in rows}

    def one(self, item_id: int) -> Item | None:
        return self.by_ids([item_id]).get(item_id) if could_be_an_id(item_id) else None

    def last_payment_at(self) -> int | None:
        return next((each.at for each in self.by_ids(self.latest("payment", 1)).values()), None)

    def from_copies(self, family: str) -> list[CirclePayment]:
        found = _items(ItemRecord.body).where(ItemRecord.family == family).order_by(ItemRecord.id)
        return [ITEMS["payment"].validate_json(body) for body in self._column(found)]

    def postings(self, accounts: Sequence[str]) -> Sequence[tuple[int, int]]:
        """Each night or item that touches these accounts, oldest first, and by how much."""
        return self._rows(_POSTINGS, accounts=accounts)
