"""Circles, their ties to tables, and the requests that they have accepted."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "circles",
        sa.Column("id", sa.Integer, nullable=False),
        sa.Column("token", sa.String(64), nullable=False),
        sa.Column("owner", sa.String(64), nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("book", sa.Text, nullable=False),
        sa.Column("changed_at", sa.BigInteger, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_circles"),
        sa.UniqueConstraint("token", name="uq_circles_token"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "circle_links",
        sa.Column("circle_id", sa.Integer, nullable=False),
        sa.Column("listing", sa.Integer, nullable=False, autoincrement=False),
        sa.Column("table_id", sa.Integer, nullable=False),
        sa.Column("claim", sa.Integer),
        sa.PrimaryKeyConstraint("circle_id", "listing", name="pk_circle_links"),
        sa.UniqueConstraint("claim", name="uq_circle_links_claim"),
        sa.ForeignKeyConstraint(
            ["circle_id"], ["circles.id"], name="fk_circle_links_circle_id", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["table_id"], ["tables.id"], name="fk_circle_links_table_id", ondelete="CASCADE"
        ),
        sa.Index("ix_circle_links_table_id", "table_id"),
    )
    op.create_table(
        "circle_events",
        sa.Column("circle_id", sa.Integer, nullable=False),
        sa.Column("event_id", sa.LargeBinary, nullable=False),
        sa.Column("outcome", sa.String(16), nullable=False),
        sa.PrimaryKeyConstraint("circle_id", "event_id", name="pk_circle_events"),
        sa.ForeignKeyConstraint(
            ["circle_id"], ["circles.id"], name="fk_circle_events_circle_id", ondelete="CASCADE"
        ),
    )
