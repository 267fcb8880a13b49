"""A table tells its phones where the night went on."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.add_column("tables", sa.Column("sequel", sa.Text))
    op.add_column("tables", sa.Column("announced_at_id", sa.Integer))
