"""A key moves what one device hosts or organises to another."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.create_table(
        "device_keys",
        sa.Column("digest", sa.String(64), nullable=False),
        sa.Column("device", sa.String(64)),
        sa.Column("winner", sa.String(64)),
        sa.Column("belongings", sa.Text),
        sa.PrimaryKeyConstraint("digest", name="pk_device_keys"),
        sa.UniqueConstraint("device", name="uq_device_keys_device"),
    )
