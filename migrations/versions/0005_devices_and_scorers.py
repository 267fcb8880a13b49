"""A device finds its tables and circles, anyone may score, and a row says who sent it."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_index("ix_tables_host", "tables", ["host"])
    op.create_index("ix_circle_organisers_device", "circle_organisers", ["device"])
    op.add_column("tables", sa.Column("scorers_until", sa.BigInteger))
    op.add_column("events", sa.Column("by_host", sa.Boolean))
    op.add_column("events", sa.Column("by_player", sa.SmallInteger))
