"""What one device hosts or organises, newest first."""

from typing import NamedTuple

from sqlalchemy import select

from paumajai.store.circles.models import CircleRecord, OrganiserRecord
from paumajai.store.circles.store import DETAILS
from paumajai.store.database import Database
from paumajai.store.heads import HEADS, Head
from paumajai.store.models import TableRecord

MOST_LISTED = 200


class HostedTable(NamedTuple):
    head: Head
    previous_token: str | None


class OrganisedCircle(NamedTuple):
    id: int
    token: str
    previous_token: str | None
    name: str


def hosted_by(database: Database, device: str) -> list[HostedTable]:
    find = (
        HEADS.add_columns(TableRecord.previous_token)
        .where(TableRecord.host == device)
        .order_by(TableRecord.id.desc())
        .limit(MOST_LISTED)
    )
    rows = database.read(lambda connection: connection.execute(find).all())
    return [HostedTable(Head(*head), previous_token) for *head, previous_token in rows]


def organised_by(database: Database, device: str) -> list[OrganisedCircle]:
    find = (
        select(
            CircleRecord.id, CircleRecord.token, CircleRecord.previous_token, CircleRecord.details
        )
        .join_from(OrganiserRecord, CircleRecord)
        .where(OrganiserRecord.device == device)
        .order_by(OrganiserRecord.circle_id.desc())
        .limit(MOST_LISTED)
    )
    rows = database.read(lambda connection: connection.execute(find).all())
    return [
        OrganisedCircle(circle_id, token, previous_token, DETAILS.validate_json(details).name)
        for circle_id, token, previous_token, details in rows
    ]
